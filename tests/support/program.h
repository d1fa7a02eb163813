#pragma once

#include "tests/support/test.h"

#include <QJsonObject>
#include <QProcess>

namespace binnacle::test {

/// How long `QTRY_..._WITH_TIMEOUT` should wait in tests that use real time, which may share a slow machine.
constexpr int patienceMs = 60'000;

/// One of our programs, running. The test's event loop goes on while it is waited for.
class Program {
public:
    /// `name` may be the whole path of a copy.
    explicit Program(const QStringList &arguments, const QString &name = u"binnacle-cli"_s);
    /// Kills it if it still runs.
    ~Program();

    /// Waits for its end. A crash gives -1.
    int exitStatus();
    void signal(int number);
    /// The process ids of its guards.
    [[nodiscard]] QList<int> childIds() const;

    /// All that it has written so far.
    [[nodiscard]] QByteArray output();
    [[nodiscard]] QString errors();
    /// Waits for it.
    [[nodiscard]] QString firstLine();
    /// The whole lines of its output as JSON, of one topic if that is given.
    [[nodiscard]] QList<QJsonObject> records(const QString &topic = {});

private:
    QProcess m_process;
    QByteArray m_output;
    QByteArray m_errors;
};

/// What `binnacle-cli` prints. Any exit status but 0 ends the test program.
QByteArray cliOutput(const QStringList &arguments);

} // namespace binnacle::test
