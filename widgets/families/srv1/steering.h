#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::srv1 {

/// `speedLimit` is the share of full speed, 0 to 1.
Command driveCommandFor(Stick stick, double speedLimit);

} // namespace binnacle::srv1
