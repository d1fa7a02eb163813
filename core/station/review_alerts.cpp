#include "core/station/review_alerts.h"

#include "core/device/live/live_session.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/review/live_review.h"

namespace binnacle {

void ReviewAlerts::watch(LiveSession &device, Alerts &alerts)
{
    if (dynamic_cast<const FlightTracker *>(&device.tracker()))
        new ReviewAlerts(device, alerts);
}

ReviewAlerts::ReviewAlerts(LiveSession &device, Alerts &alerts)
    : QObject(&device)
    , m_device(device)
    , m_alerts(alerts)
    , m_review(std::make_shared<LiveReview>(device.family().info().derivedTopic))
{
    connect(&device, &LiveSession::eventRaised, this, [this](const Event &event) { m_newEvents.push_back(event); });
    connect(&device, &LiveSession::closed, &m_timer, &QTimer::stop);
    connect(&m_timer, &QTimer::timeout, this, &ReviewAlerts::update);
    m_timer.start(200ms);
}

void ReviewAlerts::update()
{
    if (m_job.isRunning())
        return;
    const Timestamp now = m_device.now();
    m_job.start([review = m_review, tracker = m_device.sharedTracker(), now, events = std::exchange(m_newEvents, {})](
                    const JobControl & /*control*/) { return review->update(*tracker, now, events); },
                [this, now](const QStringList &sentences) {
                    for (const QString &sentence : sentences)
                        m_alerts.raise(now, m_device.name(), sentence);
                });
}

} // namespace binnacle
