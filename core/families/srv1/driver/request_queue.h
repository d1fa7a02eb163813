#pragma once

#include "core/device/api/driver.h"
#include "core/families/srv1/tracker/tracker.h"

#include <deque>
#include <functional>
#include <map>

namespace binnacle::srv1 {

/// Represents one request, and what to do with its answer.
struct Step {
    /// The lanes are in order of precedence.
    enum class Lane {
        /// The step is part of a transfer. Nothing else may be written first, and it takes no swarm address.
        Payload,
        Stop,
        Probe,
        /// Settings that a robot forgets.
        SetUp,
        Motion,
        Command,
        /// The step polls video or sensors.
        Poll
    };
    using Action = std::function<Result<>(Outbox &)>;

    std::string request;
    /// Runs once the tracker has taken in the answer.
    Action then;
    Lane lane = Lane::Command;
    int attempts = 2;
    /// The pause counts from the request before.
    Duration pause{};
    /// The step goes to this robot, and not to the one that is being addressed.
    std::optional<RobotId> robot;
};

/// Keeps one request in flight, by precedence, and finds the robot again when an answer goes missing.
class RequestQueue {
public:
    /// A source is asked for something to send whenever no step of higher precedence than `lane` waits.
    using Source = std::function<std::optional<Step>(Step::Lane lane, Outbox &)>;

    RequestQueue(const Srv1Tracker &tracker, Model expectedModel);

    void restart();
    /// From now on only stops are sent, and the probes that show when a stored program has quit.
    void beginShutdown() { m_isShuttingDown = true; }
    [[nodiscard]] bool isShuttingDown() const { return m_isShuttingDown; }
    void update(Outbox &out, const Source &source);
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const { return m_wakeAt; }
    /// A source that will have something later calls this.
    void wakeAt(Timestamp time) { m_wakeAt = earliest({m_wakeAt, time}); }

    void add(Step step);
    /// Puts the next step of a job ahead of the others in its lane.
    void addNext(Step step);
    /// Drops waiting steps, and forgets what the one in flight was for.
    void drop(Step::Lane lane);
    [[nodiscard]] bool has(Step::Lane lane) const;

    /// Returns whether the robot has answered `V`, and everything since.
    [[nodiscard]] bool isInStep() const { return m_isInStep; }
    void loseStep();
    /// Returns whether this firmware seems to lack a query: it has twice ignored it, and answered `V` straight after.
    [[nodiscard]] bool lacks(std::string_view query) const;
    /// Runs each time the robot is found again.
    std::function<void(Outbox &)> onFound;

private:
    void finishStep(Outbox &out);
    void retryOrFail(Step step, Outbox &out);
    void failCommands(const QString &reason, Outbox &out);
    std::optional<Step> nextStep(Outbox &out, const Source &source);
    std::optional<Step> take(Step::Lane lane);
    std::optional<Step> nextProbe(Outbox &out);

    const Srv1Tracker &m_tracker;
    Model m_expectedModel;
    std::deque<Step> m_waiting;
    std::optional<Step> m_inFlight;
    /// The key is a request's first two letters.
    std::map<std::string, int> m_timesIgnored;
    std::string m_lastIgnored;
    std::optional<Timestamp> m_wakeAt;
    Timestamp m_lastSentAt;
    RobotId m_addressedWhenSent = RobotId::None;
    Timestamp m_nextProbeAt;
    int m_unansweredProbes = 0;
    int m_ignoredPictures = 0;
    bool m_isInStep = false;
    bool m_isShuttingDown = false;
};

} // namespace binnacle::srv1
