#include "core/log/index/log_indexer.h"

#include <utility>

namespace binnacle {

LogIndexer::LogIndexer(std::shared_ptr<const Log> log, std::optional<std::size_t> spacingBytes)
    : m_log(std::move(log))
    , m_cursor(m_log, LogCursor::Reading::Ahead)
{
    isSkimming = true;
    m_cursor.addCheckpoints(spacingBytes.value_or(m_log->isGrowing() ? Checkpoints::followingSpacingBytes
                                                                     : LogCursor::defaultSpacingBytes));
}

bool LogIndexer::step()
{
    if (m_cursor.playBlock(*this))
        return true;
    m_found.isComplete = !m_log->isGrowing();
    for (std::size_t i = 0; m_found.isComplete && i < m_openSlices.size(); ++i) {
        if (const Slice slice = std::exchange(m_openSlices[i], {}); slice.sizeBytes > 0)
            overviewOf(i).activity.append(slice.start, slice.sizeBytes);
    }
    return false;
}

LogOverview LogIndexer::takeOverview()
{
    m_found.progress = m_cursor.progress();
    m_found.devices.resize(m_log->devices().size());
    for (std::size_t i = 0; i < m_found.devices.size(); ++i)
        m_found.devices[i].lastState = m_cursor.stateAt(i, m_cursor.time());
    return std::exchange(m_found, {});
}

LogOverview LogIndexer::run()
{
    LogOverview whole;
    while (step())
        whole.append(takeOverview());
    whole.append(takeOverview());
    return whole;
}

void LogIndexer::addBlock(const LogBlock &block)
{
    m_found.remarks.insert(m_found.remarks.end(), block.remarks.begin(), block.remarks.end());
    m_found.unreadableBytes += block.unreadableBytes();
    m_isAfterDamage = m_isAfterDamage || (block.entries.empty() && block.unreadableBytes() > 0);
    for (const LogEntry &entry : block.entries) {
        if (m_lastEntryTime && (entry.at - *m_lastEntryTime >= LogOverview::shortestGap || m_isAfterDamage))
            m_found.gaps.push_back({*m_lastEntryTime, entry.at});
        m_isAfterDamage = false;
        m_lastEntryTime = entry.at;
        countActivity(entry);
    }
    if (!block.entries.empty())
        extend(m_found.span, {block.entries.front().at, block.entries.back().at});
}

void LogIndexer::countActivity(const LogEntry &entry)
{
    if (entry.device >= m_openSlices.size())
        m_openSlices.resize(entry.device + 1);
    Slice &slice = m_openSlices[entry.device];
    if (entry.at - slice.start >= Activity::slice) {
        if (slice.sizeBytes > 0)
            overviewOf(entry.device).activity.append(slice.start, slice.sizeBytes);
        else if (slice.start == Timestamp())
            overviewOf(entry.device).firstTime = entry.at;
        slice = {entry.at - entry.at.time_since_epoch() % Activity::slice, 0};
    }
    slice.sizeBytes += entry.packet.bytes.size();
}

void LogIndexer::addRecord(const Record &record)
{
    if (!record.jpeg)
        return;
    // A record keeps the time in the file, which may be out of order.
    m_lastVideoTime = std::max(m_lastVideoTime, record.time);
    extend(m_found.videoSpan, {m_lastVideoTime, m_lastVideoTime});
}

void LogIndexer::addEvent(const Event &event)
{
    overviewOf(device).events.push_back(event);
}

LogOverview::Device &LogIndexer::overviewOf(std::size_t index)
{
    if (index >= m_found.devices.size())
        m_found.devices.resize(index + 1);
    return m_found.devices[index];
}

} // namespace binnacle
