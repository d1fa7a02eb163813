#include "tests/support/test.h"

#include "core/platform/files.h"

#include <QDir>

#include <cstdio>
#include <map>

namespace binnacle::test {

namespace {

std::map<std::string, std::unique_ptr<QObject> (*)()> &registry()
{
    static std::map<std::string, std::unique_ptr<QObject> (*)()> tests;
    return tests;
}

bool hasSkipped = false;

} // namespace

void isolate(const QString &home)
{
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.toLocal8Bit());
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("BINNACLE_TEST_PLATFORM", u"offscreen"_s).toLocal8Bit());
}

int runTests(QStringList arguments)
{
    QString onlyClass;
    if (arguments.size() > 1 && !arguments[1].startsWith(u'-'))
        onlyClass = arguments.takeAt(1);
    // From the second class on, Qt 6.4's handler answers an abort by printing stack traces for ever.
    arguments << u"-nocrashhandler"_s;
    int failures = 0;
    int classesRun = 0;
    for (const auto &[name, create] : registry()) {
        if (!onlyClass.isEmpty() && onlyClass != toQString(name))
            continue;
        failures += QTest::qExec(create().get(), arguments);
        ++classesRun;
    }
    if (hasSkipped && qEnvironmentVariableIsSet("BINNACLE_FORBID_SKIPS")) {
        std::puts("A test was skipped although BINNACLE_FORBID_SKIPS is set.");
        return 1;
    }
    return failures > 0 || classesRun == 0 ? 1 : 0;
}

bool registerTest(const char *name, std::unique_ptr<QObject> (*create)())
{
    return registry().emplace(name, create).second;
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

void noteSkip()
{
    hasSkipped = true;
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
