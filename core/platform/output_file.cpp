#include "core/platform/output_file.h"

#include "core/base/text.h"
#include "core/platform/system_files.h"

#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <cstdio>

namespace binnacle {

Result<OutputFile> OutputFile::open(const QString &path)
{
    constexpr auto mode = QIODevice::WriteOnly | QIODevice::Unbuffered;
    const QFileInfo info(path);
    if (info.isDir())
        return fail(Text::tr("%1 is a folder, not a file").arg(path));
    OutputFile output;
    output.m_name = path.isEmpty() ? Text::tr("standard output") : path;
    if (path.isEmpty()) {
        auto standardOutput = std::make_unique<QFile>();
        standardOutput->open(fileno(stdout), mode);
        output.m_file = std::move(standardOutput);
    } else {
        if (info.exists() && !info.isFile())
            output.m_file = std::make_unique<QFile>(path);
        else
            output.m_file = std::make_unique<QSaveFile>(path);
        output.m_file->open(mode);
    }
    if (!output.m_file->isOpen())
        return errorOf(output.failure());
    return output;
}

Result<> OutputFile::write(ByteView bytes)
{
    errno = 0;
    if (bytes.empty()
        || m_file->write(reinterpret_cast<const char *>(bytes.data()), qint64(bytes.size())) == qint64(bytes.size()))
        return {};
    m_hasReaderLeft = errno == EPIPE;
    // Qt takes a write that the disk cut short for a success.
    if (m_file->error() == QFile::NoError)
        return fail(Text::tr("Cannot write %1: %2").arg(m_name, qt_error_string()));
    return failure();
}

Result<> OutputFile::commit()
{
    auto *pending = qobject_cast<QSaveFile *>(m_file.get());
    return !pending || pending->commit() ? Result<>() : failure();
}

bool OutputFile::isTerminal() const
{
    return system_files::isTerminal(*m_file);
}

Result<> OutputFile::failure() const
{
    return fail(Text::tr("Cannot write %1: %2").arg(m_name, m_file->errorString()));
}

} // namespace binnacle
