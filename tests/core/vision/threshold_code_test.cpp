#include "core/vision/threshold_code.h"
#include "tests/support/program.h"
#include "tests/support/scratch.h"

namespace binnacle::test {

/// Runs the exported code under the real OpenCV and the real compilers.
class ThresholdCodeTest : public QObject {
    Q_OBJECT

    /// Returns what it printed, or fails the test.
    static QByteArray outputOf(const Scratch &folder, const QString &command)
    {
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.start(u"sh"_s, {u"-c"_s, command});
        if (!shell.waitForFinished(patienceMs) || shell.exitCode() != 0)
            QTest::qFail(shell.readAllStandardError().constData(), __FILE__, __LINE__);
        return shell.readAllStandardOutput();
    }

    static void save(const Scratch &folder, const QString &name, const QString &text)
    {
        std::ignore = folder.write(viewOf(text.toUtf8()), name);
    }

    static ColorBin binOf(const QString &text) { return valueOf(ColorBin::parse(text.split(u' '))); }

    /// Returns a picture with a sixteenth of all colours, some of every level of each channel.
    static QImage manyColors()
    {
        QImage image(1024, 1024, QImage::Format_RGB32);
        for (int i = 0; i < 1024 * 1024; ++i) {
            const int x = i % 1024;
            const int y = i / 1024;
            image.setPixel(x, y, qRgb(x % 256, y % 256, (x / 256 * 4 + y / 256) * 16 + (x / 8 + y / 8) % 16));
        }
        return image;
    }

    static QByteArray bytesOf(const Mask &mask) { return toByteArray(mask.matches); }

private slots:
    void pythonGivesOurMaskAndBlobs_data()
    {
        QTest::addColumn<QString>("limits");
        QTest::addColumn<int>("noiseRadius");
        QTest::newRow("yuv") << u"yuv 40 170 80 125 150 220"_s << 0;
        QTest::newRow("hsv") << u"hsv 35 80 90 230 60 200"_s << 0;
        QTest::newRow("hsv through red, without noise") << u"hsv 170 8 90 255 60 255"_s << 2;
        QTest::newRow("lab") << u"lab 60 190 140 190 120 170"_s << 0;
    }

    void pythonGivesOurMaskAndBlobs()
    {
        QFETCH(QString, limits);
        QFETCH(int, noiseRadius);
        const Scratch folder;
        const QImage image = manyColors();
        const BlobFilter filter{30, noiseRadius};
        QVERIFY(image.save(folder.path(u"in.ppm"_s)));
        save(folder, u"run.py"_s,
             thresholdCode(CodeFormat::OpenCvPython, binOf(limits), filter, u"Rote Bälle\"\"\" \n"_s)
                 + u"picture = cv2.imread('in.ppm')\n(rote_balle_mask(picture) // 255).tofile('mask')\n"
                   "for blob in rote_balle_blobs(picture): print(*blob)\n"_s);
        QByteArrayList theirs = outputOf(folder, u"/usr/bin/python3 run.py"_s).trimmed().split('\n');

        const ColorMatch match = BlobFinder(image).find(binOf(limits), filter);
        QVERIFY(fileContent(folder.path(u"mask"_s)) == match.mask.matches);
        QByteArrayList ours;
        for (const auto &[box, centre, count] : match.blobs)
            ours << u"%1 %2 %3 %4 %5"_s.arg(box.x())
                        .arg(box.y())
                        .arg(box.width())
                        .arg(box.height())
                        .arg(count)
                        .toLatin1();
        QVERIFY(ours.size() > 2);
        std::ranges::sort(ours);
        std::ranges::sort(theirs);
        QCOMPARE(theirs, ours);
    }

    void cppGivesOurMask()
    {
        const Scratch folder;
        QImage image = manyColors();
        const ColorBin bin = binOf(u"hsv 170 8 90 255 60 255"_s);
        const Mask ours = BlobFinder(image).find(bin, {0, 1}).mask;
        image.convertTo(QImage::Format_BGR888);
        std::ignore = folder.write({image.constBits(), std::size_t(image.sizeInBytes())}, u"in"_s);
        save(folder, u"run.cpp"_s, thresholdCode(CodeFormat::OpenCvCpp, bin, {0, 1}, u"2"_s) + uR"(
            #include <cstdio>
            int main() {
                cv::Mat picture(1024, 1024, CV_8UC3);
                std::fread(picture.data, 3, picture.total(), stdin);
                const cv::Mat mask = colour_2_mask(picture) / 255;
                std::fwrite(mask.data, 1, mask.total(), stdout);
            })"_s);
        QVERIFY(outputOf(folder, u"c++ -I/usr/include/opencv4 run.cpp -lopencv_imgproc -lopencv_core && ./a.out <in"_s)
                == bytesOf(ours));
    }

    void theCHeaderGivesOurMaskWithinItsRounding()
    {
        const Scratch folder;
        const QImage image = manyColors();
        const ColorBin bin = binOf(u"hsv 170 8 90 255 60 255"_s);
        const QImage small = image.convertToFormat(QImage::Format_RGB16);
        std::ignore = folder.write({small.constBits(), std::size_t(small.sizeInBytes())}, u"in"_s);
        save(folder, u"run.c"_s, thresholdCode(CodeFormat::CHeader, bin, {}, u"red */ ball"_s) + uR"(
            #include <stdio.h>
            int main(void) {
                for (uint16_t pixel; fread(&pixel, 2, 1, stdin) == 1;)
                    putchar(red_ball_matches(pixel));
            })"_s);
        const QByteArray theirs = outputOf(folder, u"cc -std=c99 -Wall -Wextra -Werror run.c && ./a.out <in"_s);
        const Mask ours = BlobFinder(image).find(bin, {}).mask;
        QCOMPARE(theirs.size(), std::ssize(ours.matches));
        QVERIFY(theirs.count('\1') > 10'000);

        // Where they differ, some colour with the same RGB565 value must be on their side of the limits.
        for (int i = 0; i < theirs.size(); ++i) {
            bool isExplained = theirs[i] == char(ours.matches[i]);
            const QRgb first = image.pixel(i % 1024, i / 1024) & 0xf8fcf8;
            for (int low = 0; low < 256 && !isExplained; ++low)
                isExplained =
                    bin.contains(levelsOf(first | qRgb(low / 32, low / 8 % 4, low % 8), bin.space)) == bool(theirs[i]);
            QVERIFY(isExplained);
        }
    }

    void anOpenMvTupleHoldsWhatOpenMvMakesOfTheColor()
    {
        // These are R, G, B, then L, A, B from OpenMV's table.
        const std::vector<std::array<int, 6>> vectors{{255, 0, 0, 53, 80, 66},   {0, 255, 0, 88, -86, 83},
                                                      {0, 0, 255, 31, 78, -106}, {255, 128, 0, 67, 42, 73},
                                                      {200, 30, 60, 44, 66, 33}, {128, 128, 128, 55, 2, -3}};
        for (const std::array<int, 6> &row : vectors) {
            ColorBin bin =
                ColorBin::around(std::array<ColorLevels, 1>{levelsOf(qRgb(row[0], row[1], row[2]), ColorSpace::Lab)});
            bin.space = ColorSpace::Lab;
            const QStringList limits =
                thresholdCode(CodeFormat::OpenMv, bin, {}, {}).sliced(1).chopped(2).split(u", "_s);
            for (qsizetype channel = 0; channel < colorChannelCount; ++channel) {
                const Range range{limits[2 * channel].toInt(), limits[2 * channel + 1].toInt()};
                QVERIFY2(range.contains(row[3 + channel]) && range.max - range.min <= 8, qPrintable(limits.join(u' ')));
            }
        }
    }
};

BINNACLE_TEST(ThresholdCodeTest)

} // namespace binnacle::test

#include "threshold_code_test.moc"
