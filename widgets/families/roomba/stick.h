#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::roomba {

Command driveCommandFor(Stick stick, const Session &session);
/// Returns where a stick would stand to give what the robot was last told.
Stick shownStick(const Session &session);

} // namespace binnacle::roomba
