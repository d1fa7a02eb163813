#pragma once

#include "core/base/result.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace binnacle {

/// Lets two passes over one log take its blocks by turns, and write them in order.
class OrderedBlockWriter {
public:
    static constexpr std::size_t runnerCount = 2;

    /// Waits until every earlier block has been written. Fails if the other runner gave up before that.
    Result<> inTurn(std::size_t block, const std::function<Result<>()> &write);
    /// A runner has ended, for whatever reason, and will not write `nextBlock` or any after it.
    void leave(std::size_t nextBlock, const Result<> &outcome);

private:
    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_turn = 0;
    std::size_t m_firstAbandoned = std::numeric_limits<std::size_t>::max();
    Result<> m_outcome;
};

} // namespace binnacle
