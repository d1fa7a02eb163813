#pragma once

#include "core/base/packet.h"
#include "core/base/stop_sequence.h"
#include "core/device/api/command.h"
#include "core/device/api/tracker.h"
#include "core/link/control_lines.h"

#include <functional>

namespace binnacle {

/// A driver sends through this. The tracker has consumed what is sent or noted by the time the call returns.
class Outbox {
public:
    virtual ~Outbox() = default;

    [[nodiscard]] virtual Timestamp now() const = 0;

    /// The bytes are written at once and in one piece, so pass whole commands.
    virtual void send(ByteView bytes, PeerId peer) = 0;
    void send(ByteView bytes) { send(bytes, PeerId::Any); }
    /// Records an input that is not wire traffic; see `Note`. Panels learn of a driver's doings this way.
    virtual void note(std::string_view text) = 0;
    /// Records an event, which the tracker then passes on.
    void addEvent(const Event &event)
    {
        for (const std::string &text : notes::ofEvent(event))
            note(text);
    }

    /// Links without a baud rate or lines ignore these.
    virtual void setBaud(int baud) = 0;
    virtual void setControlLines(ControlLines lines) = 0;

    /// Answers the command being carried out.
    virtual void say(const QString &text) = 0;
    /// The command being carried out has failed after its handler accepted it.
    virtual void reportFailure(const QString &reason) = 0;
    /// The file is written on another thread. The user is told if that fails.
    virtual void saveFile(const QString &path, SharedBytes content) = 0;
};

enum class StopScope {
    /// A key was released or a lease ran out: end held and supervised motion.
    Release,
    /// Stop all, the `stop` command, or a link regained after it was lost in motion.
    /// End every kind of motion and the pumps, and drop what is queued.
    Everything,
    /// The link is about to close. This stops as `Everything` does, but a robot may be left to finish its own chores.
    /// The link stays open while the driver is busy, for two seconds at most.
    Shutdown
};

/// Says why Stop all cannot be relied on to halt a machine.
struct StopLimitation {
    bool operator==(const StopLimitation &) const = default;

    /// This clause follows the device's name and a colon.
    QString reason;
    /// The alternative is a command that does halt the machine. Its button's label is empty if there is none.
    QString alternativeLabel;
    Command alternative;
};

/// Decides what to send. It reads its tracker, has no socket or clock, and is absent in replay.
/// Nothing is called while the link is closed.
class Driver {
public:
    virtual ~Driver() = default;

    /// The link has opened, or opened again. Forget everything queued: motion is never resumed.
    /// After a link that was lost in motion, `stop()` follows at once, so send nothing until `update()`.
    virtual void start(Outbox &out) = 0;
    /// The controller calls this after every packet, command and stop, and at each deadline of the driver or its
    /// tracker.
    virtual void update(Outbox &out) = 0;
    /// The deadline must be later than the last `update()`.
    [[nodiscard]] virtual std::optional<Timestamp> nextDeadline() const = 0;

    /// Sees what arrives, and what a second station sends, before the tracker or the recorder does, so that secrets can
    /// be kept from both. What it passes on is all that they get. Empty bytes mean: hold nothing back any longer.
    virtual void redactSecrets(const Packet &packet, const std::function<void(const Packet &)> &pass) { pass(packet); }

    /// Goes ahead of everything queued. An error is the reason why this robot cannot be stopped.
    virtual Result<> stop(StopScope scope, Outbox &out) = 0;
    [[nodiscard]] virtual std::optional<StopLimitation> stopLimitation() const { return std::nullopt; }
    /// Returns what the guard sends if the program dies now. It is empty unless the robot moves in a way that leaving
    /// would end.
    [[nodiscard]] virtual StopSequence emergencyStop() const { return {}; }

    /// Returns whether a script may begin.
    [[nodiscard]] virtual bool isReady() const = 0;
    /// Returns whether a command or a stop is still being carried out. A script waits for it, so held motion does not
    /// count.
    [[nodiscard]] virtual bool isBusy() const = 0;
    /// Returns what the robot is doing, or is about to do, at our bidding. Held and supervised motion outrank
    /// autonomous.
    [[nodiscard]] virtual Motion motion() const = 0;
};

} // namespace binnacle
