#pragma once

#include "core/device/api/driver.h"
#include "core/families/roomba/tracker/tracker.h"

#include <deque>

namespace binnacle::roomba {

/// Bytes that follow a mode change within 20 ms are lost.
constexpr Duration modeChangePause = 50ms;

/// Represents one thing to send, and how long the robot then needs before the next.
struct Step {
    Bytes bytes;
    Duration pause{};
    /// Such a step is not sent while a reply is on its way.
    bool needsQuiet = false;
    /// Our port goes to this rate first. No stop drops such a step, since the robot has changed already.
    std::optional<int> baud;
    /// Looking for the robot is not something that a script waits for.
    bool isSearch = false;
};

/// Queues all that the driver sends besides sensor requests, with the pauses that the robot needs.
class StepQueue {
public:
    explicit StepQueue(const RoombaTracker &tracker)
        : m_tracker(tracker)
    {
    }

    void push(Step step) { m_steps.push_back(std::move(step)); }
    void pushModeChange(Opcode opcode) { push({encode(opcode), modeChangePause}); }
    /// The path always leads through Start, which works on every model whatever the mode really is.
    void pushPathTo(Mode goal);
    /// Replaces a driving command that has not gone out yet.
    void pushDrive(Bytes command);
    /// Stops the wheels ahead of all else. With `dropsAll`, nothing that was queued follows.
    void halt(Outbox &out, bool dropsAll);
    /// Returns the zeros that finish a command that `raw` cut short, which would otherwise swallow a stop as its
    /// arguments.
    [[nodiscard]] Bytes padding() const;
    void clear();

    void run(Outbox &out);
    [[nodiscard]] bool isIdle(Timestamp now) const { return m_steps.empty() && now >= m_pausedUntil; }
    [[nodiscard]] bool isBusy(Timestamp now) const;
    [[nodiscard]] Timestamp pausedUntil() const { return m_pausedUntil; }

    /// As they will be once the queue has run.
    [[nodiscard]] Mode plannedMode() const;
    [[nodiscard]] WheelSpeeds plannedWheels() const;

private:
    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    [[nodiscard]] bool isDrive(const Step &step) const;

    const RoombaTracker &m_tracker;
    std::deque<Step> m_steps;
    Timestamp m_pausedUntil;
    Timestamp m_busyUntil;
};

/// Sets our port's rate, and lets the tracker know.
void switchBaud(Outbox &out, int baud);

} // namespace binnacle::roomba
