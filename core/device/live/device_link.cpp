#include "core/device/live/device_link.h"

#include "core/base/text.h"
#include "core/link/http_link.h"
#include "core/link/serial_link.h"
#include "core/link/simulator_link.h"
#include "core/link/tcp_link.h"
#include "core/link/tcp_server_link.h"
#include "core/link/udp_link.h"

namespace binnacle {

namespace {

Result<std::unique_ptr<Link>> makeSerialLink(const Address &address, int baud)
{
    AdapterId adapter{address.options.text(u"adapter"_s)};
    if (address.options.contains(u"interface"_s)) {
        const Result<int> number = address.options.integer(u"interface"_s, 0, 0, 255);
        if (!number)
            return errorOf(number);
        adapter.interfaceNumber = *number;
    }
    return std::make_unique<SerialLink>(address.location, baud, adapter);
}

Result<std::unique_ptr<Link>> makeGuestLink(const Options &options)
{
    if (!options.contains(u"host"_s))
        return nullptr;
    const QString text = options.text(u"host"_s);
    const Result<HostAndPort> where = HostAndPort::parse(text.contains(u':') ? text : u"127.0.0.1:"_s + text);
    if (!where)
        return errorOf(where);
    const QHostAddress address(where->host);
    if (address.isNull())
        return misuse(
            Text::tr("host must be PORT, or an IP address of this computer and a port, not \"%1\"").arg(text));
    return std::make_unique<TcpServerLink>(address, where->port);
}

Result<std::unique_ptr<Link>> makeSimulatorLink(const Family &family, const DeviceSettings &settings, int baud)
{
    const Timestamp now = currentTime();
    Result<std::unique_ptr<Simulator>> simulator = family.simulatorFor(settings, now);
    if (!simulator)
        return errorOf(simulator);
    Result<std::unique_ptr<Link>> guests = makeGuestLink(settings.address.options);
    if (!guests)
        return errorOf(guests);
    (*simulator)->setHostBaud(baud);
    return std::make_unique<SimulatorLink>(std::move(*simulator), std::move(*guests), now);
}

} // namespace

Result<std::unique_ptr<Link>> makeLink(const Family &family, const DeviceSettings &settings)
{
    const Address &address = settings.address;
    const Result<int> baud = family.baudFor(address);
    if (!baud)
        return errorOf(baud);
    switch (address.transport) {
    case Transport::Serial: return makeSerialLink(address, *baud);
    case Transport::Tcp: return std::make_unique<TcpLink>(address.location, address.port);
    case Transport::UdpIn: return std::make_unique<UdpLink>(UdpLink::Role::Listen, address.location, address.port);
    case Transport::UdpOut: return std::make_unique<UdpLink>(UdpLink::Role::Call, address.location, address.port);
    case Transport::Http:
        return address.options.number(u"poll-hz"_s, 5, 0.01, 60).map([&](double rate) -> std::unique_ptr<Link> {
            return std::make_unique<HttpLink>(address, fromSeconds(1 / rate), family.info().httpAdvice);
        });
    case Transport::File: return misuse(Text::tr("A file is opened, not connected to"));
    case Transport::Simulator: break;
    }
    return makeSimulatorLink(family, settings, *baud);
}

} // namespace binnacle
