#pragma once

#include "core/base/background_job.h"
#include "core/station/alerts.h"

#include <QTimer>

namespace binnacle {

class LiveReview;
class LiveSession;

/// Raises an alert for each finding that the flight checks make of a live device. It is a child of that device.
class ReviewAlerts final : public QObject {
    Q_OBJECT

public:
    /// Does nothing for a device that cannot have vehicles.
    static void watch(LiveSession &device, Alerts &alerts);

private:
    ReviewAlerts(LiveSession &device, Alerts &alerts);

    void update();

    LiveSession &m_device;
    Alerts &m_alerts;
    /// Only the job touches it.
    std::shared_ptr<LiveReview> m_review;
    std::vector<Event> m_newEvents;
    QTimer m_timer;
    BackgroundJob m_job;
};

} // namespace binnacle
