#include "app/gui/main_window.h"
#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/common/plot.h"
#include "widgets/shell/family_uis.h"

#include <QJsonArray>
#include <QPlainTextEdit>

namespace binnacle::test {

/// Release 0.1.0 wrote these files, so they must never be made again.
class ReleasedFilesTest : public QObject {
    Q_OBJECT

    static QString germanRecording() { return sourcePath(u"tests/data/recording-v1-german.mcap"_s); }

private slots:
    void settingsOpenWhole()
    {
        const Scratch folder;
        const QString released = sourcePath(u"tests/data/settings-v1.json"_s);
        Settings settings(folder.write(fileContent(released), u"settings.json"_s));
        VERIFY_OK(settings.load());
        Station station(builtInFamilies());
        MainWindow window(station, settings, builtInFamilyUis());
        window.show();
        VERIFY_OK(window.openItem(u"mavlink+sim:"_s));

        QCOMPARE(station.limits().all().size(), 1);
        QCOMPARE(station.limits().all().front().field.label(), u"ATTITUDE.roll"_s);
        QCOMPARE(station.limits().all().front().highest, 0.5);

        window.showWorkspace(u"mavlink"_s);
        QVERIFY(window.workspace().dock(u"mavlink.health"_s)->isHidden());
        QVERIFY(!window.workspace().dock(u"alerts"_s)->isHidden());
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const std::vector<Trace> &traces = window.workspace().dock(u"plots"_s)->findChild<Plot *>()->traces();
        QCOMPARE(traces.size(), 2);
        QCOMPARE(traces[1].label, u"ATTITUDE.pitch"_s);
        QVERIFY(traces[1].series);

        window.showWorkspace(u"srv1"_s);
        QVERIFY(window.workspace().dock(u"srv1.drive"_s)->isHidden());
        const QList<QPlainTextEdit *> editors =
            window.workspace().dock(u"srv1.program"_s)->findChildren<QPlainTextEdit *>();
        QCOMPARE(std::ranges::count(editors, u"PRINT 42"_s, &QPlainTextEdit::toPlainText), 1);

        // Each panel that was rebuilt from the file stores what it was given, the palette included.
        window.storeSettings();
        const QJsonDocument before = readJson(released);
        for (const QString &workspace : {u"mavlink"_s, u"srv1"_s}) {
            QCOMPARE(settings.value(u"workspaces"_s)[workspace][u"panels"].toObject(),
                     before[u"workspaces"][workspace][u"panels"].toObject());
        }
        QCOMPARE(settings.value(u"limits"_s).toArray(), before[u"limits"].toArray());
    }

    void aGermanRecordingGivesTheSameRecords()
    {
        QCOMPARE(
            cliOutput({u"export"_s, germanRecording(), u"--format=jsonl"_s, u"--topic=match"_s, u"--topic=contact"_s}),
            toByteArray(fileContent(sourcePath(u"tests/data/recording-v1-german.jsonl"_s))));
    }

    void aGermanRecordingKeepsItsEvents()
    {
        Station station(builtInFamilies());
        station.openLog(germanRecording());
        QTRY_VERIFY_WITH_TIMEOUT(station.timeline().hasData() && station.timeline().isComplete(), patienceMs);
        QStringList texts;
        for (const Session *session : station.shownSessions()) {
            for (const Event &event : session->events())
                texts << event.text();
        }
        QCOMPARE(texts.count(u"Points for Blue: 1"_s), 2);
        QCOMPARE(texts.count(u"The last entry was undone"_s), 1);
        QCOMPARE(texts.count(u"Alles stoppen"_s), 1);
    }
};

BINNACLE_TEST(ReleasedFilesTest)

} // namespace binnacle::test

#include "released_files_test.moc"
