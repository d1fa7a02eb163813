#pragma once

#include "core/families/srv1/protocol/requests.h"

namespace binnacle::srv1 {

/// What one write to a robot means, on one line. Empty if any of it is not understood.
QString describeWrite(Model model, std::string_view bytes, bool isProgramRunning);

} // namespace binnacle::srv1
