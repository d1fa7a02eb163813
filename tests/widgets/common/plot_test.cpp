#include "tests/support/test.h"
#include "widgets/common/painting.h"
#include "widgets/common/plot.h"
#include "widgets/common/theme.h"
#include "widgets/panels/plots/plot_csv.h"
#include "widgets/panels/plots/plot_range.h"

#include <cmath>

namespace binnacle::test {

namespace {

constexpr Timestamp plotStart(1'700'000'000s);

Trace traceEvery(Duration step, int count, const std::function<double(int)> &valueAt, const FieldUnit &unit = {})
{
    auto series = std::make_shared<Series>();
    for (int i = 0; i < count; ++i)
        series->append({plotStart + i * step, valueAt(i)});
    return {u"x"_s, series, unit};
}

QList<QList<QPointF>> linesDrawn(const Trace &trace, Duration from, Duration to)
{
    Plot plot;
    plot.resize(600, 200);
    plot.setTraces({trace});
    plot.draw({plotStart + from, plotStart + to, plotStart, plotStart});
    return plot.drawnLines(0);
}

} // namespace

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void whatRoundingLeavesOfZeroIsShownAsZero()
    {
        QCOMPARE(formatDigits(0.1 + 0.2 - 0.3, 4), u"0"_s);
        QCOMPARE(formatDigits(0.00012341, 4), u"0.0001234"_s);
    }

    void aSpikeSurvivesFromTheWholeLogDownToSingleSamples()
    {
        const Trace trace =
            traceEvery(10ms, 200'000, [](int i) { return i == 123'457 ? 9000 : 1000; }, {u"V"_s, 0.001});
        const QList<QPointF> whole = linesDrawn(trace, 0s, 2000s).at(0);
        QVERIFY(whole.size() < 1300);
        QCOMPARE(std::ranges::max(whole, {}, &QPointF::y).y(), 9.0);
        QCOMPARE(linesDrawn(trace, 1234565ms, 1234575ms).at(0),
                 (QList<QPointF>{{1234.56, 1}, {1234.57, 9}, {1234.58, 1}}));
    }

    void theGridSpansThePlotAreaAfterEveryResize()
    {
        Plot plot;
        plot.setTraces({traceEvery(1s, 11, [](int i) { return i; })});
        plot.draw({plotStart, plotStart + 10s, plotStart, plotStart - 1s});
        plot.show();
        const auto gridEnd = [&plot] {
            const QImage image = plot.grab().toImage();
            int rightmost = 0;
            for (int y = 0; y < image.height(); ++y) {
                int length = 0;
                for (int x = 0; x < image.width(); ++x) {
                    length = image.pixelColor(x, y) == theme::color(theme::Role::Canvas) ? 0 : length + 1;
                    rightmost = length > 150 ? std::max(rightmost, x) : rightmost;
                }
            }
            return rightmost;
        };
        for (const int gutter : {20, 90, 30}) {
            for (const int width : {600, 640, 400}) {
                plot.resize(width, 200);
                QCoreApplication::processEvents();
                plot.setLeastGutters({0, gutter + width / 40.0});
                QTRY_VERIFY(std::abs(gridEnd() - plot.axis().xOf(plotStart + 10s)) <= 2);
            }
        }
    }

    void aLineIsDrawnWhereTheAxesSayAfterEveryResize()
    {
        Plot plot;
        plot.setTraces({{}, traceEvery(1s, 11, [](int i) { return i < 4 ? 0.08 : 2.5; })});
        plot.draw({plotStart, plotStart + 10s, plotStart, plotStart + 2s});
        plot.show();
        // Returns the first row of a column, below the legend, that has much of the colour.
        const auto rowOf = [&plot](Duration time, const QColor &wanted) {
            const QImage image = plot.grab().toImage();
            for (int y = int(plot.lineArea().top()); y < image.height(); ++y) {
                const QColor found = image.pixelColor(int(plot.axis().xOf(plotStart + time)), y);
                if (found == wanted
                    || (wanted.saturation() > 60 && std::abs(found.hue() - wanted.hue()) < 10
                        && found.saturation() > 60))
                    return double(y);
            }
            return -1.0;
        };
        for (const QSize size : {QSize(600, 200), {640, 420}, {400, 150}, {640, 420}, {600, 200}}) {
            plot.resize(size);
            plot.setLeastGutters({size.height() / 4.0, 0});
            QTRY_VERIFY(std::abs(rowOf(1500ms, theme::seriesColor(1)) - plot.scale(false).yOf(0.08, plot.lineArea()))
                        <= 1.5);
            QVERIFY(std::abs(rowOf(9500ms, theme::seriesColor(1)) - plot.scale(false).yOf(2.5, plot.lineArea()))
                    <= 1.5);
            QVERIFY(std::abs(rowOf(3500ms, theme::seriesColor(1)) - plot.scale(false).yOf(1.29, plot.lineArea())) <= 6);
            QCOMPARE(rowOf(10200ms, theme::seriesColor(1)), -1.0);
            QCOMPARE(rowOf(2s, theme::color(theme::Role::Text)), plot.lineArea().top());
        }
    }

    void noTickIsANegativeZero()
    {
        const ValueScale scale = ValueScale::around({-0.29, 0.29}, 6, u"V"_s);
        QStringList labels;
        for (const double tick : scale.ticks())
            labels << scale.labelOf(tick);
        QCOMPARE(labels.join(u'|'), u"-0.3 V|-0.2 V|-0.1 V|0.0 V|0.1 V|0.2 V|0.3 V"_s);
    }

    void invalidValuesLeaveGapsOfWhichTheWidestAlwaysShow()
    {
        const auto lines = linesDrawn(traceEvery(1s, 10, [](int i) { return i == 4 ? NAN : 1; }), 0s, 10s);
        QCOMPARE(lines.size(), 2);
        QCOMPARE(lines[0].last().x(), 3.0);
        QCOMPARE(lines[1].first().x(), 5.0);

        const auto many = linesDrawn(
            traceEvery(1s, 400, [](int i) { return i % 3 == 2 || (i > 350 && i < 396) ? NAN : 1; }), 0s, 400s);
        QCOMPARE(many.last().first().x(), 396.0);
    }

    void aSteadyStreamThatFallsSilentIsNotBridged()
    {
        const auto withSamplesAt = [](std::initializer_list<int> seconds) {
            auto series = std::make_shared<Series>();
            for (const int second : seconds)
                series->append({plotStart + second * 1s, 1});
            return Trace{u"x"_s, series};
        };
        QCOMPARE(linesDrawn(withSamplesAt({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 90, 91}), 0s, 100s).size(), 2);
        QCOMPARE(linesDrawn(withSamplesAt({0, 1, 9, 11, 30, 31, 40, 55, 56, 60, 90}), 0s, 100s).size(), 1);
    }

    void longLabelsGetTheRoomThatTheyNeed()
    {
        Plot plot;
        plot.resize(600, 200);
        const auto leftEdgeFor = [&plot](double scale) {
            plot.setTraces({traceEvery(1s, 10, [](int i) { return -1'224'000'000 + i; }, {u"°"_s, scale})});
            plot.draw({plotStart, plotStart + 10s, plotStart, plotStart});
            return plot.axis().left;
        };
        QVERIFY(leftEdgeFor(1e-7) > leftEdgeFor(0) + 15);
    }

    void zoomingKeepsItsAnchorAndPanningKeepsTheDataInView()
    {
        const PlotRange::Clock clock{{plotStart, plotStart + 100s}, plotStart + 100s};
        PlotRange range;
        const auto shownSeconds = [&] {
            const PlotView view = range.view(clock);
            return std::pair(toSeconds(view.from - plotStart), toSeconds(view.to - plotStart));
        };
        range.zoomAbout(plotStart + 50s, 2, clock);
        QCOMPARE(shownSeconds(), std::pair(70.0, 100.0));

        range.setMode(PlotRange::Mode::Whole);
        range.zoomAbout(plotStart + 20s, 2, clock);
        QCOMPARE(shownSeconds(), std::pair(10.0, 60.0));
        range.pan(1h, clock);
        QCOMPARE(shownSeconds(), std::pair(75.0, 125.0));
        range.zoomAbout(plotStart + 80s, 0.25, clock);
        QCOMPARE(range.mode(), PlotRange::Mode::Whole);
    }

    void csvHoldsEverySampleInViewInRealUnits()
    {
        const Trace volts = traceEvery(1s, 5, [](int i) { return i == 2 ? NAN : 12600; }, {u"V"_s, 1e-3});
        Trace degrees = traceEvery(1500ms, 5, [](int) { return 5'418'000; }, {u"°"_s, 1e-5});
        degrees.label = u"=a,b"_s;
        QCOMPARE(toQString(tracesAsCsv({volts, degrees, {u"away"_s}}, plotStart + 1s, plotStart + 3s)),
                 u"time_us,x (V),\"'=a,b (°)\",away\n"
                 u"1700000001000000,12.6,,\n"
                 u"1700000001500000,,54.18,\n"
                 u"1700000002000000,,,\n"
                 u"1700000003000000,12.6,54.18,\n"_s);
        QCOMPARE(toQString(tracesAsCsv({degrees}, plotStart + 1s, plotStart + 2s, plotStart)).section(u'\n', 1, 1),
                 u"1700000001500000,1.500000,54.18"_s);
    }
};

BINNACLE_TEST(PlotTest)

} // namespace binnacle::test

#include "plot_test.moc"
