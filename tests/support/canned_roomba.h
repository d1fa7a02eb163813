#pragma once

#include "core/base/text.h"
#include "core/link/pty_link.h"

#include <QTimer>

namespace binnacle::test {

/// An SCI Roomba of the test's own on a pseudo-terminal. It answers each request for all sensors from a list.
class CannedRoomba {
public:
    explicit CannedRoomba(std::vector<Bytes> replies = {Bytes(26)}, std::chrono::milliseconds delay = 0ms)
    {
        QObject::connect(&m_link, &Link::received, [this, delay, all = std::move(replies)](const Packet &packet) {
            heard += toByteArray(packet.bytes);
            for (; m_answered < heard.count(QByteArray::fromHex("8e00")); ++m_answered) {
                QTimer::singleShot(delay, &m_link,
                                   [this, reply = all[m_answered % all.size()]] { m_link.write(reply, PeerId::Any); });
            }
        });
        m_link.open();
    }

    [[nodiscard]] QString address() const
    {
        return u"roomba+serial:%1?model=sci&baud=57600&poll=all"_s.arg(m_link.path());
    }
    [[nodiscard]] QString path() const { return m_link.path(); }
    void unplug() { m_link.close(); }

    QByteArray heard;

private:
    PtyLink m_link;
    qsizetype m_answered = 0;
};

} // namespace binnacle::test
