#pragma once

#include "core/base/packet.h"
#include "core/base/result.h"
#include "core/link/control_lines.h"

#include <QStringList>

namespace binnacle {

class SimulatorOutput {
public:
    virtual ~SimulatorOutput() = default;

    virtual void send(ByteView bytes, PeerId peer) = 0;
    void send(ByteView bytes) { send(bytes, PeerId::Any); }

    /// Reports what never crosses the wire, such as where the boats are. Only an in-process link carries it, as a
    /// `Note`.
    virtual void note(std::string_view text) = 0;
    /// Ends a TCP client's connection, once what was sent to it has left.
    virtual void hangUp(PeerId /*peer*/) {}
};

/// Plays the far end of a link. It speaks only the wire protocol, and has no clock but the time that it is told. The
/// host calls `advance(now)` at each deadline, and both before and after every other call.
class Simulator {
public:
    virtual ~Simulator() = default;

    /// `peer` is `Any` in process and on a pseudo-terminal. TCP and UDP clients count from 1.
    virtual void receive(Timestamp now, ByteView bytes, PeerId peer) = 0;
    virtual void advance(Timestamp now, SimulatorOutput &out) = 0;
    /// The deadline must be later than the last `advance()`.
    [[nodiscard]] virtual std::optional<Timestamp> nextDeadline() const = 0;

    virtual void setControlLines(Timestamp /*now*/, ControlLines /*lines*/) {}
    /// Tells the simulator the rate that the host's port is set to, on links that have one.
    virtual void setHostBaud(int /*baud*/) {}
    virtual void peerLeft(Timestamp /*now*/, PeerId /*peer*/) {}

    /// Does what a person would do to the machine by hand: the words of a `sim ...` command.
    virtual Result<> act(Timestamp now, const QStringList &words) = 0;
};

} // namespace binnacle
