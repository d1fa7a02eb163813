#include "widgets/shell/timeline/timeline_modes.h"

#include "core/flight/reading/available_quantities.h"
#include "widgets/flight/vehicle_panel.h"

namespace binnacle {

TimelineModes::TimelineModes(const Timeline &timeline)
    : m_timeline(timeline)
{
    connect(&timeline, &Timeline::overviewChanged, this, &TimelineModes::followSources);
    followSources();
}

const ModeHistory *TimelineModes::find(const Session &session) const
{
    const auto found = m_histories.find(&session);
    const ModeHistory *history = found != m_histories.end() && found->second ? &*found->second : nullptr;
    return history && (!history->modeSpans().empty() || !history->armedSpans().empty()) ? history : nullptr;
}

void TimelineModes::followSources()
{
    for (const Replay *source : m_timeline.sources()) {
        if (source != m_timeline.recording() && !source->overview().isComplete)
            continue;
        for (Session *session : source->allSessions()) {
            if (!VehiclePanel::canShow(*session))
                continue;
            if (m_histories.try_emplace(session).second) {
                // A series that has loaded is announced only by the sessions that are shown, so any of them will do.
                connect(session, &Session::updated, this, &TimelineModes::followSources);
                connect(session, &QObject::destroyed, this, [this, session] { m_histories.erase(session); });
            }
            follow(*session);
        }
    }
}

void TimelineModes::follow(Session &session)
{
    const std::vector<Origin> vehicles = AvailableQuantities::of(session).tracker().vehicleOrigins();
    if (vehicles.empty())
        return;
    std::optional<ModeHistory> &history = m_histories.at(&session);
    if (!history || history->vehicle() != vehicles.front())
        history.emplace(vehicles.front());
    if (history->update(session))
        emit changed();
}

} // namespace binnacle
