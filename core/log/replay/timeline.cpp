#include "core/log/replay/timeline.h"

namespace binnacle {

namespace {

/// Both lists are in time order.
std::vector<TimeRange> overlapsOf(const std::vector<TimeRange> &ones, const std::vector<TimeRange> &others)
{
    std::vector<TimeRange> overlaps;
    for (auto one = ones.begin(), other = others.begin(); one != ones.end() && other != others.end();) {
        if (const TimeRange both{std::max(one->from, other->from), std::min(one->to, other->to)}; both.length() > 0s)
            overlaps.push_back(both);
        ++(one->to < other->to ? one : other);
    }
    return overlaps;
}

} // namespace

// Each of these three functions keeps the old source alive until the panels have let go of its sessions.
void Timeline::setRecording(std::shared_ptr<Replay> recording)
{
    if (recording == m_recording)
        return;
    std::swap(m_recording, recording);
    if (m_recording)
        m_recording->setShown(!m_isLive);
    adopt(m_recording.get(), recording.get());
}

void Timeline::addLog(std::shared_ptr<Replay> log)
{
    Q_ASSERT(!log->sourceName().isEmpty());
    auto place = std::ranges::find(m_logs, log->sourceName(), &Replay::sourceName);
    if (place == m_logs.end())
        place = m_logs.emplace(place);
    std::swap(*place, log);
    adopt(place->get(), log.get());
}

void Timeline::removeLog(const QString &sourceName)
{
    const auto place = std::ranges::find(m_logs, sourceName, &Replay::sourceName);
    if (place == m_logs.end())
        return;
    const std::shared_ptr<Replay> removed = std::move(*place);
    m_logs.erase(place);
    adopt(nullptr, removed.get());
    applyDelays(m_delays);
    m_isShifted = m_isShifted && !m_delays.isEmpty();
}

void Timeline::adopt(Replay *added, Replay *removed)
{
    if (removed)
        removed->disconnect(this);
    if (added) {
        connect(added, &Replay::sessionsChanged, this, [this, added] {
            alignSources();
            if (!m_isLive || added != recording())
                emit sessionsChanged();
        });
        connect(added, &Replay::overviewChanged, this, [this] {
            alignSources();
            emit overviewChanged();
        });
    }
    alignSources();
    emit sourcesChanged();
}

std::vector<Replay *> Timeline::logs() const
{
    std::vector<Replay *> logs(m_logs.size());
    std::ranges::transform(m_logs, logs.begin(), &std::shared_ptr<Replay>::get);
    return logs;
}

std::vector<Replay *> Timeline::sources() const
{
    std::vector<Replay *> all = logs();
    if (m_recording)
        all.insert(all.begin(), m_recording.get());
    return all;
}

Replay *Timeline::sourceNamed(const QString &sourceName) const
{
    const std::vector<Replay *> all = sources();
    const auto found = std::ranges::find(all, sourceName, &Replay::sourceName);
    return found == all.end() ? nullptr : *found;
}

void Timeline::setDelays(const QMap<QString, Duration> &delays)
{
    m_isShifted = false;
    applyDelays(delays);
}

void Timeline::applyDelays(const QMap<QString, Duration> &delays)
{
    QMap<QString, Duration> kept;
    Duration shortest = Duration::max();
    for (const std::shared_ptr<Replay> &log : m_logs)
        shortest = std::min(shortest, delays.value(log->sourceName()));
    for (const std::shared_ptr<Replay> &log : m_logs) {
        if (const Duration delay = delays.value(log->sourceName()) - shortest; delay > 0s)
            kept[log->sourceName()] = delay;
    }
    if (std::exchange(m_delays, kept) == kept)
        return;
    alignSources();
    emit overviewChanged();
    emit delaysChanged();
}

void Timeline::shiftLog(const QString &sourceName, Duration shift)
{
    QMap<QString, Duration> delays = m_delays;
    delays[sourceName] += shift;
    m_isShifted = true;
    applyDelays(delays);
}

void Timeline::setSelection(std::optional<TimeRange> selection)
{
    if (std::exchange(m_selection, selection) != selection)
        emit selectionChanged();
}

QStringList Timeline::endedLogNames() const
{
    QStringList names;
    for (const std::shared_ptr<Replay> &log : m_logs) {
        if (log->overview().isComplete && log->span().to + log->timeOffset() < position())
            names << log->sourceName();
    }
    return names;
}

bool Timeline::hasData() const
{
    return std::ranges::any_of(sources(), [](const Replay *source) { return source->overview().span.has_value(); });
}

void Timeline::alignSources()
{
    std::optional<TimeRange> whole;
    for (Replay *source : sources()) {
        if (!source->overview().span)
            continue;
        const Timestamp origin = whole.value_or(source->span()).from;
        source->setTimeOffset(origin + delayOf(source->sourceName()) - source->span().from);
        whole = {origin, std::max(whole ? whole->to : origin, source->span().to + source->timeOffset())};
    }
    if (std::exchange(m_span, whole.value_or(TimeRange())).from != m_span.from) {
        setSelection({});
        emit originChanged();
    }
    if (m_isLive)
        m_elapsed = m_recording ? m_recording->span().length() : 0s;
    moveSources(false);
}

void Timeline::moveSources(bool evenIfUnchanged)
{
    for (Replay *source : m_isLive ? logs() : sources()) {
        const Duration elapsed = std::max<Duration>(m_elapsed - delayOf(source->sourceName()), 0s);
        const Timestamp time = std::min(source->span().from + elapsed, source->span().to);
        if (evenIfUnchanged || time != source->position())
            source->seek(time);
    }
    emit positionChanged();
}

std::vector<TimeRange> Timeline::gaps() const
{
    std::vector<TimeRange> common{m_span};
    for (const Replay *source : sources()) {
        const Timestamp start = m_span.from + delayOf(source->sourceName());
        std::vector<TimeRange> own{{m_span.from, start}};
        for (const TimeRange &gap : source->overview().gaps)
            own.push_back(gap.shifted(source->timeOffset()));
        own.push_back({start + source->span().length(), m_span.to});
        common = overlapsOf(common, own);
    }
    return common;
}

bool Timeline::isComplete() const
{
    return std::ranges::all_of(sources(), [](const Replay *source) { return source->overview().isComplete; });
}

bool Timeline::isSettled() const
{
    return std::ranges::all_of(m_isLive ? logs() : sources(), [this](const Replay *source) {
        return source->isSettled() && (source->overview().isComplete || source == recording());
    });
}

void Timeline::setLive(bool isLive)
{
    if (std::exchange(m_isLive, isLive) == isLive)
        return;
    if (m_recording)
        m_recording->setShown(!isLive);
    alignSources();
    emit sourcesChanged();
}

void Timeline::seek(Timestamp time)
{
    seekFromStart(std::clamp(time, m_span.from, m_span.to) - m_span.from);
}

void Timeline::seekFromStart(Duration elapsed)
{
    if (m_isLive)
        return;
    m_stepJob.cancel();
    m_elapsed = elapsed;
    // A source that has ended stays where it is, but its panels may draw the playhead.
    moveSources(true);
}

void Timeline::stepRecord(Direction direction)
{
    std::vector<Search> searches;
    for (const Replay *source : sources())
        searches.push_back({source->timeOffset(), std::bind_front(findAdjacentRecord, source->log())});
    stepToNearest(searches, direction);
}

void Timeline::stepVideoFrame(Direction direction)
{
    std::vector<Search> searches;
    for (const Replay *source : sources()) {
        if (const std::optional<TimeRange> video = source->overview().videoSpan)
            searches.push_back({source->timeOffset(), std::bind_front(findAdjacentVideoFrame, source->log(), *video)});
    }
    stepToNearest(searches, direction);
}

void Timeline::stepToNearest(const std::vector<Search> &searches, Direction direction)
{
    // Beginning afresh would keep a held key from ever crossing a long stretch without video.
    if (m_stepJob.isRunning())
        return;
    const Timestamp from = position();
    m_stepJob.start(
        [searches, direction, from](const JobControl &control) {
            std::optional<Timestamp> nearest;
            for (const Search &search : searches) {
                if (const std::optional<Timestamp> found =
                        search.find(from - search.timeOffset, direction, control.stop))
                    keepNearer(nearest, *found + search.timeOffset, from, direction);
            }
            return control.stop.stop_requested() ? std::nullopt : nearest;
        },
        [this, from](std::optional<Timestamp> nearest) {
            if (nearest && position() == from)
                seek(*nearest);
        });
}

void Timeline::stepEvent(Direction direction)
{
    std::optional<Timestamp> nearest;
    for (const Replay *source : sources()) {
        if (const std::optional<Timestamp> found = source->adjacentEvent(position() - source->timeOffset(), direction))
            keepNearer(nearest, *found + source->timeOffset(), position(), direction);
    }
    seek(nearest.value_or(position()));
}

} // namespace binnacle
