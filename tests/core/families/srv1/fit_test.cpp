#include "core/families/srv1/vision/bin_statements.h"
#include "core/platform/files.h"
#include "core/vision/color_fit.h"
#include "tests/core/families/srv1/bench.h"
#include "tests/support/labelled_objects.h"

#include <QPainter>
#include <QPainterPath>
#include <QTemporaryDir>

namespace binnacle::test {

class FitTest : public QObject {
    Q_OBJECT

    static Mask maskOf(const QPainterPath &object, QSize photo)
    {
        Mask mask(gridColumns, gridRows);
        for (int i = 0; i < gridColumns * gridRows; ++i) {
            const int row = i / gridColumns;
            mask.matches[i] = object.contains(QPointF((i % gridColumns + 0.5) * photo.width() / gridColumns,
                                                      (gridRows - row - 0.5) * photo.height() / gridRows));
        }
        return mask;
    }

    /// Every box of at least 30 cells around `seed` of which 8 to 12 % is background.
    static std::vector<Box> sloppyBoxes(const Mask &truth, QPoint seed)
    {
        constexpr int reach = 9;
        std::vector<Box> boxes;
        for (int code = 0; code < reach * reach * reach * reach; ++code) {
            const Box box{seed.x() - 1 - code % reach, seed.x() + 1 + code / reach % reach,
                          seed.y() - 1 - code / (reach * reach) % reach, seed.y() + 1 + code / (reach * reach * reach)};
            const int cells = box.width() * box.height();
            int background = 0;
            for (int i = 0; i < cells && box == box.clampedToGrid(); ++i)
                background += int(!truth.at(box.x1 + i % box.width(), box.y1 + i / box.width()));
            if (cells >= 30 && background * 100 >= 8 * cells && background * 100 <= 12 * cells)
                boxes.push_back(box);
        }
        return boxes;
    }

    static ColorSample rampSample(Yuv from, int channel, int count, bool isWanted)
    {
        ColorSample sample{{}, isWanted};
        for (int i = 0; i < count; ++i, ++from[channel])
            sample.colors.push_back(from);
        return sample;
    }

private slots:
    void beatsExactSamplingOnSloppyBoxes_data()
    {
        QTest::addColumn<int>("place");
        for (int place = 0; const LabelledObject &object : labelledObjects())
            QTest::newRow(object.name) << place++;
    }

    void beatsExactSamplingOnSloppyBoxes()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(int, place);
        const LabelledObject &object = labelledObjects()[place];
        const QPoint seed = object.seed;
        const Picture picture = valueOf(Picture::fromFile(object.photoPath()));
        const Grid grid = Grid::of(*Picture::fromJpeg(picture.scaled(visionSize).toJpeg(84)));
        const Mask truth = maskOf(object.outline, picture.size());
        const std::vector<Box> boxes = sloppyBoxes(truth,
                                                   {seed.x() * gridColumns / picture.size().width(),
                                                    gridRows - 1 - seed.y() * gridRows / picture.size().height()});
        QVERIFY(boxes.size() >= 20);
        double robust = 0;
        double exact = 0;
        for (const Box box : boxes) {
            const std::array samples{ColorSample{box.toCells(), true, grid.cellsIn(box)}};
            robust += overlapOf(grid.mask(*fitBin(samples, defaultTolerance)), truth) / double(boxes.size());
            exact += overlapOf(grid.mask(ColorBin::around(samples[0].colors)), truth) / double(boxes.size());
        }
        qInfo("%zu boxes: robust %.2f, exact %.2f", boxes.size(), robust, exact);
        QVERIFY(robust > exact + 0.1);
    }

    void oneStrayCellChangesNothing()
    {
        std::array samples{rampSample({100, 90, 180}, 0, 21, true)};
        const ColorBin clean = *fitBin(samples, 4);
        QCOMPARE(clean.limits(), (std::array{93, 127, 86, 94, 176, 184}));
        samples[0].colors.push_back({255, 128, 128});
        QVERIFY(fitBin(samples, 4) == clean);
    }

    void addedSamplesJoinAndUnwantedOnesCutHalfway()
    {
        std::vector samples{rampSample({100, 90, 180}, 2, 5, true), rampSample({160, 90, 180}, 2, 5, true)};
        QCOMPARE(fitBin(samples, 20)->limits(), (std::array{60, 200, 70, 110, 160, 204}));
        samples.push_back(rampSample({130, 90, 194}, 2, 30, false));
        QCOMPARE(fitBin(samples, 20)->limits(), (std::array{60, 200, 70, 110, 160, 189}));
        QVERIFY(!fitBin(std::span(samples).last(1), 20));
    }

    void aPaletteComesBackFromItsFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"p.json"_s);
        Palette palette;
        palette.bins[3] = ColorBin::fromLimits(std::array{121, 176, 86, 113, 154, 196});
        palette.names[3] = u"<b>Bälle</b> \"x\""_s;
        VERIFY_OK(palette.save(path));
        QVERIFY(valueOf(Palette::load(path)) == palette);

        const auto load = [&path](const QByteArray &version, const QByteArray &entries) {
            const QByteArray text = "\xEF\xBB\xBF{\"format\": \"binnacle-srv1-palette\",\r\n\"version\": " + version
                + ", \"bins\": [" + entries + "]}";
            return writeFile(path, viewOf(text)).and_then([&path] { return Palette::load(path); });
        };
        const QByteArray entry = R"({"bin": 3, "y": [121, 176], "u": [86, 113], "v": [154, 196]})";
        QVERIFY(valueOf(load("1", entry)).bins == palette.bins);
        VERIFY_CONTAINS(errorText(load("3", entry)), u"is 3, and this Binnacle reads up to 2");
        VERIFY_CONTAINS(errorText(load("1", entry + ',' + entry)), u"of its own");
        VERIFY_CONTAINS(errorText(load("1", QByteArray(entry).replace("113", "300"))), u"in bin 3, U must be");
        VERIFY_CONTAINS(errorText(load("1", "{")), u"Line 2");
    }

    void copiedStatementsSetTheBinOnARobot()
    {
        const ColorBin ball = ColorBin::fromLimits(std::array{121, 176, 86, 113, 154, 196});
        const auto binAfter = [](const QString &program) {
            Wire wire;
            wire.ask("zw", 500ms);
            wire.ask(program.toLatin1() + '\0');
            wire.ask("Q");
            return wire.ask("vr3");
        };
        QCOMPARE(binAfter(u"int _ymin,_ymax,_umin,_umax,_vmin,_vmax; main(){ %1 }"_s.arg(
                     toCStatements(Model::Arm7, 3, ball))),
                 "##vr379B056719AC4\n");
        QCOMPARE(binAfter(toBasicStatement(3, ball)), "##vr378B055719AC4\n");
    }
};

BINNACLE_TEST(FitTest)

} // namespace binnacle::test

#include "fit_test.moc"
