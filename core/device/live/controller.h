#pragma once

#include "core/device/api/family.h"

namespace binnacle {

/// Held or supervised motion ends when this long passes without a renewal.
constexpr Duration motionLease = 300ms;
/// An event of this code says so.
constexpr const char *leaseExpiredCode = "lease_expired";

enum class CommandId : std::uint64_t {};

struct Reply {
    CommandId command{};
    /// This is what the command had to say, which is often nothing, or why it failed.
    Result<QString> outcome;
};

/// A worker thread or a test implements this to run a `Controller`.
class ControllerHost {
public:
    virtual ~ControllerHost() = default;

    virtual void write(ByteView bytes, PeerId peer) = 0;
    virtual void setBaud(int baud) = 0;
    virtual void setControlLines(ControlLines lines) = 0;
    /// Comes before the bytes that set a robot moving, and is emptied only after those that stop it.
    virtual void setEmergencyStop(const StopSequence & /*stop*/) {}
    virtual Result<> actOnSimulator(const QStringList &words) = 0;
    virtual void saveFile(const QString &path, SharedBytes content) = 0;
    /// Receives every packet, in the order that the tracker sees them.
    virtual void keep(const Packet &packet) = 0;
    virtual void reply(const Reply &reply) = 0;
    virtual RecordSink &sink() = 0;
};

/// Runs one live device's tracker and driver under the safety rules that all families share. It does no I/O.
class Controller final : private Outbox {
public:
    static Result<std::unique_ptr<Controller>> create(const Family &family, const DeviceSettings &settings,
                                                      ControllerHost &host);
    Controller(const Family &family, std::unique_ptr<Tracker> tracker, std::unique_ptr<Driver> driver,
               ControllerHost &host);

    void linkOpened(Timestamp now);
    void linkLost(Timestamp now, const QString &reason);
    void linkClosed(Timestamp now);
    /// Sends a second station's bytes on to the robot.
    void relay(Timestamp now, ByteView bytes);
    /// Takes bytes from the link, or a note from a simulator.
    void receive(const Packet &packet);
    void advance(Timestamp now);
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const;

    /// Every command gets one `Reply`, when it has been carried out or has failed.
    void submit(Timestamp now, CommandId id, const Command &command);

    /// Shows that whoever asked for motion is still there. A lease that has run out is not revived.
    void renewLease(Timestamp now);
    /// Ends held motion, as when a key is released.
    void release(Timestamp now);

    /// Stops everything, and refuses motion until `unlatch()`. An error says why this robot cannot be stopped.
    Result<> stopAll(Timestamp now);
    void unlatch() { m_isLatched = false; }
    /// The program froze with the robot in motion, and the guard has sent these bytes. Follow it with `stopAll()`.
    void noteFreeze(Timestamp now, const StopSequence &sentByGuard);
    [[nodiscard]] std::optional<StopLimitation> stopLimitation() const;

    /// Sends the last stop. Keep the link open until `isShutdownComplete()`.
    void shutDown(Timestamp now);
    [[nodiscard]] bool isShutdownComplete() const;

    [[nodiscard]] const Tracker &tracker() const { return *m_tracker; }
    [[nodiscard]] bool isReady() const { return m_isLinkOpen && m_driver->isReady(); }
    [[nodiscard]] Motion motion() const { return m_isLinkOpen ? m_driver->motion() : Motion::None; }
    /// The link was lost in motion, and no stop has been sent since.
    [[nodiscard]] bool mayStillBeMoving() const { return m_mayStillBeMoving; }

private:
    [[nodiscard]] Timestamp now() const override { return m_now; }
    void send(ByteView bytes, PeerId peer) override;
    void note(std::string_view text) override;
    void setBaud(int baud) override { m_host.setBaud(baud); }
    void setControlLines(ControlLines lines) override { m_host.setControlLines(lines); }
    void say(const QString &text) override { m_answer << text; }
    void reportFailure(const QString &reason) override;
    void saveFile(const QString &path, SharedBytes content) override { m_host.saveFile(path, std::move(content)); }

    void moveClock(Timestamp now);
    void endTracking();
    void track(const Packet &packet);
    void redactAndTrack(const Packet &packet);
    void runDriver();
    Result<> execute(const Command &command);
    Result<> sendRaw(const Command &command);
    Result<> stop(StopScope scope);
    void finishCommands(const Result<QString> &outcome);
    [[nodiscard]] bool needsLease() const;

    const Family &m_family;
    ControllerHost &m_host;
    std::unique_ptr<Tracker> m_tracker;
    std::unique_ptr<Driver> m_driver;

    Timestamp m_now;
    Timestamp m_leaseEnd;
    std::optional<Timestamp> m_shutdownDeadline;
    std::vector<CommandId> m_unfinished;
    QStringList m_answer;
    bool m_isLinkOpen = false;
    bool m_isLatched = false;
    bool m_mayStillBeMoving = false;
};

} // namespace binnacle
