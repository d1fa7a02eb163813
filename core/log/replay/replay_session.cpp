#include "core/log/replay/replay_session.h"

#include "core/device/live/live_session.h"
#include "core/log/replay/replay.h"

namespace binnacle {

ReplaySession::ReplaySession(Replay &replay, std::size_t index, const LogDevice &device)
    : Session(*device.family, device.settings, {replay.position(), device.firstState})
    , m_replay(replay)
    , m_index(index)
{
    setHistory(replay.log(), index);
    setStartTime(replay.span().from);
}

std::shared_ptr<const Series> ReplaySession::series(const SeriesKey &key)
{
    if (m_live)
        return m_live->series(key);
    m_series.prune();
    const auto [series, isNew] = m_series.acquire(key);
    if (isNew) {
        m_replay.seriesLoader().request({m_index, key}, this, [this, key](Series built) {
            m_series.backfill(key, std::move(built));
            emit updated();
        });
    }
    return series;
}

void ReplaySession::shareSeriesWith(LiveSession *live)
{
    m_live = live;
    // While the playhead stands still, nothing else would make the panels draw it.
    connect(live, &LiveSession::seriesBackfilled, this, &Session::updated);
}

const std::deque<Event> &ReplaySession::events() const
{
    return m_replay.overview().devices[m_index].events;
}

CommandId ReplaySession::submit(const Command &command)
{
    const CommandId id = nextCommandId();
    replyLater({id, fail(disabledReason(command.verb))});
    return id;
}

} // namespace binnacle
