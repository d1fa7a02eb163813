#include "core/log/export/export_target.h"

#include "core/base/text.h"

#include <QDirIterator>

namespace binnacle {

QString safeFileName(const QString &text)
{
    constexpr qsizetype lengthLimit = 60;
    QString name = text.left(lengthLimit);
    for (QChar &character : name) {
        if (!character.isLetterOrNumber() && (character != u'-' || &character == name.data()))
            character = u'_';
    }
    return name.isEmpty() ? u"_"_s : name;
}

Result<ExportTarget> ExportTarget::open(const ExportRequest &request)
{
    ExportTarget target;
    target.m_path = QDir::cleanPath(request.path);
    if (!request.makesFolder()) {
        Result<OutputFile> file = OutputFile::open(request.path);
        if (!file)
            return errorOf(file);
        if (file->isTerminal() && request.format != ExportFormat::Csv && request.format != ExportFormat::JsonLines)
            return misuse(Text::tr("This format is not text. Name a file with -o, or redirect the output."));
        target.m_file = std::move(*file);
        return target;
    }
    const QFileInfo folder(target.m_path);
    if (folder.exists() && !folder.isDir())
        return fail(Text::tr("%1 is a file, and this export makes a folder").arg(request.path));
    // The draft is on the same disk, so that the files are moved into place rather than copied.
    target.m_draft =
        std::make_unique<QTemporaryDir>((folder.isDir() ? target.m_path : folder.path()) + u"/.export-XXXXXX"_s);
    if (!target.m_draft->isValid())
        return fail(Text::tr("Cannot write %1: %2").arg(request.path, target.m_draft->errorString()));
    return target;
}

Result<> ExportTarget::append(ByteView bytes, const QString &fileName)
{
    if (m_file)
        return m_file->write(bytes);
    // The file is opened anew each time, because a log may have more topics than a process may have open files.
    QFile file(m_draft->filePath(fileName));
    if (!file.open(QIODevice::Append)
        || file.write(reinterpret_cast<const char *>(bytes.data()), qint64(bytes.size())) != qint64(bytes.size())
        || !file.flush())
        return fail(Text::tr("Cannot write %1: %2").arg(m_path, qt_error_string()));
    return {};
}

Result<qsizetype> ExportTarget::commit()
{
    return m_file ? m_file->commit().map([] { return qsizetype(0); }) : commitFolder();
}

Result<qsizetype> ExportTarget::commitFolder()
{
    const qsizetype newCount = QDir(m_draft->path()).entryList(QDir::Files).size();
    if (!QDir().mkpath(m_path))
        return fail(Text::tr("Cannot write %1: %2").arg(m_path, qt_error_string()));
    for (QDirIterator drafts(m_draft->path(), QDir::Files); drafts.hasNext();) {
        QFile draft(drafts.next());
        const QString place = QDir(m_path).filePath(drafts.fileName());
        QFile::remove(place);
        if (!draft.rename(place))
            return fail(Text::tr("Cannot write %1: %2").arg(place, draft.errorString()));
    }
    return QDir(m_path).entryList(QDir::Files).size() - newCount;
}

} // namespace binnacle
