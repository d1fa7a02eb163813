#pragma once

#include "core/base/packet.h"
#include "core/base/result.h"
#include "core/link/address.h"
#include "core/link/control_lines.h"

#include <QObject>

namespace binnacle {

/// Carries bytes to and from a device. Create it on the thread that uses it.
class Link : public QObject {
    Q_OBJECT

public:
    /// Answers with `opened()` or `failed()`, at once or later. May be called again after a failure.
    virtual void open() = 0;
    /// Lets what was written go out first.
    virtual void close() = 0;
    /// This never emits a signal itself, so that a driver is not re-entered.
    virtual void write(ByteView bytes, PeerId peer) = 0;

    /// Ends the connection of one peer of a server.
    virtual void hangUp(PeerId /*peer*/) {}
    virtual void setBaud(int /*baud*/) {}
    virtual void setControlLines(ControlLines /*lines*/) {}
    virtual Result<> actOnSimulator(const QStringList &words);

    /// Returns the open port or socket, for a `Guard` to share. An in-process link has none.
    [[nodiscard]] virtual std::optional<int> descriptor() const { return std::nullopt; }
    /// Returns where a write to every peer goes, on a link that sends datagrams.
    [[nodiscard]] virtual std::vector<HostAndPort> datagramDestinations() const { return {}; }

    /// A link that runs on its owner's clock overrides this.
    [[nodiscard]] virtual std::optional<Timestamp> nextDeadline() const { return std::nullopt; }
    virtual void advance(Timestamp /*now*/) {}

signals:
    void opened();
    /// The link could not be opened, or was lost. It is closed now.
    void failed(const QString &reason);
    /// The bytes are borrowed, so connect directly.
    void received(const binnacle::Packet &packet);
    void peerLeft(binnacle::PeerId peer);

protected:
    /// Stamps bytes that were just read.
    void deliver(const QByteArray &bytes, PeerId peer = PeerId::Any);
    /// A far end that has stopped reading is given up on when this much waits for it.
    static constexpr qint64 backlogLimitBytes = 4 << 20;
    static constexpr int flushTimeLimitMs = 500;
};

} // namespace binnacle
