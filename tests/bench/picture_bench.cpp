#include "core/families/srv1/family.h"
#include "core/families/srv1/tracker/view.h"
#include "tests/bench/bench.h"
#include "tests/support/rig.h"
#include "widgets/common/plot.h"

#include <turbojpeg.h>

namespace binnacle::bench {
namespace {

double plotRedrawMilliseconds(int pointCount, double shareInView)
{
    const Timestamp start = fromUnixMicroseconds(1'700'000'000'000'000);
    const Duration length = 10'000s;
    std::mt19937 random(1);
    std::vector<Trace> traces;
    for (int trace = 0; trace < 8; ++trace) {
        auto series = std::make_shared<Series>();
        for (int i = 0; i < pointCount; ++i) {
            const double share = double(i) / pointCount;
            series->append({start + length / pointCount * i,
                            trace + std::sin(40 * share + trace) + double(random() % 100) / 1000});
        }
        traces.push_back({QString::number(trace), series});
    }
    Plot plot;
    plot.setTraces(traces);
    plot.resize(1200, 400);
    plot.show();
    std::ignore = QTest::qWaitForWindowExposed(&plot);
    Timestamp to = start + length;
    return medianMillisecondsOf(31, [&] {
        to -= 1s;
        plot.draw({to - fromSeconds(toSeconds(length) * shareInView), to, start, to});
        benchmark::DoNotOptimize(plot.grab());
    });
}

/// The yardstick is always the whole of 10,000 points: zoomed in, that has next to nothing to draw.
void plotRedraw(benchmark::State &state)
{
    for ([[maybe_unused]] auto run : state) {
        const double few = plotRedrawMilliseconds(10'000, 1);
        const double many = plotRedrawMilliseconds(10'000'000, 1 / double(state.range()));
        state.counters = {{"10k_ms", few}, {"10M_ms", many}, {"ratio", many / few}};
    }
}

void jpegToPicture(benchmark::State &state)
{
    test::Rig rig(srv1::family(), u"srv1+sim:?baud=921600"_s);
    const auto isLarge = [&rig] {
        return !rig.recordsOf("frame").empty() && *rig.recordsOf("frame").back().find("width") == toValue(640);
    };
    if (!rig.runUntilReady() || !rig.perform(u"size 640x480"_s) || !rig.runUntil(isLarge))
        qFatal("The simulator sent no large picture");
    const SharedBytes jpeg = rig.recordsOf("frame").back().jpeg;
    const std::unique_ptr<void, decltype(&tjDestroy)> decoder(tjInitDecompress(), &tjDestroy);
    Bytes pixels(std::size_t{640} * 480 * 4);
    for ([[maybe_unused]] auto run : state) {
        const double bare = medianMillisecondsOf(301, [&] {
            tjDecompress2(decoder.get(), jpeg->data(), jpeg->size(), pixels.data(), 640, 0, 480, TJPF_BGRA, 0);
        });
        const double ours = medianMillisecondsOf(301, [&] {
            const srv1::View view(*Picture::fromJpeg(*jpeg));
            for (int bin = 0; bin < 16; ++bin)
                benchmark::DoNotOptimize(
                    view.grid.mask(ColorBin::fromLimits(std::array{10 * bin, 200, 90, 160, 100, 220})));
        });
        state.counters = {{"bare_ms", bare}, {"ms", ours}, {"ratio", ours / bare}};
    }
}

void videoOnASlowLine(benchmark::State &state)
{
    constexpr double lineBytesPerSecond = 115200 / 10.0;
    test::Rig rig(srv1::family(), u"srv1+sim:?baud=115200"_s);
    std::ignore = rig.runUntilReady();
    rig.forget();
    for ([[maybe_unused]] auto run : state)
        rig.run(60s);
    double pictureBytes = 0;
    for (const Record &frame : rig.recordsOf("frame"))
        pictureBytes += double(frame.jpeg->size());
    state.counters["percent_of_line"] = 100 * pictureBytes / 60 / lineBytesPerSecond;
}

BINNACLE_BENCHMARK(plotRedraw)->ArgName("zoom")->Arg(1)->Arg(30)->Arg(1000);
BINNACLE_BENCHMARK(jpegToPicture);
BINNACLE_BENCHMARK(videoOnASlowLine);

} // namespace
} // namespace binnacle::bench
