#include "core/log/export/ordered_block_writer.h"

#include "core/base/text.h"

namespace binnacle {

Result<> OrderedBlockWriter::inTurn(std::size_t block, const std::function<Result<>()> &write)
{
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [this, block] { return m_turn == block || m_firstAbandoned < block || !m_outcome; });
    if (m_outcome)
        m_outcome = m_turn == block ? write() : fail(Text::tr("The log changed while it was being read"));
    ++m_turn;
    m_changed.notify_all();
    return m_outcome;
}

void OrderedBlockWriter::leave(std::size_t nextBlock, const Result<> &outcome)
{
    const std::scoped_lock lock(m_mutex);
    m_firstAbandoned = std::min(m_firstAbandoned, nextBlock);
    if (m_outcome)
        m_outcome = outcome;
    m_changed.notify_all();
}

} // namespace binnacle
