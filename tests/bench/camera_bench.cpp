#include "core/vision/blob_finder.h"
#include "core/vision/image_file.h"
#include "core/vision/jpeg_codec.h"
#include "tests/bench/bench.h"
#include "tests/bench/bench_window.h"
#include "tests/support/labelled_objects.h"

// Without its CUDA classes, clang-tidy takes OpenCV's declarations of Event and Stream for ours.
#include <opencv2/core/cuda.hpp>
#include <opencv2/imgproc.hpp>

#include <ctime>

namespace binnacle::bench {
namespace {

const QStringList &sweetColors()
{
    static const QStringList colors{u"hsv 172 4 120 255 60 255"_s, u"hsv 45 75 80 255 40 255"_s,
                                    u"hsv 100 120 80 255 40 255"_s, u"hsv 5 14 120 255 150 255"_s};
    return colors;
}

/// Both convert once, and then find four colours. Red is given only one range, which spares OpenCV a pass.
void blobsAgainstOpenCv(benchmark::State &state)
{
    const QImage photo = test::valueOf(readImage(test::labelledObjects()[state.range()].photoPath()));
    const QImage image =
        decodeJpeg(encodeJpeg(photo.scaled(1280, 720, Qt::IgnoreAspectRatio, Qt::SmoothTransformation), 85));
    QImage bgr = image.convertToFormat(QImage::Format_BGR888);
    const cv::Mat picture(720, 1280, CV_8UC3, bgr.bits());
    cv::setNumThreads(1);
    std::vector<ColorBin> bins;
    for (const QString &text : sweetColors())
        bins.push_back(test::valueOf(ColorBin::parse(text.split(u' '))).parts().front());

    cv::Mat converted;
    cv::Mat mask;
    cv::Mat labels;
    cv::Mat stats;
    cv::Mat centres;
    const auto runOpenCv = [&](std::span<const ColorBin> colors) {
        cv::cvtColor(picture, converted, cv::COLOR_BGR2HSV);
        for (const ColorBin &bin : colors) {
            const auto &[hue, saturation, value] = bin.ranges;
            cv::inRange(converted, cv::Scalar(hue.min, saturation.min, value.min),
                        cv::Scalar(hue.max, saturation.max, value.max), mask);
            cv::connectedComponentsWithStats(mask, labels, stats, centres);
        }
    };
    const auto runOurs = [&image](std::span<const ColorBin> colors) {
        BlobFinder finder(image);
        for (const ColorBin &bin : colors)
            benchmark::DoNotOptimize(finder.find(bin, {}));
    };
    for ([[maybe_unused]] auto run : state) {
        for (const std::size_t count : {1, 4}) {
            const double theirs = medianMillisecondsOf(101, [&] { runOpenCv(std::span(bins).first(count)); });
            const double ours = medianMillisecondsOf(101, [&] { runOurs(std::span(bins).first(count)); });
            state.counters["ms_" + std::to_string(count)] = ours;
            state.counters["ratio_" + std::to_string(count)] = ours / theirs;
        }
    }
}

/// The simulator is a process of its own, so that the share of a core is the window's alone.
void cameraStream(benchmark::State &state)
{
    test::Program camera({u"sim"_s, u"camera"_s, u"--tcp=0"_s, u"--option=size=1280x720"_s, u"--option=fps=30"_s,
                          u"--scene"_s, test::labelledObjects().front().photoPath()});
    QStringList commands;
    for (const QString &color : sweetColors())
        commands << u"colour %1 %2"_s.arg(commands.size() + 1).arg(color);
    BenchWindow ui;
    LiveSession *session = test::valueOf(ui.station.connectTo(camera.firstLine().section(u' ', -1), commands));
    ui.window.showWorkspace(u"camera"_s);
    const auto frames = session->series({"frame", "bytes"});
    const auto blobs = session->series({"blob", "pixels", {}, "4"});
    waitUntil([&] { return blobs->size() > 30; });

    for ([[maybe_unused]] auto run : state) {
        const auto frameCount = double(frames->size());
        const auto blobCount = double(blobs->size());
        const std::clock_t start = std::clock();
        const double seconds = millisecondsOf([] { runEvents(20s); }) / 1000;
        state.counters = {{"cores", double(std::clock() - start) / CLOCKS_PER_SEC / seconds},
                          {"frames_a_second", (double(frames->size()) - frameCount) / seconds},
                          {"searched_a_second", (double(blobs->size()) - blobCount) / seconds}};
    }
}

BINNACLE_BENCHMARK(blobsAgainstOpenCv)->ArgName("photo")->Arg(0)->Arg(4)->Arg(5);
BINNACLE_BENCHMARK(cameraStream);

} // namespace
} // namespace binnacle::bench
