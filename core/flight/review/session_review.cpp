#include "core/flight/review/session_review.h"

#include "core/flight/flight_tracker.h"

namespace binnacle {

SessionReview &SessionReview::of(Session &session)
{
    SessionReview *found = find(session);
    return found ? *found : *new SessionReview(session);
}

SessionReview *SessionReview::find(const Session &session)
{
    return session.findChild<SessionReview *>({}, Qt::FindDirectChildrenOnly);
}

SessionReview::SessionReview(Session &session)
    : QObject(&session)
    , m_session(session)
{
    connect(&m_job, &BackgroundJob::progressChanged, this, &SessionReview::progressChanged);
    restart();
}

void SessionReview::restart()
{
    const std::shared_ptr<const Log> log = m_session.history().first;
    if (log) {
        m_job.start([log](const JobControl &control) { return LogReview::of(log, control); },
                    [this](Result<LogReview> made) {
                        m_chosen = nullptr;
                        m_error = made ? QString() : made.error().message;
                        m_review = made ? std::make_shared<const LogReview>(std::move(*made)) : nullptr;
                        emit m_session.updated();
                    });
    } else {
        m_error = tr("Nothing has been recorded yet, so there is nothing to review.");
    }
}

const VehicleReview *SessionReview::vehicle(const std::optional<Origin> &origin) const
{
    if (!m_review)
        return nullptr;
    const auto found = std::ranges::find_if(m_review->vehicles, [&](const VehicleReview &each) {
        return each.device == m_session.history().second && (!origin || each.data.origin == *origin);
    });
    return found == m_review->vehicles.end() ? nullptr : &*found;
}

const Finding *SessionReview::chosenFinding(const VehicleReview &vehicle) const
{
    const auto isChosen = [this](const Finding &finding) { return &finding == m_chosen; };
    if (std::ranges::any_of(vehicle.findings, isChosen))
        return m_chosen;
    return vehicle.findings.empty() ? nullptr : &vehicle.findings.front();
}

void SessionReview::choose(const Finding *finding)
{
    if (std::exchange(m_chosen, finding) != finding)
        emit m_session.updated();
}

bool isFlightLog(const Log &log)
{
    const std::vector<LogDevice> devices = log.devices();
    return log.packets().facts().format != u"mcap" && !devices.empty()
        && dynamic_cast<const FlightTracker *>(devices.front().firstState.get()) != nullptr;
}

} // namespace binnacle
