#include "core/vision/image_file.h"
#include "core/vision/picker.h"
#include "tests/support/labelled_objects.h"
#include "tests/support/scratch.h"

#include <QPainter>

namespace binnacle::test {

class ColorTest : public QObject {
    Q_OBJECT

    static void show(Picker &picker, const QString &path) { picker.showStill(valueOf(picker.readStill(path)), path); }

    static void show(Picker &picker, QRgb color, const QString &name)
    {
        QImage image(20, 20, QImage::Format_RGB32);
        image.fill(color);
        picker.showStill(std::make_shared<VideoFrame>(image), name);
    }

    static bool matches(const Picker &picker, QRgb color)
    {
        return picker.limits().contains(levelsOf(color, picker.space()));
    }

    static Mask maskOf(const QPainterPath &outline, QSize size)
    {
        Mask mask(size.width(), size.height());
        for (int i = 0; i < mask.width * mask.height; ++i) {
            const int row = i / mask.width;
            mask.matches[i] = outline.contains(QPointF(i % mask.width + 0.5, row + 0.5));
        }
        return mask;
    }

private slots:
    void levelsAreThoseOfOpenCv()
    {
        // These are R, G, B, then OpenCV's Y, Cr, Cb, then its H, S, V.
        const std::vector<std::array<std::uint8_t, 9>> vectors{
            {255, 0, 0, 76, 255, 85, 0, 255, 255},      {0, 255, 0, 150, 21, 43, 60, 255, 255},
            {0, 0, 255, 29, 107, 255, 120, 255, 255},   {255, 128, 0, 151, 202, 43, 15, 255, 255},
            {200, 30, 60, 84, 211, 114, 175, 217, 200}, {255, 0, 1, 76, 255, 86, 0, 255, 255},
            {128, 128, 128, 128, 128, 128, 0, 0, 128}};
        for (const auto &[red, green, blue, y, cr, cb, hue, saturation, value] : vectors) {
            QCOMPARE(levelsOf(qRgb(red, green, blue), ColorSpace::Yuv), (ColorLevels{y, cb, cr}));
            QCOMPARE(levelsOf(qRgb(red, green, blue), ColorSpace::Hsv), (ColorLevels{hue, saturation, value}));
        }
    }

    void fourRedSweetsAreFourBlobs()
    {
        SKIP_WITHOUT_SHARED_DATA();
        Picker picker;
        show(picker, labelledObjects().front().photoPath());
        picker.addSample({270, 195, 36, 36}, true);
        const std::span<const ConnectedBlob> all = picker.match().blobs;
        // The shaded sides of the orange sweets are red too, but far smaller.
        QVERIFY(all.size() == 4 || (all.size() > 4 && all[4].pixelCount < all[3].pixelCount * 0.6));
        const std::span<const ConnectedBlob> blobs = all.first(4);
        for (const QPointF centre : {QPointF(33, 229), {98, 259}, {219, 306}, {288, 213}}) {
            QVERIFY(std::ranges::any_of(blobs, [centre](const ConnectedBlob &blob) {
                return QLineF(blob.centre, centre).length() < 10 && blob.box.width() < 70;
            }));
        }
    }

    void aColorSurvivesAChangeOfLight_data()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; const LabelledObject &object : labelledObjects())
            QTest::newRow(object.name) << place++;
    }

    void aColorSurvivesAChangeOfLight()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(int, place);
        const LabelledObject &object = labelledObjects()[place];
        Picker picker;
        show(picker, object.photoPath());
        const Mask truth = maskOf(object.outline, picker.cellCount());
        const auto scoreAt = [&](int percent) {
            picker.setLightPercent(percent);
            return overlapOf(picker.match().mask, truth);
        };
        picker.addSample(QRect(object.seed - QPoint(18, 18), QSize(36, 36)), true);
        QVERIFY(scoreAt(100) > 0.1);
        QVERIFY(scoreAt(60) >= 0.8 * scoreAt(100));
        QVERIFY(scoreAt(130) >= 0.8 * scoreAt(100));

        for (int space = 0; const QString &name : colorSpaceNames()) {
            picker.setSpace(ColorSpace(space++));
            qInfo("%s: %.2f at 100 %%, %.2f at 60 %%, %.2f at 130 %%", qPrintable(name), scoreAt(100), scoreAt(60),
                  scoreAt(130));
        }
    }

    void samplesGatherOverPicturesAndCanBeRemoved()
    {
        constexpr QRgb orangeRed = 0xffd02810;
        constexpr QRgb purpleRed = 0xffd01040;
        Picker picker;
        show(picker, orangeRed, u"one"_s);
        picker.addSample({0, 0, 10, 10}, true);
        QVERIFY(matches(picker, orangeRed) && !matches(picker, purpleRed));
        show(picker, purpleRed, u"two"_s);
        picker.addSample({0, 0, 10, 10}, true);
        QVERIFY(matches(picker, orangeRed) && matches(picker, purpleRed));
        QVERIFY(picker.limits().wraps() && !matches(picker, 0xff10d040));
        QVERIFY(!picker.isInView(picker.samples()[0]) && picker.isInView(picker.samples()[1]));

        picker.removeSample(0);
        QVERIFY(matches(picker, purpleRed) && !matches(picker, orangeRed));
    }

    void aSampleWidensLimitsThatWereLoaded()
    {
        Palette palette;
        palette.bins[1] = ColorBin::fromLimits(std::array{83, 169, 100, 120, 150, 170});
        Picker picker;
        picker.restore(palette, false, defaultTolerance);
        show(picker, colorOf({190, 110, 160}, ColorSpace::Yuv), u"highlight"_s);
        picker.addSample({0, 0, 10, 10}, true);
        QCOMPARE(picker.limits().ranges[0].min, 83);
        QVERIFY(picker.limits().ranges[0].max > 190);
    }

    void noiseAndSmallBlobsAreLeftOut()
    {
        QImage image(60, 40, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        for (const QRect box : {QRect(2, 2, 10, 10), {12, 6, 20, 1}, {32, 2, 8, 8}, {50, 30, 3, 3}})
            painter.fillRect(box, Qt::red);
        painter.end();
        const ColorBin red = valueOf(ColorBin::parse(u"hsv 170 10 100 255 100 255"_s.split(u' ')));
        BlobFinder finder(image);
        QCOMPARE(finder.find(red, {0, 0}).blobs.size(), 2U);
        QCOMPARE(finder.find(red, {10, 0}).blobs.at(0).pixelCount, 184);
        QVERIFY(finder.find(red, {10, 1}).blobs
                == (std::vector<ConnectedBlob>{{{2, 2, 10, 10}, {6.5, 6.5}, 100}, {{32, 2, 8, 8}, {35.5, 5.5}, 64}}));
    }

    void aPaletteNeedsVersionTwoOnlyForWhatIsNew()
    {
        const Scratch scratch;
        Palette palette;
        palette.bins[2] = ColorBin::fromLimits(std::array{1, 2, 3, 4, 5, 6});
        QCOMPARE(palette.toJson()[u"version"].toInt(), 1);
        palette.bins[3] = ColorBin::fromLimits(std::array{170, 10, 80, 255, 40, 255}, ColorSpace::Hsv);
        palette.bins[4] = ColorBin::fromLimits(std::array{10, 170, 80, 255, 40, 255}, ColorSpace::Lab);
        palette.blobFilter = {7, 2};
        QCOMPARE(palette.toJson()[u"version"].toInt(), 2);
        VERIFY_OK(palette.save(scratch.path(u"p.json"_s)));
        QVERIFY(valueOf(Palette::load(scratch.path(u"p.json"_s))) == palette);
    }

    void aPicturePastTheLimitIsRefusedFromItsHeader()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(errorText(readImage(scratch.write(asBytes("P6 8193 8193 255\n"), u"a.ppm"_s))), u"8192");
        QVERIFY(!readImage(scratch.write(asBytes("no picture"), u"a.png"_s)));
    }
};

BINNACLE_TEST(ColorTest)

} // namespace binnacle::test

#include "color_test.moc"
