#pragma once

#include "core/log/source/log.h"

#include <condition_variable>
#include <thread>

namespace binnacle {

/// Reads and checks a log's blocks on a thread of its own, a few ahead of whoever plays them.
class ReadAhead {
public:
    ReadAhead(std::shared_ptr<const Log> log, const LogPosition &from, std::optional<TopicNames> topics);

    /// Exchanges `block` for the next. It returns false at the end of the log, even if that grows later.
    bool next(LogBlock &block);

private:
    static constexpr std::size_t depth = 8;

    void readAll(LogPosition position, const std::stop_token &stop);

    std::shared_ptr<const Log> m_log;
    std::optional<TopicNames> m_topics;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::array<LogBlock, depth> m_ring;
    std::size_t m_readCount = 0;
    std::size_t m_takenCount = 0;
    bool m_hasEnded = false;
    std::jthread m_thread;
};

} // namespace binnacle
