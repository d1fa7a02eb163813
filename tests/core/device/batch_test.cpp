#include "core/device/live/device_batch.h"
#include "tests/support/test.h"

namespace binnacle::test {

class BatchTest : public QObject {
    Q_OBJECT

private slots:
    void countsWhatDoesNotFitAndThenHasRoomAgain()
    {
        BatchCollector collector;
        for (int i = 0; i < 200'007; ++i)
            collector.addEvent({});
        const DeviceBatch full = collector.take();
        QCOMPARE(full.events.size(), 200'000U);
        QCOMPARE(full.droppedCount, 7U);

        collector.addEvent({});
        const DeviceBatch next = collector.take();
        QCOMPARE(next.events.size(), 1U);
        QCOMPARE(next.droppedCount, 0U);
    }

    void keepsOnlyTheFirstOfAFloodOfTraffic()
    {
        BatchCollector collector;
        collector.subscription.wantsTraffic = true;
        for (int i = 1; i <= 600; ++i)
            collector.addTraffic({.time = Timestamp(i * 1us)});
        const DeviceBatch batch = collector.take();
        QCOMPARE(batch.traffic.size(), 500U);
        QCOMPARE(batch.traffic.back().time, Timestamp(500us));
    }
};

BINNACLE_TEST(BatchTest)

} // namespace binnacle::test

#include "batch_test.moc"
