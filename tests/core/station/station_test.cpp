#include "core/link/pty_link.h"
#include "core/log/source/log_survey.h"
#include "core/station/built_in_families.h"
#include "core/station/station.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QSignalSpy>

namespace binnacle::test {

class StationTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    std::unique_ptr<Station> m_station;

    [[nodiscard]] QStringList keptFiles() const { return QDir(m_scratch->path()).entryList(QDir::Files); }
    [[nodiscard]] Duration recordedLength() const { return m_station->timeline().span().length(); }

    [[nodiscard]] LogSurvey surveyOfKeptFile() const
    {
        return valueOf(LogSurvey::ofFile(m_scratch->path(keptFiles().value(0)), builtInFamilies(), {}));
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_station = std::make_unique<Station>(builtInFamilies());
        m_station->recording().setFolder(m_scratch->path());
        m_station->recording().setAutomatic(true);
    }

    void cleanup() { m_station.reset(); }

    void aRobotIsRecordedFromItsFirstByteToItsLast()
    {
        valueOf(m_station->connectTo(u"roomba+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        m_station->recording().addBookmark(currentTime(), u"here"_s);
        m_station.reset();
        QCOMPARE(m_scratch->names().size(), 1);
        const LogSurvey survey = surveyOfKeptFile();
        QCOMPARE(survey.addresses, QStringList{u"roomba+sim:"_s});
        VERIFY_CONTAINS(survey.notes.join(u' '), u"Bookmark: here");
        LogCursor cursor(valueOf(Log::open(m_scratch->path(keptFiles().value(0)), builtInFamilies())));
        cursor.seek(survey.span->to);
        QVERIFY(!cursor.stateAt(0, survey.span->to)->isLinkOpen());
    }

    void aDeletedRecordingRaisesAnAlertAndGoesOn()
    {
        valueOf(m_station->connectTo(u"roomba+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        const Timestamp start = m_station->timeline().span().from;
        const QString path = m_station->recording().path();
        QVERIFY(QFile::remove(path));
        QTRY_COMPARE_WITH_TIMEOUT(m_station->alerts().all().size(), 1U, patienceMs);
        VERIFY_CONTAINS(m_station->alerts().all().front().text, path + u" was deleted"_s);
        QCOMPARE(m_station->recording().errorString(), QString());
        const Timestamp noticed = currentTime();
        QTRY_VERIFY_WITH_TIMEOUT(start + recordedLength() > noticed, patienceMs);
        m_station.reset();
        QCOMPARE(surveyOfKeptFile().span->from, start);
        QVERIFY(surveyOfKeptFile().span->to > noticed);
    }

    void theDemoLeavesNothingUnlessItIsKept()
    {
        std::ignore = m_scratch->write(asBytes("left by a crash"), u".binnacle-unkept-0.mcap"_s);
        m_station->startDemo();
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        QVERIFY(keptFiles().isEmpty());
        m_station->fleet().disconnectAll();
        QTRY_COMPARE_WITH_TIMEOUT(m_scratch->names(), QStringList(), patienceMs);

        m_station->startDemo();
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        const Timestamp start = m_station->timeline().span().from;
        m_station->recording().setKept(true);
        m_station.reset();
        QCOMPARE(m_scratch->names().size(), 1);
        QCOMPARE(surveyOfKeptFile().addresses.size(), 4);
        QCOMPARE(surveyOfKeptFile().span->from, start);
    }

    void aRealRobotDoesNotDragTheDemoIntoItsRecording()
    {
        m_station->startDemo();
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        PtyLink robot;
        robot.open();
        const Timestamp connected = currentTime();
        valueOf(m_station->connectTo(u"mavlink+serial:"_s + robot.path()));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        m_station.reset();
        QVERIFY(surveyOfKeptFile().span->from > connected - 100ms);
    }

    void aReleaseNeverUndoesALaterStop()
    {
        LiveSession *robot = valueOf(m_station->connectTo(u"srv1+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(robot->status().isReady, patienceMs);
        for (int round = 0; round < 20; ++round) {
            m_station->fleet().releaseStopAll();
            m_station->fleet().stopAll();
            QSignalSpy replies(robot, &Session::replied);
            robot->submit(Command::of(u"drive"_s, 30, 30));
            QVERIFY(replies.wait(patienceMs));
            VERIFY_CONTAINS(errorText(replies[0][0].value<Reply>().outcome), u"Stop all is on");
        }
    }

    void aLinkThatNeverOpensLeavesNoFile()
    {
        const QSignalSpy closed(&m_station->recording(), &LiveRecording::fileClosed);
        valueOf(m_station->connectTo(u"roomba+serial:"_s + m_scratch->path(u"no-port"_s)));
        QTRY_COMPARE_WITH_TIMEOUT(closed.size(), 1, patienceMs);
        QCOMPARE(m_scratch->names(), QStringList());
    }

    void withRecordingOffABoundedFileServesRewinding()
    {
        m_station->recording().setAutomatic(false);
        m_station->recording().setUnkeptLimit(8000);
        const QSignalSpy closed(&m_station->recording(), &LiveRecording::fileClosed);
        const LiveSession *vehicle = valueOf(m_station->connectTo(u"mavlink+sim:"_s, {u"rate ATTITUDE 50"_s}));
        QTRY_VERIFY_WITH_TIMEOUT(!closed.isEmpty() && recordedLength() > 0s, patienceMs);
        m_station->recording().setUnkeptLimit(1 << 30);
        QCOMPARE(m_scratch->names().filter(QRegularExpression(u"mcap$"_s)).size(), 1);

        const Timestamp past = m_station->timeline().span().from;
        m_station->seek(past);
        QVERIFY(m_station->isReplaying());
        const Session *shown = m_station->shownSessions().at(0);
        QTRY_COMPARE_WITH_TIMEOUT(shown->now(), past, patienceMs);
        // What the vehicle said before this file began is known all the same.
        QCOMPARE(shown->tracker().summary(past).contact, Summary::Contact::Answering);
        const Duration length = recordedLength();
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > length, patienceMs);
        QCOMPARE(shown->now(), past);
        m_station->returnToLive();
        QCOMPARE(m_station->shownSessions().at(0), vehicle);
    }

    void aSilentVehicleAndItsReturnAreBothAlerts()
    {
        VERIFY_OK(m_station->connectTo(u"mavlink+sim:"_s,
                                       {u"wait 2"_s, u"sim fault silent"_s, u"wait 6"_s, u"sim fault silent=0"_s}));
        QTRY_COMPARE_WITH_TIMEOUT(m_station->alerts().all().size(), 2U, patienceMs);
        VERIFY_CONTAINS(m_station->alerts().all()[0].text, u"has gone silent while armed"_s);
        VERIFY_CONTAINS(m_station->alerts().all()[1].text, u"is heard again"_s);
    }

    void aFieldPlottedLateGetsItsPast()
    {
        LiveSession *roomba = valueOf(m_station->connectTo(u"roomba+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(roomba->status().isReady, patienceMs);
        const Duration length = recordedLength();
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > length + 2s, patienceMs);
        const Timestamp asked = roomba->now();
        const std::shared_ptr<const Series> voltage = roomba->series({"sensors", "voltage_mv"});
        QTRY_VERIFY_WITH_TIMEOUT(voltage->countUpTo(asked - 500ms) > 0, patienceMs);
    }

    void aPausedRewindIsToldOfSeriesAndEventsThatComeLater()
    {
        LiveSession *roomba = valueOf(m_station->connectTo(u"roomba+sim:"_s));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 3s, patienceMs);
        const Timeline &replay = m_station->timeline();
        m_station->seek(replay.span().to);
        QTRY_VERIFY_WITH_TIMEOUT(replay.isSettled(), patienceMs);
        Session *shown = m_station->shownSessions().at(0);
        const std::shared_ptr<const Series> voltage = shown->series({"sensors", "voltage_mv"});
        std::size_t pointsSeen = 0;
        Timestamp lastEventSeen;
        const QObject panel;
        connect(shown, &Session::updated, &panel, [&] {
            pointsSeen = voltage->countUpTo(shown->now());
            lastEventSeen = shown->events().empty() ? Timestamp() : shown->events().back().time;
        });
        QTRY_VERIFY_WITH_TIMEOUT(pointsSeen > 0, patienceMs);
        const Timestamp commanded = currentTime();
        roomba->submit(Command::of(u"mode"_s, u"safe"_s));
        QTRY_VERIFY_WITH_TIMEOUT(lastEventSeen > commanded, patienceMs);
    }

    void aDeviceThatIsConnectedAgainKeepsItsPlace()
    {
        valueOf(m_station->connectTo(u"roomba+sim:?model=sci"_s));
        QTRY_VERIFY_WITH_TIMEOUT(recordedLength() > 0s, patienceMs);
        const Timeline &replay = m_station->timeline();
        m_station->replace(u"roomba+sim:?model=oi"_s);
        QTRY_COMPARE_WITH_TIMEOUT(replay.recording()->allSessions().size(), 2U, patienceMs);
        const auto shownModel = [this] {
            return m_station->shownSessions().back()->settings().address.options.text(u"model"_s);
        };
        m_station->seek(replay.span().to);
        QTRY_COMPARE_WITH_TIMEOUT(shownModel(), u"oi"_s, patienceMs);
        m_station->seek(replay.span().from);
        QTRY_COMPARE_WITH_TIMEOUT(shownModel(), u"sci"_s, patienceMs);
        QCOMPARE(m_station->shownSessions().size(), 1U);
    }

    void anUnwritableFolderRaisesAnAlertAndDrivingGoesOn()
    {
        m_station->recording().setFolder(m_scratch->write({}, u"file"_s) + u"/folder"_s);
        const LiveSession *roomba =
            valueOf(m_station->connectTo(u"roomba+sim:"_s, {u"mode safe"_s, u"drive 50"_s, u"wait 60"_s}));
        QTRY_COMPARE_WITH_TIMEOUT(roomba->status().motion, Motion::Held, patienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(m_station->alerts().all().size(), 1U, patienceMs);
        VERIFY_CONTAINS(m_station->alerts().all().front().text, u"Nothing is being recorded");
    }

    void aLimitRaisesOneAlertInTheShownUnit()
    {
        const FieldReference voltage{u"roomba"_s, u"roomba"_s, {"sensors", "voltage_mv"}};
        m_station->limits().set({voltage, 100, {}});
        m_station->limits().set({{u"roomba"_s, u"roomba"_s, {"sensors", "temperature_c"}}, -50, 200});
        Station other(builtInFamilies());
        other.limits().restore(m_station->limits().toJson());
        QVERIFY(other.limits().all() == m_station->limits().all());

        LiveSession *roomba = valueOf(m_station->connectTo(u"roomba+sim:"_s));
        const std::shared_ptr<const Series> readings = roomba->series(voltage.key);
        QTRY_VERIFY_WITH_TIMEOUT(readings->size() >= 3, patienceMs);
        QCOMPARE(m_station->alerts().unseenCount(), 1U);
        VERIFY_CONTAINS(m_station->alerts().all().at(0).text, u" V, below your limit of 100 V");
    }
};

BINNACLE_TEST(StationTest)

} // namespace binnacle::test

#include "station_test.moc"
