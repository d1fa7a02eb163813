#include "core/platform/spool.h"

#include "core/platform/system_files.h"

#include <utility>

namespace binnacle {

void Spool::add(ByteView bytes)
{
    constexpr std::size_t heldLimitBytes = 32 << 10;
    append(m_newest, bytes);
    if (m_newest.size() >= heldLimitBytes && !m_hasFileFailed)
        moveToFile();
}

void Spool::moveToFile()
{
    if (!m_file)
        m_file = std::make_unique<QTemporaryFile>();
    const auto size = qint64(m_newest.size());
    m_hasFileFailed = (!m_file->isOpen() && !m_file->open())
        || m_file->write(reinterpret_cast<const char *>(m_newest.data()), size) != size || !m_file->flush();
    if (m_hasFileFailed)
        return;
    m_filedBytes += size;
    m_newest.clear();
}

std::optional<Bytes> Spool::take()
{
    const Spool taken = std::exchange(*this, {});
    Bytes all(taken.m_filedBytes);
    // This bypasses Qt's buffer, which still holds whatever could not be written.
    if (!all.empty() && system_files::readAt(*taken.m_file, 0, all) != all.size())
        return std::nullopt;
    append(all, taken.m_newest);
    return all;
}

} // namespace binnacle
