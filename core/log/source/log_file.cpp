#include "core/log/source/log_file.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "core/platform/system_files.h"

#include <QDir>
#include <QTemporaryFile>

namespace binnacle {

Result<std::shared_ptr<LogFile>> LogFile::open(const QString &path)
{
    auto file = std::make_unique<QFile>(path);
    return openForReading(*file).map([&] { return std::make_shared<LogFile>(path, std::move(file)); });
}

Result<std::shared_ptr<LogFile>> LogFile::makeTemporary(const QString &path)
{
    auto file = std::make_unique<QTemporaryFile>();
    if (!file->open())
        return fail(Text::tr("Cannot unpack %1 into %2: %3").arg(path, QDir::tempPath(), file->errorString()));
    return std::make_shared<LogFile>(path, std::move(file));
}

LogFile::LogFile(QString path, std::unique_ptr<QFile> file)
    : m_path(std::move(path))
    , m_file(std::move(file))
{
}

Result<> LogFile::append(ByteView bytes)
{
    if (m_file->write(reinterpret_cast<const char *>(bytes.data()), qint64(bytes.size())) != qint64(bytes.size())
        || !m_file->flush())
        return fail(Text::tr("Cannot unpack %1 into %2: %3").arg(m_path, QDir::tempPath(), m_file->errorString()));
    return {};
}

std::uint64_t LogFile::size() const
{
    return system_files::sizeOf(*m_file);
}

void LogFile::read(std::uint64_t offset, std::size_t count, Bytes &into) const
{
    into.resize(count);
    into.resize(system_files::readAt(*m_file, offset, into));
}

Bytes LogFile::read(std::uint64_t offset, std::size_t count) const
{
    Bytes bytes;
    read(offset, count, bytes);
    return bytes;
}

} // namespace binnacle
