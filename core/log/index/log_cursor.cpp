#include "core/log/index/log_cursor.h"

#include "core/base/text.h"
#include "core/log/source/read_ahead.h"

#include <algorithm>

namespace binnacle {

LogCursor::LogCursor(std::shared_ptr<const Log> log, Reading reading)
    : m_log(std::move(log))
    , m_reading(m_log->isGrowing() ? Reading::OnDemand : reading)
{
}

LogCursor::LogCursor(std::shared_ptr<const Log> log, TopicNames topics)
    : LogCursor(std::move(log), Reading::Ahead)
{
    m_topics = std::move(topics);
}

LogCursor::~LogCursor() = default;

void LogCursor::addCheckpoints(std::size_t spacingBytes)
{
    Q_ASSERT(!m_topics);
    m_spacingBytes = spacingBytes;
}

// This is called at the end of a block.
void LogCursor::addCheckpointIfDue()
{
    // A packet costs a tracker about as much as this many bytes do.
    constexpr std::size_t entryCostBytes = 24;
    // Larger checkpoints are spaced more widely, so that they take the same share of memory.
    constexpr std::size_t usualCheckpointBytes = 40 << 10;
    if (!m_spacingBytes)
        return;
    for (const LogEntry &entry : m_block.entries)
        m_bytesSinceCheckpoint += entry.packet.bytes.size() + entryCostBytes;
    std::size_t sizeBytes = 0;
    for (const std::unique_ptr<Tracker> &tracker : m_trackers)
        sizeBytes += tracker ? tracker->copySizeBytes() : 0;
    if (m_bytesSinceCheckpoint < *m_spacingBytes * std::max<std::size_t>(1, sizeBytes / usualCheckpointBytes))
        return;
    Checkpoint checkpoint{m_block.next};
    for (const std::unique_ptr<Tracker> &tracker : m_trackers)
        checkpoint.trackers.emplace_back(tracker ? tracker->clone() : nullptr);
    m_log->checkpoints().add(std::move(checkpoint));
    m_bytesSinceCheckpoint = 0;
}

bool LogCursor::loadBlock(LogSink &sink)
{
    addCheckpointIfDue();
    const LogPosition from = m_block.next;
    m_block.clear();
    m_nextEntry = 0;
    if (m_reading == Reading::Ahead && !m_readAhead)
        m_readAhead = std::make_unique<ReadAhead>(m_log, from, m_topics);
    if (!(m_readAhead ? m_readAhead->next(m_block) : m_log->packets().read(from, m_block))) {
        m_block.clear();
        m_block.next = from;
        return false;
    }
    sink.addBlock(m_block);
    return true;
}

Tracker *LogCursor::trackerOf(std::size_t device)
{
    if (device >= m_trackers.size()) {
        const std::vector<LogDevice> devices = m_log->devices();
        for (std::size_t i = m_trackers.size(); i < devices.size(); ++i)
            m_trackers.push_back(devices[i].firstState ? devices[i].firstState->clone() : nullptr);
    }
    return device < m_trackers.size() ? m_trackers[device].get() : nullptr;
}

void LogCursor::playLoadedEntries(Timestamp upTo, LogSink &sink)
{
    // Most logs have one device. Looking through a block for another would slow a skim by about 7 %.
    const bool isOneRun =
        !m_block.entries.empty() && m_block.entries.back().at <= upTo && m_log->packets().devices().size() == 1;
    while (m_nextEntry < m_block.entries.size() && m_block.entries[m_nextEntry].at <= upTo) {
        const std::span<const LogEntry> rest = std::span(m_block.entries).subspan(m_nextEntry);
        sink.device = rest.front().device;
        const auto endsRun = [&](const LogEntry &entry) { return entry.device != sink.device || entry.at > upTo; };
        const std::span<const LogEntry> run(rest.begin(), isOneRun ? rest.end() : std::ranges::find_if(rest, endsRun));
        m_nextEntry += run.size();
        Q_ASSERT(run.back().at >= m_time);
        m_time = run.back().at;
        if (Tracker *tracker = trackerOf(sink.device); tracker && sink.isSkimming) {
            tracker->skim(run, sink);
        } else if (tracker) {
            for (const LogEntry &entry : run)
                tracker->consume(entry.packet, sink);
        }
    }
}

void LogCursor::playTo(Timestamp time, LogSink &sink)
{
    do
        playLoadedEntries(time, sink);
    while (m_nextEntry == m_block.entries.size() && loadBlock(sink));
}

bool LogCursor::playBlock(LogSink &sink, Timestamp upTo)
{
    if (m_nextEntry == m_block.entries.size() ? !loadBlock(sink) : m_block.entries[m_nextEntry].at > upTo)
        return false;
    playLoadedEntries(upTo, sink);
    return true;
}

void LogCursor::fireDeadlines(Timestamp upTo, LogSink &sink)
{
    for (std::size_t device = 0; device < m_trackers.size(); ++device)
        std::ignore = stateAt(device, upTo, sink);
}

bool LogCursor::playAll(LogSink &sink, const std::stop_token &stop, const std::function<void(double)> &onProgress)
{
    while (playBlock(sink)) {
        if (stop.stop_requested())
            return false;
        if (onProgress)
            onProgress(progress());
    }
    fireDeadlines(m_time, sink);
    return true;
}

void LogCursor::seek(Timestamp time)
{
    const Checkpoint nearest = m_log->checkpoints().before(time);
    if (time < m_time || nearest.position.offset > m_block.next.offset)
        restore(nearest);
    LogSink discard;
    discard.isSkimming = true;
    playTo(time, discard);
}

void LogCursor::restore(const Checkpoint &checkpoint)
{
    m_readAhead.reset();
    m_trackers.clear();
    for (const std::shared_ptr<const Tracker> &tracker : checkpoint.trackers)
        m_trackers.push_back(tracker ? tracker->clone() : nullptr);
    m_block.clear();
    m_block.next = checkpoint.position;
    m_nextEntry = 0;
    m_time = checkpoint.position.time;
    m_bytesSinceCheckpoint = 0;
}

std::unique_ptr<Tracker> LogCursor::stateAt(std::size_t device, Timestamp time, LogSink &sink)
{
    const Tracker *tracker = trackerOf(device);
    if (!tracker)
        return nullptr;
    std::unique_ptr<Tracker> copy = tracker->clone();
    sink.device = device;
    copy->advance(time, sink);
    return copy;
}

std::unique_ptr<Tracker> LogCursor::stateAt(std::size_t device, Timestamp time)
{
    LogSink discard;
    return stateAt(device, time, discard);
}

std::optional<Timestamp> LogCursor::nextTime(LogSink &sink)
{
    while (m_nextEntry == m_block.entries.size()) {
        if (!loadBlock(sink))
            return std::nullopt;
    }
    return m_block.entries[m_nextEntry].at;
}

std::optional<Timestamp> LogCursor::nextTime()
{
    LogSink discard;
    return nextTime(discard);
}

QStringList LogCursor::caveats()
{
    QStringList found;
    const std::vector<LogDevice> devices = m_log->devices();
    for (std::size_t i = 0; i < devices.size(); ++i) {
        if (const Tracker *tracker = trackerOf(i))
            found << tracker->caveats();
        else
            found << Text::tr("%1 cannot be decoded: %2")
                         .arg(devices[i].settings.address.deviceName(), devices[i].problem);
    }
    return found + m_log->caveats();
}

double LogCursor::progress() const
{
    return std::min(1.0, double(m_block.next.offset) / double(std::max<std::uint64_t>(m_log->file().size(), 1)));
}

} // namespace binnacle
