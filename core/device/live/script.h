#pragma once

#include "core/device/live/live_session.h"

#include <QPointer>

#include <set>

namespace binnacle {

/// Runs commands in order once its devices are ready. Held motion lasts through later waits, and ends with the script.
/// A line goes to every device that knows its verb, or with `NAME: ` in front to that device alone.
class Script final : public QObject {
    Q_OBJECT

public:
    struct Step {
        Command command;
        std::vector<QPointer<LiveSession>> devices;
        /// Only `wait` has a pause.
        std::optional<Duration> pause;
    };

    /// Finds what is wrong with any line before the first is run.
    static Result<std::vector<Step>> compile(const QStringList &lines, const std::vector<LiveSession *> &devices);

    /// Checks the lines for one device that is not yet connected.
    static Result<> check(const QStringList &lines, const Family &family);
    Script(std::vector<Step> steps, const std::vector<LiveSession *> &devices, QObject *parent = nullptr);

    [[nodiscard]] bool hasStarted() const { return m_hasStarted; }

    /// Ends it without a signal.
    void abandon();

signals:
    void said(const QString &text);
    void succeeded();
    void failed(const binnacle::Error &error);

private:
    void startIfReady();
    void runNextStep();
    void onReply(LiveSession *device, const Reply &reply);

    std::vector<Step> m_steps;
    std::vector<QPointer<LiveSession>> m_devices;
    std::size_t m_nextStep = 0;
    std::set<std::pair<LiveSession *, CommandId>> m_awaited;
    std::vector<QPointer<LiveSession>> m_holders;
    QTimer m_pauseTimer;
    bool m_hasStarted = false;
    bool m_hasFinished = false;
};

} // namespace binnacle
