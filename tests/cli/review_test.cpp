#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "tests/support/scripted_flight.h"

#include <QJsonArray>

namespace binnacle::test {

class ReviewCommandTest : public QObject {
    Q_OBJECT

    static void shake(FlightMoment &now)
    {
        now.vibration = now.within(20, 30) ? 85 : 10;
        now.text = now.at(2) ? "PreArm: <script>\x1B[2J" : "";
    }

    static QString pageAt(const QString &path) { return QString::fromUtf8(toByteArray(fileContent(path))); }

private slots:
    void jsonHasTheFindingWithItsEvidence()
    {
        const Scratch scratch;
        const QString path = scratch.write(scriptedFlight(FlightFormat::DataFlash, shake), u"a.bin"_s);
        Program review({u"review"_s, path, u"--json"_s});
        QCOMPARE(review.exitStatus(), 3);
        const QJsonObject log = review.records().at(0);
        QCOMPARE(log[u"file"], path);
        QCOMPARE(log[u"format"], u"dataflash"_s);
        QCOMPARE(log[u"duration_s"], 73);
        QVERIFY(log[u"start_time_us"].isNull());
        const QJsonValue vehicle = log[u"vehicles"][0];
        QCOMPARE(vehicle[u"name"], u"ArduCopter"_s);
        QCOMPARE(vehicle[u"firmware"], u"4.5.7"_s);
        QCOMPARE(vehicle[u"flights"][0][u"from_s"], 7);
        const QJsonValue finding = vehicle[u"findings"][0];
        QCOMPARE(finding[u"check"], u"vibration"_s);
        QCOMPARE(finding[u"severity"], u"fault"_s);
        QCOMPARE(finding[u"in_flight"], true);
        QCOMPARE(finding[u"from_s"], 20);
        QCOMPARE(finding[u"to_s"], 50);
        QCOMPARE(finding[u"evidence"][0][u"value"], 85);
        QCOMPARE(finding[u"evidence"][0][u"limit"], 60);
    }

    void aBadFileDoesNotStopTheRest()
    {
        const Scratch scratch;
        QDir(scratch.path()).mkpath(u"logs/deeper"_s);
        const QString bad = scratch.write(asBytes("no log"), u"logs/a.tlog"_s);
        const QString sound = scratch.write(scriptedFlight(FlightFormat::ULog), u"logs/deeper/b.ULG"_s);
        std::ignore = scratch.write(asBytes("passed over"), u"logs/notes.txt"_s);
        Program first({u"review"_s, scratch.path(u"logs"_s)});
        QCOMPARE(first.exitStatus(), 1);
        QCOMPARE(QString::fromUtf8(first.output()).simplified(),
                 u"Unreadable – %1 No fault 01:01 %2"_s.arg(bad, sound));
        VERIFY_CONTAINS(first.errors(), bad);

        const QString shaken = scratch.write(scriptedFlight(FlightFormat::Tlog, shake), u"b.ULG"_s);
        Program second(
            {u"review"_s, scratch.path(u"logs"_s), shaken, u"--html"_s, scratch.path(u"out"_s), u"--json"_s});
        QCOMPARE(second.exitStatus(), 3);
        QCOMPARE(second.records().size(), 3);
        QCOMPARE(scratch.names(u"out"_s), QStringList({u"b.ULG-2.html"_s, u"b.ULG.html"_s, u"index.html"_s}));
        const QString index = pageAt(scratch.path(u"out/index.html"_s));
        VERIFY_CONTAINS(index, u"href=\"b.ULG-2.html\""_s);
        QVERIFY(!index.contains(scratch.path()));
        QCOMPARE(Program({u"review"_s, sound}).exitStatus(), 0);
    }

    void thePageIsSelfContainedAndCanLeaveOutTheLocation()
    {
        const Scratch scratch;
        const QString log = scratch.write(scriptedFlight(FlightFormat::Tlog, shake), u"a.tlog"_s);
        const QString path = scratch.path(u"a.html"_s);
        Program review({u"review"_s, log, u"--html"_s, path});
        QCOMPARE(review.exitStatus(), 3);
        QVERIFY(!review.output().contains('\x1B'));
        const QString page = pageAt(path);
        for (const QString &part :
             {u"85 m/s², limit 60 m/s²"_s, u"&lt;script&gt;"_s, u"latitude 47.000000°"_s, u"<svg"_s, u"Loiter"_s})
            VERIFY_CONTAINS(page, part);
        QVERIFY(!page.contains(u"<script") && !page.contains(u"src=") && !page.contains(u"http:")
                && !page.contains(u"https:"));

        QCOMPARE(Program({u"review"_s, log, u"--html"_s, path}).exitStatus(), 1);
        QCOMPARE(Program({u"review"_s, log, u"--html"_s, log, u"--force"_s}).exitStatus(), 1);
        QCOMPARE(Program({u"review"_s, log, u"--html"_s, path, u"--force"_s, u"--no-location"_s}).exitStatus(), 3);
        QVERIFY(!pageAt(path).contains(u"47.0000") && !pageAt(path).contains(u"North is up"));
    }

    void healthPointsToAFaultThatTheSensorBitsMiss()
    {
        const Scratch scratch;
        const QByteArray sound = cliOutput({u"health"_s, scratch.write(scriptedFlight(FlightFormat::Tlog))});
        QVERIFY(sound.startsWith("Every enabled sensor was healthy throughout.\n"));
        const QString shaken =
            QString::fromUtf8(cliOutput({u"health"_s, scratch.write(scriptedFlight(FlightFormat::Tlog, shake))}));
        QVERIFY(!shaken.contains(u"healthy throughout"));
        VERIFY_CONTAINS(shaken.section(u'\n', 0, 0), u"binnacle-cli review"_s);
    }
};

BINNACLE_TEST(ReviewCommandTest)

} // namespace binnacle::test

#include "review_test.moc"
