#pragma once

#include <optional>

namespace binnacle {

/// Represents a serial port's modem lines. One that has no value is left as it is.
struct ControlLines {
    std::optional<bool> requestToSend;
    std::optional<bool> dataTerminalReady;
};

} // namespace binnacle
