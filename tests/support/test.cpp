#include "tests/support/test.h"

#include "core/platform/files.h"

#include <QDir>

#include <cstdio>
#include <map>

namespace binnacle::test {

void isolate(const QString &home)
{
    for (const char *variable :
         {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("BINNACLE_TEST_PLATFORM", u"offscreen"_s).toLocal8Bit());
}

QString sourcePath(const QString &relativePath)
{
    return QDir::cleanPath(QString::fromUtf8(BINNACLE_SOURCE_FOLDER) + u'/' + relativePath);
}

QString programPath(const QString &name)
{
    return QString::fromUtf8(BINNACLE_PROGRAM_FOLDER) + u'/' + name;
}

QString sharedPath(const QString &relativePath)
{
    return qEnvironmentVariable("BINNACLE_SHARED", sourcePath(u"../shared"_s)) + u'/' + relativePath;
}

bool hasSharedData()
{
    return QFile::exists(sharedPath(u"mavlink/message_table.csv"_s));
}

Bytes fileContent(const QString &path)
{
    return valueOf(readFile(path, 1 << 30));
}

QJsonDocument readJson(const QString &path)
{
    QJsonParseError error{};
    QJsonDocument document = QJsonDocument::fromJson(toByteArray(fileContent(path)), &error);
    if (document.isNull())
        qFatal("%s: %s", qPrintable(path), qPrintable(error.errorString()));
    return document;
}

Bytes hex(std::string_view digits)
{
    return valueOf(parseHex(toQString(digits)));
}

} // namespace binnacle::test
