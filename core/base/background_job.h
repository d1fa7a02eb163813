#pragma once

#include "core/base/job_control.h"

#include <QObject>

#include <memory>

class QFutureWatcherBase;

namespace binnacle {

/// Runs one-shot work through Qt Concurrent, and hands its result to this object's thread.
class BackgroundJob final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels the work, and waits for it. Declare a job after the members that its work uses.
    ~BackgroundJob() override;

    /// `work` takes a `JobControl`. Any earlier work is cancelled, and its result is dropped.
    template <typename Work, typename OnFinished>
    void start(const Work &work, const OnFinished &onFinished)
    {
        run([work, onFinished](const JobControl &control) -> Completion {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return [result, onFinished] { onFinished(std::move(*result)); };
        });
    }
    /// Asks the work to stop. Whatever it then returns is still handed over.
    void cancel() { m_stop.request_stop(); }
    [[nodiscard]] bool isRunning() const { return m_watcher != nullptr; }

signals:
    void progressChanged(int percent);

private:
    using Completion = std::function<void()>;

    void run(const std::function<Completion(const JobControl &)> &work);

    std::stop_source m_stop;
    QFutureWatcherBase *m_watcher = nullptr;
};

} // namespace binnacle
