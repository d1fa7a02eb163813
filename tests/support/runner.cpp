#include "tests/support/runner.h"

#include "tests/support/test.h"

#include <QProcess>
#include <QTemporaryFile>
#include <QXmlStreamReader>

namespace binnacle::test {

namespace {

constexpr auto testProcessVariable = "BINNACLE_IS_TEST_PROCESS";

using Registry = std::map<QString, std::unique_ptr<QObject> (*)()>;

Registry &registry()
{
    static Registry classes;
    return classes;
}

/// Holds what QtTest's XML log says. The log ends abruptly if its process crashed.
struct Transcript {
    static Transcript read(QIODevice &log)
    {
        Transcript transcript;
        QString type;
        for (QXmlStreamReader xml(&log); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"TestFunction")
                transcript.functions << xml.attributes().value(u"name"_s).toString();
            else if (xml.attributes().hasAttribute(u"type"_s))
                type = xml.attributes().value(u"type"_s).toString();
            else if (xml.name() == u"Description")
                transcript.add(type, xml.readElementText());
        }
        return transcript;
    }

    void add(const QString &type, const QString &text)
    {
        // The off-screen platform complains of everything that a window manager would have done.
        const bool isExpected = text.startsWith(u"This plugin does not support");
        if (type == u"skip")
            skipReasons << text;
        else if ((type == u"qwarn" || type == u"system" || type == u"qcritical") && !isExpected)
            warnings << functions.value(functions.size() - 1) + u"() warned: "_s + text;
    }

    QStringList functions;
    QStringList skipReasons;
    QStringList warnings;
};

QStringList testFunctionsOf(const QString &className)
{
    QProcess lister;
    lister.start(QCoreApplication::applicationFilePath(), {className, u"-functions"_s});
    lister.waitForFinished(-1);
    return QString::fromUtf8(lister.readAllStandardOutput()).remove(u"()"_s).split(u'\n', Qt::SkipEmptyParts);
}

void reportFailure(const QString &className, const QString &text)
{
    std::printf("FAIL!  : %s::%s\n", qPrintable(className), qPrintable(text));
    std::fflush(stdout);
}

bool runClass(const QString &className, const QStringList &arguments, QStringList &skipReasons)
{
    QTemporaryFile log;
    if (!log.open())
        return false;
    const int status =
        QProcess::execute(QCoreApplication::applicationFilePath(),
                          QStringList{className, u"-o"_s, u"-,txt"_s, u"-o"_s, log.fileName() + u",xml"_s} + arguments);
    const Transcript transcript = Transcript::read(log);
    skipReasons << transcript.skipReasons;
    for (const QString &warning : transcript.warnings)
        reportFailure(className, warning);
    if (status >= 0)
        return status == 0 && transcript.warnings.isEmpty();

    const QString crashed = transcript.functions.value(transcript.functions.size() - 1);
    reportFailure(className, crashed + u"() crashed"_s);
    const QStringList wanted = arguments.isEmpty() ? testFunctionsOf(className) : arguments;
    if (const qsizetype place = wanted.indexOf(crashed); place >= 0 && place + 1 < wanted.size())
        runClass(className, wanted.mid(place + 1), skipReasons);
    return false;
}

} // namespace

bool registerTest(const char *name, std::unique_ptr<QObject> (*create)())
{
    return registry().emplace(QString::fromUtf8(name), create).second;
}

bool isTestProcess()
{
    return qEnvironmentVariableIsSet(testProcessVariable);
}

int runTestClass(QStringList arguments)
{
    const QString className = arguments.takeAt(1);
    // Qt 6.4's crash handler would start a debugger.
    return QTest::qExec(registry().at(className)().get(), arguments << u"-nocrashhandler"_s) == 0 ? 0 : 1;
}

int runTests(const QStringList &arguments)
{
    qputenv(testProcessVariable, "1");
    const bool namesClass = arguments.size() > 1 && !arguments[1].startsWith(u'-');
    bool havePassed = !namesClass || registry().contains(arguments[1]);
    QStringList skipReasons;
    for (const auto &[name, create] : registry()) {
        if (!namesClass || name == arguments[1])
            havePassed = runClass(name, arguments.mid(namesClass ? 2 : 1), skipReasons) && havePassed;
    }

    QFile skipLog(qEnvironmentVariable("BINNACLE_SKIP_LOG"));
    if (!skipReasons.isEmpty() && !skipLog.fileName().isEmpty() && skipLog.open(QIODevice::Append))
        skipLog.write(skipReasons.join(u'\n').toUtf8() + '\n');
    if (!skipReasons.isEmpty() && qEnvironmentVariableIsSet("BINNACLE_FORBID_SKIPS")) {
        std::puts("A test was skipped although BINNACLE_FORBID_SKIPS is set.");
        return 1;
    }
    return havePassed ? 0 : 1;
}

} // namespace binnacle::test
