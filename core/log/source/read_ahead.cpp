#include "core/log/source/read_ahead.h"

namespace binnacle {

ReadAhead::ReadAhead(std::shared_ptr<const Log> log, const LogPosition &from, std::optional<TopicNames> topics)
    : m_log(std::move(log))
    , m_topics(std::move(topics))
    , m_thread([this, from](const std::stop_token &stop) { readAll(from, stop); })
{
}

void ReadAhead::readAll(LogPosition position, const std::stop_token &stop)
{
    constexpr std::size_t usualBlockLimitBytes = 2 << 20;
    std::unique_lock lock(m_mutex);
    while (!m_hasEnded) {
        // Sleeps until half the ring is free, since waking a thread costs as much as reading a block.
        // Behind an outsize block it waits altogether, so that such blocks never fill the ring.
        const bool isOutsize =
            m_readCount > m_takenCount && m_ring[(m_readCount - 1) % depth].storage.size() > usualBlockLimitBytes;
        const std::size_t mayWait = isOutsize ? 0 : m_readCount - m_takenCount == depth ? depth / 2 : depth;
        if (!m_changed.wait(lock, stop, [&] { return m_readCount - m_takenCount <= mayWait; }) || stop.stop_requested())
            return;
        LogBlock &block = m_ring[m_readCount % depth];
        lock.unlock();
        if (block.storage.capacity() > usualBlockLimitBytes)
            block = {};
        block.clear();
        const bool isRead =
            m_topics ? m_log->packets().readTopics(*m_topics, position, block) : m_log->packets().read(position, block);
        position = block.next;
        lock.lock();
        m_readCount += isRead ? 1 : 0;
        m_hasEnded = !isRead;
        m_changed.notify_all();
    }
}

bool ReadAhead::next(LogBlock &block)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this] { return m_readCount > m_takenCount || m_hasEnded; });
    if (m_readCount == m_takenCount)
        return false;
    std::swap(block, m_ring[m_takenCount++ % depth]);
    if (const std::size_t waiting = m_readCount - m_takenCount; waiting == depth / 2 || waiting == 0)
        m_changed.notify_all();
    return true;
}

} // namespace binnacle
