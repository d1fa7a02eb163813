#include "core/link/serial_ports.h"

#include <QSerialPortInfo>

#include <algorithm>

namespace binnacle {

std::vector<SerialPort> listSerialPorts()
{
    std::vector<SerialPort> ports;
    for (const QSerialPortInfo &port : QSerialPortInfo::availablePorts())
        ports.push_back({port.systemLocation(), port.description(), port.serialNumber(), port.hasVendorIdentifier()});
    std::ranges::stable_partition(ports, &SerialPort::isUsb);
    return ports;
}

} // namespace binnacle
