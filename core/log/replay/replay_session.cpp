#include "core/log/replay/replay_session.h"

#include "core/base/text.h"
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

QString ReplaySession::sourceName() const
{
    return m_replay.sourceName();
}

QString ReplaySession::title() const
{
    if (sourceName().isEmpty())
        return name();
    return m_replay.sessions().size() > 1 ? sourceName() + u": "_s + name() : sourceName();
}

Schema ReplaySession::schema() const
{
    return {family(), m_replay.overview().devices[m_index].lastState};
}

Duration ReplaySession::timeOffset() const
{
    return m_replay.timeOffset();
}

std::shared_ptr<const Series> ReplaySession::series(const SeriesKey &key)
{
    return m_live ? m_live->series(key) : m_replay.series({m_index, key});
}

std::shared_ptr<const Series> ReplaySession::urgentSeries(const SeriesKey &key)
{
    return m_live ? m_live->series(key) : m_replay.series({m_index, key}, SeriesRepository::Priority::Urgent);
}

bool ReplaySession::isIndexing() const
{
    return m_replay.isIndexing();
}

bool ReplaySession::hasUrgentWork() const
{
    return m_replay.hasUrgentWork();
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
