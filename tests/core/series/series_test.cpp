#include "core/series/series_cursor.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace binnacle::test {

class SeriesTest : public QObject {
    Q_OBJECT

    static Series seriesOf(const std::vector<int> &values, std::size_t capacity = Series::defaultCapacity)
    {
        Series series(capacity);
        for (std::size_t i = 0; i < values.size(); ++i)
            series.append({Timestamp(i * 1ms), double(values[i])});
        return series;
    }

private slots:
    void extentEqualsAPlainSearch()
    {
        QVERIFY(rc::check([] {
            const auto values = *rc::gen::container<std::vector<int>>(700, rc::gen::arbitrary<int>());
            const int first = *rc::gen::inRange(0, 700);
            const int end = *rc::gen::inRange(first + 1, 701);
            const Series::Extent extent = seriesOf(values).extent(first, end);
            RC_ASSERT(extent.lowest == *std::min_element(values.begin() + first, values.begin() + end));
            RC_ASSERT(extent.highest == *std::max_element(values.begin() + first, values.begin() + end));
        }));
    }

    void aSeriesMadeAtOnceEqualsOneAppendedTo()
    {
        QVERIFY(rc::check([] {
            QList<Sample> samples(*rc::gen::inRange(1, 700));
            for (Sample &sample : samples)
                sample = {Timestamp(*rc::gen::inRange(0, 1000) * 1ms), double(*rc::gen::arbitrary<int>())};
            Series atOnce(samples);
            Series appended;
            for (const Sample &sample : samples)
                appended.append(sample);
            for (const Sample &sample : samples) {
                atOnce.append(sample);
                appended.append(sample);
            }
            const std::size_t first = *rc::gen::inRange<std::size_t>(0, appended.size());
            RC_ASSERT(atOnce[first] == appended[first]);
            RC_ASSERT(atOnce.extent(first, atOnce.size()).lowest == appended.extent(first, appended.size()).lowest);
        }));
    }

    void decimationKeepsASpike()
    {
        std::vector<int> values(100'000, 1);
        values[61'234] = 99;
        const std::vector<Sample> points = seriesOf(values).decimate(Timestamp(0s), Timestamp(100s), 200);
        QVERIFY(points.size() <= 402);
        const Sample spike = *std::ranges::max_element(points, {}, &Sample::value);
        QCOMPARE(spike.value, 99.0);
        VERIFY_NEAR(toSeconds(spike.time.time_since_epoch()), 61.234, 0.5);
    }

    void aCursorFindsTheLatestValueHoweverItIsMoved()
    {
        std::vector<int> values(100);
        std::iota(values.begin(), values.end(), 0);
        const Series series = seriesOf(values);
        SeriesCursor cursor(series);
        for (const int milliseconds : {0, 1, 3, 19, 36, 90, 4, 4, 99, 98})
            QCOMPARE(cursor.recentValue(Timestamp(milliseconds * 1ms + 500us)), double(milliseconds));
        QVERIFY(std::isnan(cursor.recentValue(Timestamp(6s))) && std::isnan(cursor.recentValue(Timestamp(-1ms))));
    }

    void aLineAcrossEmptyColumnsJoinsTrueSamples()
    {
        Series series;
        for (const auto &[time, value] :
             {std::pair(1ms, 40), {2ms, 45}, {3ms, 10}, {4ms, 39}, {9001ms, 5}, {9002ms, 0}, {9003ms, 7}})
            series.append({Timestamp(time), double(value)});
        const std::vector<Sample> points = series.decimate(Timestamp(0s), Timestamp(10s), 100);
        const auto after = std::ranges::find(points, Timestamp(9001ms), &Sample::time);
        QCOMPARE(std::prev(after)->value, 39.0);
        QCOMPARE(after->value, 5.0);
    }

    void zoomedInShowsEverySampleAndItsNeighbours()
    {
        const std::vector<Sample> points = seriesOf({5, 6, 7, 8, 9, 10}).decimate(Timestamp(2ms), Timestamp(3ms), 100);
        const std::vector<Sample> expected{
            {Timestamp(1ms), 6}, {Timestamp(2ms), 7}, {Timestamp(3ms), 8}, {Timestamp(4ms), 9}};
        QCOMPARE(points, expected);
    }

    void aFullSeriesSaysWhatItDropped()
    {
        const Series series = seriesOf({0, 1, 2, 3, 4}, 4);
        QCOMPARE(series.size(), 3U);
        QCOMPARE(series.revision(), 1U);
        QCOMPARE(series.valueAt(Timestamp(1ms)), std::nullopt);
        QCOMPARE(series.valueAt(Timestamp(1s)), 4.0);
    }
};

BINNACLE_TEST(SeriesTest)

} // namespace binnacle::test

#include "series_test.moc"
