#include "core/log/log_file.h"

#include "core/base/files.h"

namespace binnacle {

Result<std::shared_ptr<LogFile>> LogFile::open(const QString &path)
{
    auto file = std::make_shared<LogFile>(path);
    return openForReading(file->m_file).map([&file] { return file; });
}

LogFile::LogFile(const QString &path)
    : m_path(path)
    , m_file(path)
{
}

std::uint64_t LogFile::size() const
{
    const std::scoped_lock lock(m_mutex);
    return m_file.size();
}

void LogFile::read(std::uint64_t offset, std::size_t count, Bytes &into) const
{
    into.resize(count);
    const std::scoped_lock lock(m_mutex);
    const qint64 size =
        m_file.seek(qint64(offset)) ? m_file.read(reinterpret_cast<char *>(into.data()), qint64(count)) : 0;
    into.resize(std::max<qint64>(size, 0));
}

Bytes LogFile::read(std::uint64_t offset, std::size_t count) const
{
    Bytes bytes;
    read(offset, count, bytes);
    return bytes;
}

} // namespace binnacle
