#include "core/link/link.h"

namespace binnacle {

Result<> Link::actOnSimulator(const QStringList & /*words*/)
{
    return fail(tr("\"sim\" works only on a built-in simulator"));
}

void Link::deliver(const QByteArray &bytes, PeerId peer)
{
    if (!bytes.isEmpty())
        emit received({currentTime(), PacketKind::Received, peer, viewOf(bytes)});
}

} // namespace binnacle
