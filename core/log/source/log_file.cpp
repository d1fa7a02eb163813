#include "core/log/source/log_file.h"

#include "core/platform/files.h"
#include "core/platform/system_files.h"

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
    return system_files::sizeOf(m_file);
}

void LogFile::read(std::uint64_t offset, std::size_t count, Bytes &into) const
{
    into.resize(count);
    into.resize(system_files::readAt(m_file, offset, into));
}

Bytes LogFile::read(std::uint64_t offset, std::size_t count) const
{
    Bytes bytes;
    read(offset, count, bytes);
    return bytes;
}

} // namespace binnacle
