#pragma once

#include "core/link/link.h"

namespace binnacle::test {

/// An ARM7 SRV-1 of the test's own at the far end of `link`. It acknowledges requests, and has no camera.
class CannedSrv1 {
public:
    explicit CannedSrv1(Link &link)
    {
        QObject::connect(&link, &Link::received, &m_context, [this, &link](const Packet &packet) {
            const QByteArray request = toByteArray(packet.bytes);
            heard += request;
            link.write(viewOf(answerTo(request)), packet.peer);
        });
    }

    [[nodiscard]] bool isDriving() const
    {
        const qsizetype last = heard.lastIndexOf('M');
        return last >= 0 && heard.mid(last + 1, 2) != QByteArray(2, 0);
    }

    QByteArray heard;

private:
    static QByteArray answerTo(const QByteArray &request)
    {
        if (request.startsWith('V'))
            return "##Version - May 30 2007 - 12:00:00\n";
        if (request.startsWith("vr"))
            return "##" + request + "000000000000\n";
        return request.startsWith('I') ? QByteArray() : '#' + request.left(1);
    }

    QObject m_context;
};

} // namespace binnacle::test
