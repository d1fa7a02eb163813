#include "core/log/replay/series_loader.h"

#include <utility>

namespace binnacle {

SeriesLoader::SeriesLoader(std::shared_ptr<const Log> log, Duration delay)
    : m_log(std::move(log))
{
    m_thread.setMaxThreadCount(1);
    m_startTimer.setSingleShot(true);
    m_startTimer.setInterval(std::chrono::ceil<std::chrono::milliseconds>(delay));
    connect(&m_startTimer, &QTimer::timeout, this, &SeriesLoader::startPass);
}

SeriesLoader::~SeriesLoader()
{
    m_stop.request_stop();
    m_thread.waitForDone();
}

void SeriesLoader::request(const DeviceSeriesKey &key, QObject *context, std::function<void(Series)> onBuilt)
{
    m_waiting.push_back({key, context, std::move(onBuilt)});
    m_startTimer.start();
}

void SeriesLoader::startPass()
{
    auto requests = std::make_shared<std::vector<Request>>(std::exchange(m_waiting, {}));
    std::vector<DeviceSeriesKey> keys;
    for (const Request &request : *requests)
        keys.push_back(request.key);
    ++m_runningCount;
    m_thread.start([this, keys, requests] {
        auto built = std::make_shared<std::map<DeviceSeriesKey, Series>>(buildSeries(m_log, keys, m_stop.get_token()));
        QMetaObject::invokeMethod(this, [this, requests, built] {
            --m_runningCount;
            for (const Request &request : *requests) {
                if (auto node = built->extract(request.key); node && request.context)
                    request.onBuilt(std::move(node.mapped()));
            }
        });
    });
}

} // namespace binnacle
