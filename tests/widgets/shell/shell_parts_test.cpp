#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/program.h"
#include "widgets/common/typed_number.h"
#include "widgets/panels/console/console_panel.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/timeline/timeline_track.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopeGuard>

namespace binnacle::test {

class ShellPartsTest : public QObject {
    Q_OBJECT

private slots:
    void aTypedNumberTakesTheLocalesCommaOrAPoint()
    {
        const QScopeGuard restore([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(u"de_DE"_s));
        QCOMPARE(valueOf(parseTypedNumber(u" -12,5 "_s)), -12.5);
        QCOMPARE(valueOf(parseTypedNumber(u"1.500"_s)), 1.5);
        QCOMPARE(valueOf(parseTypedNumber({})), std::nullopt);
        VERIFY_CONTAINS(errorText(parseTypedNumber(u"nan"_s)), u"like 12,5");
        QLocale::setDefault(QLocale(u"en_US"_s));
        QVERIFY(!parseTypedNumber(u"1,500"_s));
    }

    void shortcutsCanBeExchangedButNotTakenFromTheRobots()
    {
        QWidget window;
        ActionRegistry actions(&window);
        QAction *first = actions.add({u"first"_s, u"&First…"_s, u"Ctrl+1"_s}, [] {});
        QAction *second = actions.add({u"second"_s, u"Second"_s, u"Ctrl+2"_s}, [] {});
        VERIFY_CONTAINS(errorText(actions.setShortcut(*second, first->shortcut())), u"belongs to \"First\"");
        for (const Qt::Key key : {Qt::Key_F12, Qt::Key_Space, Qt::Key_W, Qt::Key_Up})
            VERIFY_CONTAINS(errorText(actions.setShortcut(*second, key)), u"stopping and driving");

        const QJsonObject exchanged{{u"first"_s, u"Ctrl+2"_s}, {u"second"_s, u"Ctrl+1"_s}};
        actions.restoreShortcuts(exchanged);
        QCOMPARE(actions.changedShortcuts(), exchanged);
        QCOMPARE(first->toolTip(), u"First (Ctrl+2)"_s);
        actions.restoreShortcuts({});
        QCOMPARE(first->toolTip(), u"First (Ctrl+1)"_s);
    }

    void theConsoleCompletesRemembersAndDecodesBothDirections()
    {
        Station station(builtInFamilies());
        LiveSession *roomba = valueOf(station.connectTo(u"roomba+sim:?model=sci"_s));
        ConsolePanel console;
        console.bind(roomba);
        console.show();
        QTRY_VERIFY_WITH_TIMEOUT(roomba->status().isReady, patienceMs);
        console.findChild<QCheckBox *>()->click();
        auto *input = console.findChild<QLineEdit *>();
        console.activateWindow();
        input->setFocus();
        QTRY_VERIFY_WITH_TIMEOUT(input->hasFocus(), patienceMs);
        QTest::keyClicks(input, u"mode s"_s);
        QCOMPARE(input->text(), u"mode safe"_s);
        QTest::keyClick(input, Qt::Key_Return);
        const auto shows = [&console](const QString &pattern) {
            return console.findChild<QPlainTextEdit *>()->toPlainText().contains(QRegularExpression(pattern));
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            shows(u"→ 82 +\\w"_s) && shows(u"← [0-9A-F]{2}"_s) && shows(u"= sensors .*bump_left=false"_s), patienceMs);
        QTest::keyClick(input, Qt::Key_Up);
        QCOMPARE(input->text(), u"mode safe"_s);
    }
};

BINNACLE_TEST(ShellPartsTest)

} // namespace binnacle::test

#include "shell_parts_test.moc"
