#include "core/link/serial_ports.h"

#include <QFile>
#include <QSerialPortInfo>

#include <algorithm>

namespace binnacle {

std::optional<int> usbInterfaceOf(const QString &portName, const QString &terminalsFolder)
{
    // The device of a ttyACM is the interface itself, and that of a ttyUSB is a folder inside the interface.
    for (const QString &folder : {u"device"_s, u"device/.."_s}) {
        QFile file(u"%1/%2/%3/bInterfaceNumber"_s.arg(terminalsFolder, portName, folder));
        if (file.open(QIODevice::ReadOnly))
            return file.readAll().trimmed().toInt(nullptr, 16);
    }
    return std::nullopt;
}

std::vector<SerialPort> listSerialPorts()
{
    std::vector<SerialPort> ports;
    for (const QSerialPortInfo &port : QSerialPortInfo::availablePorts()) {
        ports.push_back({port.systemLocation(), port.description(), port.serialNumber(), port.hasVendorIdentifier(),
                         usbInterfaceOf(port.portName())});
    }
    std::ranges::stable_partition(ports, &SerialPort::isUsb);
    return ports;
}

} // namespace binnacle
