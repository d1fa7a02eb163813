#include "core/flight/reading/batch_samples.h"
#include "core/series/xy_points.h"
#include "core/station/built_in_families.h"
#include "tests/support/test.h"

#include <cmath>
#include <numbers>

namespace binnacle::test {

class AnalysisTest : public QObject {
    Q_OBJECT

    static Series sampled(double rateHz, double lengthS, const std::function<double(double)> &valueAt)
    {
        Series series;
        for (int i = 0; i < rateHz * lengthS; ++i)
            series.append({Timestamp(fromSeconds(i / rateHz)), valueAt(i / rateHz)});
        return series;
    }

    static double tone(double frequencyHz, double timeS)
    {
        return std::sin(2 * std::numbers::pi * frequencyHz * timeS);
    }

    static Result<Spectrum> spectrumOf(const Series &series)
    {
        return Spectrum::of(SampleRuns::of(series, 1, Timestamp(), Timestamp(1h)));
    }

private slots:
    void aToneHasItsFrequencyAndHeightWhereverItFallsBetweenBins()
    {
        for (const double frequencyHz : {87.0, 87.2, 87.4, 87.65}) {
            const Spectrum spectrum = valueOf(spectrumOf(
                sampled(1000, 10, [=](double s) { return -9.8 + 2.5 * tone(frequencyHz, s) + 0.5 * tone(174, s); })));
            const std::vector<Spectrum::Peak> peaks = spectrum.peaks();
            QCOMPARE(peaks.size(), 2U);
            VERIFY_NEAR(peaks[0].frequencyHz, frequencyHz, 0.02);
            VERIFY_NEAR(peaks[0].amplitude, 2.5, 0.01);
            VERIFY_NEAR(peaks[1].amplitude, 0.5, 0.01);
            QCOMPARE(spectrum.warning(), QString());
        }
    }

    void theSpectrogramShowsWhenAToneChangesAndWhereThereIsNothing()
    {
        const Spectrum spectrum = valueOf(spectrumOf(
            sampled(1000, 30, [](double s) { return s > 10 && s < 20 ? NAN : tone(s < 15 ? 50 : 200, s); })));
        const auto loudestHz = [&spectrum](const std::vector<float> &column) {
            return double(std::ranges::max_element(column) - column.begin()) * spectrum.stepHz;
        };
        VERIFY_NEAR(loudestHz(spectrum.columns.front()), 50, 0.3);
        VERIFY_NEAR(loudestHz(spectrum.columns[spectrum.columns.size() - 2]), 200, 0.3);
        QVERIFY(spectrum.columns[spectrum.columns.size() / 2].empty());
    }

    void slowUnevenOrFewSamplesAreSaidToBe()
    {
        VERIFY_CONTAINS(valueOf(spectrumOf(sampled(25, 60, [](double s) { return tone(87, s); }))).warning(),
                        u"faster than 12.5 Hz"_s);
        Series uneven;
        for (int i = 0; i < 5000; ++i)
            uneven.append({Timestamp(i * 1ms + (i % 3) * 400us), tone(87, i / 1000.0)});
        VERIFY_CONTAINS(valueOf(spectrumOf(uneven)).warning(), u"uneven"_s);
        QVERIFY(!spectrumOf(sampled(10, 6, [](double s) { return s; })));
        QVERIFY(valueOf(spectrumOf(sampled(1000, 5, [](double) { return 3; }))).peaks().empty());
    }

    void shortRunsAreUsedOrSaidToBeLeftOut()
    {
        // A vehicle waits quietly for 20 s. In flight, its link breaks after every so many samples.
        const auto brokenEvery = [](int count) {
            return sampled(1000, 30, [count](double s) {
                return s < 20 ? 0 : std::lround(s * 1000) % count == 0 ? NAN : tone(87, s);
            });
        };
        const Spectrum whole = valueOf(spectrumOf(brokenEvery(200)));
        VERIFY_NEAR(whole.peaks().at(0).frequencyHz, 87, 0.5);
        QCOMPARE(whole.warning(), QString());
        VERIFY_CONTAINS(valueOf(spectrumOf(brokenEvery(50))).warning(), u"33 % of the samples are left out"_s);
    }

    void aBatchThatLacksAPartIsDroppedAndAFifoIsJoinedUp()
    {
        const std::vector<Number> part(32, std::int64_t{50});
        BatchSamples batches;
        for (const int number : {0, 1}) {
            batches.addRecord({Timestamp(20s),
                               "ISBH",
                               {{"TimeUS", 15e6},
                                {"N", number},
                                {"type", 1},
                                {"instance", 1},
                                {"mul", 100},
                                {"smp_cnt", 64},
                                {"SampleUS", 5e6},
                                {"smp_rate", 1000}}});
            for (const int place : {0, 1 + number, 2 + number})
                batches.addRecord(
                    {Timestamp(21s), "ISBD", {{"N", number}, {"seqno", place}, {"x", part}, {"y", part}, {"z", part}}});
        }
        const std::vector<SampleRun> &runs = batches.channels().at(u"Gyro 2 Z, batch samples"_s).runs;
        QCOMPARE(runs.size(), 1U);
        QVERIFY(runs[0].start == Timestamp(10s) && runs[0].values == std::vector<float>(64, 0.5));

        for (const int milliseconds : {10, 20, 40})
            batches.addRecord({Timestamp(milliseconds * 1ms),
                               "sensor_accel_fifo",
                               {{"dt", 1000}, {"scale", 0.1}, {"samples", 10}, {"x", part}}});
        const std::vector<SampleRun> &fifo = batches.channels().at(u"Accelerometer 1 X, batch samples"_s).runs;
        QVERIFY(fifo.size() == 2 && fifo[0].values == std::vector<float>(20, 5));
    }

    void realBatchSamplesFeelGravity()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const BatchSamples batches = BatchSamples::read(
            valueOf(Log::open(sharedPath(u"onboard/logs/arducopter_4.1_batch_imu.bin"_s), builtInFamilies())));
        const BatchSamples::Channel &down = batches.channels().at(u"Accelerometer 1 Z, batch samples"_s);
        const std::vector<float> &values = down.runs.at(0).values;
        VERIFY_NEAR(std::accumulate(values.begin(), values.end(), 0.0) / double(values.size()), -9.8, 0.5);
        VERIFY_OK(Spectrum::of({down.runs}));
    }

    void aFitUsesEveryPointThoughFewAreDrawn()
    {
        const auto amperesAt = [](double s) { return 20 + 15 * tone(0.1, s); };
        const Series millivolts = sampled(100, 200, [&](double s) { return s < 1 ? NAN : 16'800 - 30 * amperesAt(s); });
        const XyPoints points =
            XyPoints::of({sampled(100, 200, amperesAt)}, {millivolts, 0.001}, Timestamp(), Timestamp(1h));
        QCOMPARE(points.count, 19'900U);
        QVERIFY(points.drawn.size() < 200);
        VERIFY_NEAR(points.fit->slope, -0.03, 1e-9);
        VERIFY_NEAR(points.fit->intercept, 16.8, 1e-9);
    }

    void statisticsPassOverGaps()
    {
        const std::array values{100.0, 2.0, 4.0, 4.0, 4.0, std::nan(""), 5.0, 5.0, 7.0, 9.0, 100.0};
        const Series series = sampled(1, 11, [&values](double s) { return values.at(std::size_t(s)); });
        const RangeStatistics found = RangeStatistics::of(series, Timestamp(1s), Timestamp(9s)).value();
        QCOMPARE((QList{found.lowest, found.highest, found.mean, found.standardDeviation}),
                 (QList{2.0, 9.0, 5.0, 2.0}));
        QVERIFY(!RangeStatistics::of(series, Timestamp(5s), Timestamp(5s)));
    }
};

BINNACLE_TEST(AnalysisTest)

} // namespace binnacle::test

#include "analysis_test.moc"
