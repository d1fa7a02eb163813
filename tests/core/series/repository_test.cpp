#include "core/series/field_unit.h"
#include "core/series/series_repository.h"
#include "tests/support/program.h"

#include <QThread>

#include <atomic>
#include <numbers>

namespace binnacle::test {

class SeriesRepositoryTest : public QObject {
    Q_OBJECT

    static DeviceSeriesKey keyOf(const char *field) { return {0, {"topic", field}}; }

    /// Each series has 1,000 samples, and so takes about 19 kB.
    SeriesRepository::Loader countingLoader()
    {
        m_passCount = 0;
        return [this](const std::vector<DeviceSeriesKey> &keys, const std::stop_token & /*stop*/) {
            ++m_passCount;
            std::map<DeviceSeriesKey, Series> built;
            for (const DeviceSeriesKey &key : keys) {
                for (int i = 0; i < 1000; ++i)
                    built[key].append({Timestamp(i * 1s), double(i)});
            }
            return built;
        };
    }

    std::atomic_int m_passCount = 0;

private slots:
    void whatIsAskedForTogetherCostsOnePassAndIsKept()
    {
        SeriesRepository repository;
        const auto source = repository.addSource(countingLoader());
        std::shared_ptr<const Series> one = repository.series(source, keyOf("a"));
        const std::shared_ptr<const Series> other = repository.series(source, keyOf("b"));
        QVERIFY(one->isLoading() && other->isLoading());
        const std::uint64_t revision = one->revision();
        QTRY_VERIFY_WITH_TIMEOUT(!one->isLoading(), patienceMs);
        QVERIFY(!other->isLoading() && one->revision() != revision);
        one.reset();
        QCOMPARE(repository.series(source, keyOf("a"))->size(), 1000U);
        QCOMPARE(m_passCount, 1);
    }

    void aLaterRequestDoesNotWaitForALongPass()
    {
        SeriesRepository repository;
        const auto source = repository.addSource(
            [count = countingLoader()](const std::vector<DeviceSeriesKey> &keys, const std::stop_token &stop) {
                auto built = count(keys, stop);
                while (keys.front() == keyOf("endless") && !stop.stop_requested())
                    QThread::msleep(1);
                return built;
            });
        const std::shared_ptr<const Series> endless = repository.series(source, keyOf("endless"));
        QTRY_COMPARE_WITH_TIMEOUT(m_passCount, 1, patienceMs);
        const std::shared_ptr<const Series> quick = repository.series(source, keyOf("quick"));
        QTRY_COMPARE_WITH_TIMEOUT(quick->size(), 1000U, patienceMs);
        QVERIFY(endless->isLoading() && !repository.isIdle());
    }

    void whatTheUserPlotsGoesBeforeTheRest()
    {
        SeriesRepository repository;
        const auto source = repository.addSource(countingLoader());
        repository.setOnlyUrgent(source, true);
        const std::shared_ptr<const Series> other = repository.series(source, keyOf("other"));
        std::ignore = repository.series(source, keyOf("plotted"));
        const auto plotted = repository.series(source, keyOf("plotted"), SeriesRepository::Priority::Urgent);
        QVERIFY(repository.hasUrgentWork(source));
        QTRY_COMPARE_WITH_TIMEOUT(plotted->size(), 1000U, patienceMs);
        QVERIFY(other->isLoading() && !repository.hasUrgentWork(source) && !repository.isIdle());
        repository.setOnlyUrgent(source, false);
        QTRY_COMPARE_WITH_TIMEOUT(other->size(), 1000U, patienceMs);
    }

    void pastItsBudgetItDropsWhatWasUsedLongestAgo()
    {
        SeriesRepository repository(65'000);
        const auto source = repository.addSource(countingLoader());
        const std::shared_ptr<const Series> held = repository.series(source, keyOf("held"));
        for (const char *field : {"a", "b", "a", "c"}) {
            std::ignore = repository.series(source, keyOf(field));
            QTRY_VERIFY_WITH_TIMEOUT(repository.isIdle(), patienceMs);
        }
        QCOMPARE(repository.series(source, keyOf("held")), held);
        QVERIFY(!repository.series(source, keyOf("a"))->isLoading());
        QVERIFY(!repository.series(source, keyOf("c"))->isLoading());
        QVERIFY(repository.series(source, keyOf("b"))->isLoading());
    }

    void aLiveSeriesGetsItsHistoryAndKeepsWhatCameSince()
    {
        SeriesRepository repository;
        const auto source = repository.addSource(countingLoader());
        const auto live = std::make_shared<Series>();
        repository.loadHistory(source, keyOf("a"), live);
        live->append({Timestamp(999s), 999});
        live->append({Timestamp(1000s), 1000});
        QTRY_VERIFY_WITH_TIMEOUT(!live->isLoading(), patienceMs);
        QCOMPARE(live->size(), 1001U);

        repository.loadHistory(source, keyOf("a"), live);
        repository.removeSource(source);
        QVERIFY(!live->isLoading() && live->size() == 1001U);
    }

    void unitsOfOneDimensionShareAnAxis()
    {
        const FieldUnit radians{u"rad"_s};
        QVERIFY(radians.canShareAxisWith({u"°"_s, 0.01}) && !radians.canShareAxisWith({u"rad/s"_s}));
        QCOMPARE(radians.inCommonUnit().scale * std::numbers::pi, 180.0);
        QCOMPARE((FieldUnit{u"mA"_s, 10}).inCommonUnit(), (FieldUnit{u"A"_s, 0.01}));
        QVERIFY(!FieldUnit{u"rpm"_s}.canShareAxisWith({u"%"_s}));
    }
};

BINNACLE_TEST(SeriesRepositoryTest)

} // namespace binnacle::test

#include "repository_test.moc"
