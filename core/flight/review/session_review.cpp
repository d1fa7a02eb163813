#include "core/flight/review/session_review.h"

#include "core/flight/flight_tracker.h"

namespace binnacle {

namespace {

/// The key finds the same finding in a later review of a growing recording. Each crash is a finding of its own.
std::string keyOfFinding(const Finding &finding)
{
    const std::string key = std::string(finding.check) + '.' + finding.code;
    return finding.check == "crash" ? key + std::to_string(toUnixMicroseconds(finding.range.from)) : key;
}

} // namespace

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
    connect(&session, &Session::updated, this, [this] {
        if (m_isWaiting)
            restart();
    });
    restart();
}

void SessionReview::restart()
{
    m_isWaiting = m_session.hasUrgentWork();
    if (m_isWaiting)
        return;
    const std::shared_ptr<const Log> log = m_session.history().first;
    m_sinceStart.start();
    if (log) {
        m_job.start([log](const JobControl &control) { return LogReview::of(log, control); },
                    [this](Result<LogReview> made) {
                        m_lastCost = std::chrono::milliseconds(m_sinceStart.elapsed());
                        m_error = made ? QString() : made.error().message;
                        m_review = made ? std::make_shared<const LogReview>(std::move(*made)) : nullptr;
                        emit m_session.updated();
                    });
    } else {
        m_error = tr("Nothing has been recorded yet, so there is nothing to review.");
    }
}

void SessionReview::keepUpToDate()
{
    // Each review reads the whole recording, so a long one is reviewed less often.
    if (m_session.isLive() && !isRunning()
        && m_sinceStart.hasExpired(std::max<std::chrono::milliseconds>(5s, 20 * m_lastCost).count()))
        restart();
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
    const auto chosen = std::ranges::find(vehicle.findings, m_chosen, keyOfFinding);
    if (chosen != vehicle.findings.end())
        return &*chosen;
    return vehicle.findings.empty() ? nullptr : &vehicle.findings.front();
}

void SessionReview::choose(const Finding &finding)
{
    m_chosen = keyOfFinding(finding);
    emit m_session.updated();
}

bool isFlightLog(const Log &log)
{
    const std::vector<LogDevice> devices = log.devices();
    return log.packets().facts().format != u"mcap" && !devices.empty()
        && dynamic_cast<const FlightTracker *>(devices.front().firstState.get()) != nullptr;
}

} // namespace binnacle
