#include "core/families/mavlink/tracker/link_advice.h"

#include "core/base/text.h"

#include <QHostAddress>

namespace binnacle::mavlink {

QString adviceWhileWaiting(const Address &address, bool hasNoise)
{
    if (address.transport == Transport::Serial) {
        return hasNoise ? Text::tr("Bytes arrive, but no MAVLink: check the baud rate.")
                        : Text::tr("Check the port or the baud rate, and that the vehicle is on.");
    }
    if (hasNoise)
        return Text::tr("Bytes arrive, but no MAVLink: check the port number.");
    if (address.transport == Transport::Simulator)
        return Text::tr("The simulated vehicle sends nothing: check its faults.");
    if (address.transport != Transport::UdpIn)
        return Text::tr("Check that the vehicle is on, and that it is at %1.").arg(address.endpoint());
    if (address.location == u"localhost" || QHostAddress(address.location).isLoopback()) {
        return Text::tr("Only this computer is heard. For a vehicle on the network, set \"Listen to\" to "
                        "\"The network\" in the Connect dialog, or use udpin://0.0.0.0:%1.")
            .arg(address.port);
    }
    return Text::tr("Check that the vehicle is on and sends to UDP port %1 of this computer, and that no firewall "
                    "blocks that port.")
        .arg(address.port);
}

} // namespace binnacle::mavlink
