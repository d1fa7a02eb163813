#pragma once

#include <QString>

#include <vector>

namespace binnacle {

struct SerialPort {
    bool operator==(const SerialPort &) const = default;

    QString path;
    QString description;
    /// Of a USB adapter that has one. It stays the same whatever path the adapter is given.
    QString serialNumber;
    bool isUsb = false;
};

/// USB adapters first: the others are mostly ports that the main board does not even wire up.
std::vector<SerialPort> listSerialPorts();

} // namespace binnacle
