#pragma once

#include "core/base/background_job.h"
#include "core/device/api/session.h"
#include "core/flight/review/log_review.h"

#include <QElapsedTimer>

namespace binnacle {

/// Holds the review of a session's log, and the finding that the user has chosen, for all the panels that show them. It
/// is a child of the session.
class SessionReview final : public QObject {
    Q_OBJECT

public:
    /// The first call starts the review. The session emits `updated()` whenever it changes.
    static SessionReview &of(Session &session);
    /// Returns null if no review has been started.
    static SessionReview *find(const Session &session);

    /// Reviews a recording that has grown. The old review stands until the new one is ready.
    void restart();
    /// Restarts the review of a live device if it has grown old.
    void keepUpToDate();
    [[nodiscard]] bool isRunning() const { return m_job.isRunning() || m_isWaiting; }
    /// This is null until the first review is ready, and after an error.
    [[nodiscard]] std::shared_ptr<const LogReview> review() const { return m_review; }
    [[nodiscard]] const QString &error() const { return m_error; }
    /// Returns the review of this vehicle of the session, or null.
    [[nodiscard]] const VehicleReview *vehicle(const std::optional<Origin> &origin) const;

    /// Returns the chosen finding if it is this vehicle's, or else the vehicle's first, or null.
    [[nodiscard]] const Finding *chosenFinding(const VehicleReview &vehicle) const;
    void choose(const Finding &finding);

signals:
    void progressChanged(int percent);

private:
    explicit SessionReview(Session &session);

    Session &m_session;
    std::shared_ptr<const LogReview> m_review;
    QString m_error;
    std::string m_chosen;
    QElapsedTimer m_sinceStart;
    std::chrono::milliseconds m_lastCost{};
    bool m_isWaiting = false;
    BackgroundJob m_job;
};

/// Returns whether the log is a vehicle's or a ground station's, rather than a recording of our own.
bool isFlightLog(const Log &log);

} // namespace binnacle
