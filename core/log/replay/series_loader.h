#pragma once

#include "core/log/index/log_search.h"

#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace binnacle {

/// Builds series from a log in the background. Those that are asked for together cost one pass.
class SeriesLoader final : public QObject {
    Q_OBJECT

public:
    /// Work starts `delay` after a request, which gives a recording the time to reach the disk.
    SeriesLoader(std::shared_ptr<const Log> log, Duration delay);
    ~SeriesLoader() override;

    /// `onBuilt` runs on this object's thread, unless `context` is gone by then.
    void request(const DeviceSeriesKey &key, QObject *context, std::function<void(Series)> onBuilt);
    [[nodiscard]] bool isIdle() const { return m_waiting.empty() && m_runningCount == 0; }

private:
    struct Request {
        DeviceSeriesKey key;
        QPointer<QObject> context;
        std::function<void(Series)> onBuilt;
    };

    void startPass();

    std::shared_ptr<const Log> m_log;
    std::vector<Request> m_waiting;
    int m_runningCount = 0;
    QTimer m_startTimer;
    std::stop_source m_stop;
    QThreadPool m_thread;
};

} // namespace binnacle
