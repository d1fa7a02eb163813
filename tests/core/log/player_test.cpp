#include "core/log/replay/player.h"
#include "core/station/built_in_families.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

#include <QThread>

#include <QSignalSpy>

namespace binnacle::test {

class PlayerTest : public QObject {
    Q_OBJECT

    static constexpr Timestamp start = fromUnixMicroseconds(1'700'000'000'000'000);

    /// A heartbeat each second for a minute, half an hour of silence, and another minute.
    static Bytes logWithSilence()
    {
        Bytes log;
        for (int second = 0; second <= 1920; second += second == 60 ? 1800 : 1) {
            appendBigEndian(log, toUnixMicroseconds(start + std::chrono::seconds(second)));
            append(log, hex("FE 09 4E 01 01 00 00 00 00 00 02 03 51 04 03 1C 7F"));
        }
        return log;
    }

    Scratch m_scratch;
    SeriesRepository m_repository;
    Timeline m_timeline;

private slots:
    void init()
    {
        const std::shared_ptr<Log> log = valueOf(Log::open(m_scratch.write(logWithSilence()), builtInFamilies()));
        m_timeline.setLive(false);
        m_timeline.addLog(std::make_shared<Replay>(log, m_repository, u"log"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_timeline.isComplete(), patienceMs);
    }

    void aStepLoopsSkipsAndStopsAtTheEdges()
    {
        const TimeRange span{start, start + 100s};
        const std::vector<TimeRange> gaps{{start + 10s, start + 50s}};
        const TimeRange loop{start + 60s, start + 70s};
        QCOMPARE(PlaybackStep::from(start + 9s, 2s, span, {}, {}).position, start + 11s);
        QCOMPARE(PlaybackStep::from(start + 9s, 2s, span, {}, gaps).position, start + 50s);
        QCOMPARE(PlaybackStep::from(start + 51s, -2s, span, {}, gaps).position, start + 10s);
        QCOMPARE(PlaybackStep::from(start + 69s, 2s, span, loop, {}).position, loop.from);
        QCOMPARE(PlaybackStep::from(start + 61s, -2s, span, loop, {}).position, loop.to);
        QVERIFY(PlaybackStep::from(start + 99s, 2s, span, {}, {}).hasReachedEdge);
        QVERIFY(PlaybackStep::from(start + 1s, -2s, span, {}, {}).hasReachedEdge);
    }

    void theOutlineShowsEachHeartbeatAndTheSilence()
    {
        const Activity &activity = m_timeline.logs().at(0)->overview().devices.at(0).activity;
        for (Timestamp time = start - 1min; time < start + 33min; time += Activity::slice) {
            const Duration elapsed = time - start;
            const bool hasHeartbeat =
                elapsed % 1s == 0s && ((elapsed >= 0s && elapsed <= 1min) || (elapsed >= 31min && elapsed <= 32min));
            QCOMPARE(qRound(activity.peakBytes(time, time + 499ms)), hasHeartbeat ? 17 : 0);
        }
        QCOMPARE(activity.peakBytes(start + 61s, start + 1859s), 0.0);
        QCOMPARE(qRound(activity.peakBytes(start + 61s, start + 1860s)), 17);
    }

    void thePlayheadStaysWhereItIsDroppedInASilence()
    {
        const Replay &replay = *m_timeline.logs().at(0);
        QCOMPARE(replay.span().length(), 32min);
        QVERIFY(m_timeline.gaps() == (std::vector<TimeRange>{{start + 60s, start + 1860s}}));
        m_timeline.seek(start + 10min);
        QTRY_COMPARE_WITH_TIMEOUT(replay.sessions().at(0)->now(), start + 10min, patienceMs);
        const Session &vehicle = *replay.sessions().at(0);
        QCOMPARE(vehicle.tracker().summary(vehicle.now()).text, u"Silent for 9 min"_s);
    }

    void aStepCrossesTheSilenceUnlessASeekOvertakesIt()
    {
        m_timeline.seek(start + 10min);
        m_timeline.stepRecord(Direction::Forward);
        QTRY_COMPARE_WITH_TIMEOUT(m_timeline.position(), start + 31min, patienceMs);

        m_timeline.stepRecord(Direction::Forward);
        m_timeline.seek(start + 10s);
        const auto hasStepped = [this] {
            m_timeline.stepRecord(Direction::Backward);
            return m_timeline.position() != start + 10s;
        };
        QVERIFY(QTest::qWaitFor(hasStepped, patienceMs));
        QCOMPARE(m_timeline.position(), start + 9s);
    }

    void thePaceHoldsWhateverDrawingCosts_data()
    {
        QTest::addColumn<double>("speed");
        for (const double speed : {0.05, 1.0, 100.0, -10.0})
            QTest::addRow("%g", speed) << speed;
    }

    // Bounded by the clock readings around it, so no speed of machine can fail it.
    void thePaceHoldsWhateverDrawingCosts()
    {
        QFETCH(const double, speed);
        Player player(m_timeline);
        m_timeline.seek(start + 10min);
        player.setSpeed(std::abs(speed));
        const Timestamp before = currentTime();
        player.play(speed < 0 ? Direction::Backward : Direction::Forward);
        QThread::msleep(300); // The slow drawing.
        QTRY_VERIFY_WITH_TIMEOUT(m_timeline.position() != start + 10min, patienceMs);
        const double playedSeconds = toSeconds(m_timeline.position() - start - 10min) / speed;
        QVERIFY(playedSeconds >= 0.299);
        QVERIFY(playedSeconds <= toSeconds(currentTime() - before) + 0.001);
    }

    void aReplayRefusesCommands()
    {
        Session &vehicle = *m_timeline.logs().at(0)->sessions().at(0);
        QSignalSpy replies(&vehicle, &Session::replied);
        vehicle.submit(Command::of(u"rate"_s, u"ATTITUDE"_s, 5));
        QVERIFY(replies.wait(patienceMs));
        VERIFY_CONTAINS(errorText(replies[0][0].value<Reply>().outcome), u"A replay cannot send");
    }
};

BINNACLE_TEST(PlayerTest)

} // namespace binnacle::test

#include "player_test.moc"
