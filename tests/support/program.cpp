#include "tests/support/program.h"

#include <QDir>
#include <QTimer>

#include <csignal>

namespace binnacle::test {

Program::Program(const QStringList &arguments, const QString &name)
{
    m_process.start(QDir::isAbsolutePath(name) ? name : programPath(name), arguments);
    if (!m_process.waitForStarted(patienceMs))
        qFatal("%s did not start: %s", qPrintable(name), qPrintable(m_process.errorString()));
}

Program::~Program()
{
    m_process.kill();
    m_process.waitForFinished(patienceMs);
}

int Program::exitStatus()
{
    QEventLoop loop;
    QObject::connect(&m_process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot(patienceMs, &loop, &QEventLoop::quit);
    if (m_process.state() != QProcess::NotRunning)
        loop.exec();
    if (m_process.state() != QProcess::NotRunning)
        qFatal("It did not end: %s\n%s", qPrintable(m_process.arguments().join(u' ')), qPrintable(errors()));
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

void Program::signal(int number)
{
    if (m_process.processId() > 0)
        ::kill(pid_t(m_process.processId()), number);
}

QList<int> Program::childIds() const
{
    QList<int> ids;
    for (const QString &id : QDir(u"/proc"_s).entryList({u"[0-9]*"_s})) {
        QFile status(u"/proc/%1/status"_s.arg(id));
        if (status.open(QIODevice::ReadOnly)
            && status.readAll().contains("\nPPid:\t" + QByteArray::number(m_process.processId()) + '\n'))
            ids << id.toInt();
    }
    return ids;
}

QByteArray Program::output()
{
    return m_output += m_process.readAllStandardOutput();
}

QString Program::errors()
{
    return QString::fromUtf8(m_errors += m_process.readAllStandardError());
}

QString Program::firstLine()
{
    if (!QTest::qWaitFor([this] { return output().contains('\n'); }, patienceMs))
        qFatal("It printed no line: %s", qPrintable(errors()));
    return QString::fromUtf8(output().left(output().indexOf('\n')));
}

QList<QJsonObject> Program::records(const QString &topic)
{
    QList<QJsonObject> found;
    QByteArrayList lines = output().split('\n');
    lines.removeLast();
    for (const QByteArray &line : lines) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        if (record.isEmpty())
            qFatal("Not a record: %s", line.constData());
        if (topic.isEmpty() || record[u"topic"] == topic)
            found << record;
    }
    return found;
}

QByteArray cliOutput(const QStringList &arguments)
{
    Program program(arguments);
    if (program.exitStatus() != 0)
        qFatal("binnacle-cli %s: %s", qPrintable(arguments.join(u' ')), qPrintable(program.errors()));
    return program.output();
}

} // namespace binnacle::test
