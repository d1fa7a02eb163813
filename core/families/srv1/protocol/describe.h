#pragma once

#include "core/families/srv1/protocol/requests.h"

namespace binnacle::srv1 {

/// Returns what one write to a robot means, on one line. It is empty if any of it is not understood.
QString describeWrite(Model model, std::string_view bytes, bool isProgramRunning);

} // namespace binnacle::srv1
