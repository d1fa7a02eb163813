#include "tests/support/runner.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    binnacle::test::isolate(home.path());
    if (!binnacle::test::isTestProcess()) {
        const QCoreApplication application(argc, argv);
        return binnacle::test::runTests(QCoreApplication::arguments());
    }
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("binnacle"));
    return binnacle::test::runTestClass(QCoreApplication::arguments());
}
