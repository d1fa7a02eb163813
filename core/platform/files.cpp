#include "core/platform/files.h"

#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QSaveFile>

#include <unistd.h>

namespace binnacle {

Result<> openForReading(QFile &file)
{
    const QFileInfo info(file.fileName());
    if (!info.exists())
        return fail(Text::tr("%1 does not exist").arg(file.fileName()));
    if (info.isDir())
        return fail(Text::tr("%1 is a folder, not a file").arg(file.fileName()));
    if (!info.isFile())
        return fail(Text::tr("%1 is a device or a pipe, not a file").arg(file.fileName()));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return fail(Text::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
    return {};
}

Result<Bytes> readFile(const QString &path, qint64 limitBytes)
{
    QFile file(path);
    if (const Result<> opened = openForReading(file); !opened)
        return errorOf(opened);
    if (file.size() > limitBytes) {
        const QLocale locale;
        return fail(Text::tr("%1 is too large: %2, and the limit is %3")
                        .arg(path, locale.formattedDataSize(file.size()), locale.formattedDataSize(limitBytes)));
    }
    const QByteArray content = file.readAll();
    if (file.error() != QFile::NoError)
        return fail(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    return toBytes(viewOf(content));
}

QString freePath(const QString &path)
{
    const QFileInfo wanted(path);
    QString candidate = path;
    for (int number = 2; QFileInfo::exists(candidate); ++number)
        candidate =
            u"%1/%2-%3.%4"_s.arg(wanted.path(), wanted.completeBaseName(), QString::number(number), wanted.suffix());
    return candidate;
}

QByteArray readResource(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s is not compiled in", qPrintable(path));
    return file.readAll();
}

Result<QString> readTextFile(const QString &path, qint64 limitBytes)
{
    Result<QString> text = readFile(path, limitBytes).map(decodeTextFile);
    return text && text->contains(QChar::Null) ? fail(Text::tr("%1 is not a text file").arg(path)) : text;
}

Result<> writeFile(const QString &path, ByteView content)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(toByteArray(content)) < 0 || !file.commit())
        return fail(Text::tr("Cannot write %1: %2").arg(path, file.errorString()));
    return {};
}

bool isErrorOutputTerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

} // namespace binnacle
