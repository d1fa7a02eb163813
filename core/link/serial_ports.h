#pragma once

#include "core/base/text.h"

#include <optional>
#include <vector>

namespace binnacle {

struct SerialPort {
    bool operator==(const SerialPort &) const = default;

    QString path;
    QString description;
    /// Only some USB adapters have a serial number. It stays the same whatever path the adapter is given.
    QString serialNumber;
    bool isUsb = false;
    /// The USB interface tells apart the ports of one adapter or autopilot.
    std::optional<int> interfaceNumber;
};

/// Reads a port's USB interface number from Linux's folder of terminals.
std::optional<int> usbInterfaceOf(const QString &portName, const QString &terminalsFolder = u"/sys/class/tty"_s);

/// USB adapters come first, because the others are mostly ports that the main board does not even wire up.
std::vector<SerialPort> listSerialPorts();

} // namespace binnacle
