#include "core/base/wall_clock.h"
#include "core/link/simulator_clock.h"
#include "tests/support/test.h"

namespace binnacle::test {

class ClockTest : public QObject {
    Q_OBJECT

    const Timestamp m_noon = fromUnixMicroseconds(1'700'000'000'000'000);

private slots:
    void theDateIsTrueAgainAfterSleep()
    {
        WallClock clock;
        QCOMPARE(clock.read(m_noon, 100s), m_noon);
        QCOMPARE(clock.read(m_noon + 8h + 5s, 105s), m_noon + 8h + 5s);
        QCOMPARE(clock.read(m_noon + 8h + 6s, 106s), m_noon + 8h + 6s);
    }

    void aSystemClockThatWobblesOrIsSetBackMovesNothing()
    {
        WallClock clock;
        QCOMPARE(clock.read(m_noon, 100s), m_noon);
        QCOMPARE(clock.read(m_noon + 1300ms, 101s), m_noon + 1s);
        QCOMPARE(clock.read(m_noon - 1h, 102s), m_noon + 2s);
    }

    void aSimulatorSkipsTheSleep()
    {
        SimulatorClock clock;
        QCOMPARE(clock.advanceTo(m_noon + 2s, Timestamp()), m_noon + 2s);
        QCOMPARE(clock.advanceTo(m_noon + 8h, m_noon + 3s), m_noon + 3s);
        QCOMPARE(clock.toReal(m_noon + 4s), m_noon + 8h + 1s);
    }
};

BINNACLE_TEST(ClockTest)

} // namespace binnacle::test

#include "clock_test.moc"
