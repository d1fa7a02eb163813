#pragma once

#include "core/station/scripts/script_condition.h"
#include "core/station/scripts/script_step.h"

#include <QTimer>

#include <set>

namespace binnacle {

/// Runs steps in order once its devices are ready. Held motion lasts through later waits, and ends with the script.
class Script final : public QObject {
    Q_OBJECT

public:
    enum class Supervision {
        /// Only a failed step ends it.
        None,
        /// It also ends, and stops what it has set moving, when a robot is stopped or taken over, or goes silent.
        Full
    };

    Script(std::vector<ScriptStep> steps, const std::vector<LiveSession *> &devices, Supervision supervision,
           QObject *parent = nullptr);

    [[nodiscard]] bool hasStarted() const { return m_hasStarted; }
    [[nodiscard]] bool isPaused() const { return m_isPaused; }

    /// While it is stepping, the script pauses after each line. Its motion then rests until the next wait.
    void setStepping(bool isStepping) { m_isStepping = isStepping; }
    void resume();
    /// Ends it without a signal.
    void abandon();
    /// Does the same, and stops each robot that it has set moving.
    void stop();

signals:
    /// The script runs this line, or has paused before it.
    void lineReached(int line);
    void said(const QString &text);
    void succeeded();
    void failed(const binnacle::ScriptError &error);

private:
    void watch(LiveSession *device);
    void startIfReady();
    void runNextStep();
    void runCommand(const ScriptStep &step);
    void finishStep();
    void onReply(LiveSession *device, const Reply &reply);
    void onTimeUp();
    void checkConditions();
    void supervise(const LiveSession &device);
    void endLastingMotion();
    void wakeResting();
    void failForField(const ScriptCondition &condition);
    void failWith(const QString &message, Error::Cause cause = Error::Cause::Failed);
    [[nodiscard]] const ScriptStep &currentStep() const { return m_steps[m_place]; }

    std::vector<ScriptStep> m_steps;
    std::vector<QPointer<LiveSession>> m_devices;
    Supervision m_supervision;
    /// The key is the place of the step.
    std::multimap<std::size_t, ScriptCondition> m_conditions;
    std::map<std::size_t, int> m_roundsLeft;
    std::size_t m_place = 0;
    std::size_t m_nextPlace = 0;
    std::set<std::pair<LiveSession *, CommandId>> m_awaited;
    /// These three may name a device that has gone, so they are looked up from `m_devices`. Lasting motion is held or
    /// supervised. It rests from a pause until the next wait.
    std::map<const LiveSession *, Command> m_lasting;
    std::map<const LiveSession *, Command> m_resting;
    std::set<const LiveSession *> m_moved;
    QTimer m_stepTimer;
    QTimer m_waitTimer;
    std::optional<Timestamp> m_readyAt;
    std::optional<Timestamp> m_conditionSince;
    bool m_hasStarted = false;
    bool m_hasFinished = false;
    bool m_isStepping = false;
    bool m_isPaused = false;
    /// A stop that the script gives itself is no interruption.
    bool m_isCommanding = false;
};

} // namespace binnacle
