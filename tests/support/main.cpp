#include "tests/support/test.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char **argv)
{
    const QTemporaryDir home;
    binnacle::test::isolate(home.path());
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("binnacle"));
    return binnacle::test::runTests(QCoreApplication::arguments());
}
