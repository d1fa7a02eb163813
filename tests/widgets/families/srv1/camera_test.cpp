#include "tests/support/program.h"
#include "tests/widgets/families/srv1/panel_bench.h"
#include "widgets/families/srv1/family_ui.h"

#include <QLabel>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace binnacle::test {

class CameraTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(theme::Mode::Dark); }

    void aDragOverOneRedSweetSelectsTheRedOnes()
    {
        SKIP_WITHOUT_SHARED_DATA();
        PanelBench<CameraPanel> bench(u"scene="_s + sharedPath(u"srv1/data/photos/smarties.png"_s));
        PickerCanvas &canvas = bench.panel.canvas();
        drag(canvas, onPicture(canvas, 268 / 413.0, 194 / 356.0), onPicture(canvas, 308 / 413.0, 232 / 356.0));
        bench.settle();

        const ColorBin onRobot = *bench.state().robot.bins[1];
        const auto matches = [&](QPoint pixel) {
            return onRobot.contains(
                bench.panel.picker().view()->grid.at(pixel.x() * 80 / 413, 63 - pixel.y() * 64 / 356));
        };
        for (const QPoint red : {QPoint(33, 232), {98, 262}, {219, 308}, {288, 215}}) {
            QVERIFY(matches(red));
            const int column = red.x() * 80 / 413;
            QVERIFY(std::ranges::any_of(bench.panel.picker().robotBlobs()->blobs, [column](const Blob &blob) {
                return blob.box.x1 < column && column < blob.box.x2;
            }));
        }
        for (const QPoint other : {QPoint(205, 211), {268, 117}, {377, 82}, {294, 320}, {152, 271}, {100, 80}})
            QVERIFY(!matches(other));
    }

    void theMaskIsPreviewedBeforeAnythingIsSent()
    {
        PanelBench<CameraPanel> bench;
        PickerCanvas &canvas = bench.panel.canvas();
        sendMouse(canvas, QEvent::MouseButtonPress, onCell(canvas, orangeBallCells.x1, orangeBallCells.y1));
        sendMouse(canvas, QEvent::MouseMove, onCell(canvas, orangeBallCells.x2, orangeBallCells.y2));
        const Blob predicted = bench.panel.picker().predictedBlobs().at(0);
        QCOMPARE(bench.session.submitted, QStringList());
        VERIFY_CONTAINS(canvas.statusText(), u"Cell 37, 33");

        sendMouse(canvas, QEvent::MouseButtonRelease, onCell(canvas, orangeBallCells.x2, orangeBallCells.y2));
        bench.settle();
        QVERIFY(bench.state().robot.check->agrees);
        const Blob found = bench.panel.picker().robotBlobs()->blobs.at(0);
        VERIFY_NEAR(found.count, predicted.count, 0.15 * predicted.count);
        VERIFY_NEAR(found.box.x1, predicted.box.x1, 1);
        VERIFY_NEAR(found.box.width(), 14, 1);
    }

    void theBoxLandsOnTheSameCells_data()
    {
        QTest::addColumn<QString>("pictureSize");
        QTest::addColumn<QSize>("panelSize");
        QTest::addColumn<double>("zoom");
        QTest::newRow("small") << u"80x64"_s << QSize(560, 300) << 1.0;
        QTest::newRow("tall") << u"160x128"_s << QSize(601, 977) << 1.0;
        QTest::newRow("zoomed") << u"320x240"_s << QSize(900, 640) << 2.25;
        QTest::newRow("wide") << u"640x480"_s << QSize(1803, 411) << 1.5;
    }

    void theBoxLandsOnTheSameCells()
    {
        QFETCH(QString, pictureSize);
        QFETCH(QSize, panelSize);
        QFETCH(double, zoom);
        PanelBench<CameraPanel> bench(u"baud=921600"_s, panelSize);
        VERIFY_OK(bench.rig.perform(u"size "_s + pictureSize));
        bench.session.sync(1s);
        PickerCanvas &canvas = bench.panel.canvas();
        canvas.setZoom(zoom);
        QCOMPARE(toString(bench.panel.picker().view()->image.size()), pictureSize);
        for (const Box corners : {Box{30, 37, 26, 33}, {37, 30, 26, 33}, {30, 37, 33, 26}, {37, 30, 33, 26}}) {
            dragOver(canvas, corners);
            QVERIFY(Box::ofCells(bench.panel.picker().samples().at(0).box) == orangeBallCells);
            // The ball, as it is painted: this holds the mapping to the screen, and not only to itself.
            const QImage painted = canvas.grab().toImage();
            const QColor middle = painted.pixelColor((onCell(canvas, 33, 29) * painted.devicePixelRatio()).toPoint());
            QVERIFY(middle.red() > 190 && middle.blue() < 110);
            bench.panel.picker().undoStack().undo();
        }
    }

    void aBoxIsMovedAndResizedByMouseAndKeyboard()
    {
        PanelBench<CameraPanel> bench;
        PickerCanvas &canvas = bench.panel.canvas();
        const auto box = [&] { return Box::ofCells(bench.panel.picker().samples().at(0).box); };
        dragOver(canvas, {10, 20, 10, 20});
        dragOver(canvas, {15, 35, 15, 30});
        QVERIFY(box() == (Box{30, 40, 25, 35}));
        const QPointF corner = canvas.map().rectOf(box().toCells()).topRight() + QPointF(-1, 1);
        drag(canvas, corner, onCell(canvas, 37, 33));
        QVERIFY(box() == (Box{30, 37, 25, 33}));
        QTest::keyClick(&canvas, Qt::Key_Up, Qt::ControlModifier);
        QTest::keyClick(&canvas, Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(box() == orangeBallCells);
        bench.settle();
        QVERIFY(bench.state().robot.bins[1] == bench.panel.picker().limits());
        dragOver(canvas, {33, -50, 30, 200});
        QVERIFY(box() == (Box{0, 7, 56, 63}));
    }

    void exactModeLetsTheRobotSampleAndUndoTakesItBack()
    {
        PanelBench<CameraPanel> bench;
        Picker &picker = bench.panel.picker();
        picker.setFit(true, 0);
        picker.finishEdit();
        dragOver(bench.panel.canvas(), orangeBallCells);
        bench.settle();
        QCOMPARE(bench.timesSent("vg11E251A21"), 1);
        QVERIFY(picker.limits().isUsed() && bench.state().robot.bins[1] == picker.limits());
        controlNamed(bench.panel, u"Undo"_s)->click();
        bench.settle();
        QVERIFY(!bench.state().robot.bins[1]->isUsed() && !picker.limits().isUsed());
    }

    void warnsOfOverlapsBinZeroAndDisagreement()
    {
        PanelBench<CameraPanel> bench(u"fault=yuv-offset"_s);
        const auto remarks = [&] { return bench.panel.findChild<QLabel *>(u"remarks"_s)->text(); };
        dragOver(bench.panel.canvas(), orangeBallCells);
        bench.settle();
        const BinCheck check = *bench.state().robot.check;
        QVERIFY(check.robotCells < check.previewCells / 10);
        VERIFY_CONTAINS(remarks(), u"matched %1 cells, the preview %2"_s.arg(check.robotCells).arg(check.previewCells));
        QVERIFY(!bench.panel.picker().robotBlobs()->blobs.empty());
        controlNamed(bench.panel, u"Bin 0"_s)->click();
        dragOver(bench.panel.canvas(), orangeBallCells);
        bench.settle();
        VERIFY_CONTAINS(remarks(), u"overwrite bin 0");
        VERIFY_CONTAINS(remarks(), u"Overlaps bin 1");
    }

    void thePastIsPickedFromButNeverSentTo()
    {
        PanelBench<CameraPanel> bench;
        bench.session.setLive(false);
        dragOver(bench.panel.canvas(), orangeBallCells);
        bench.settle();
        QCOMPARE(bench.panel.picker().predictedBlobs().size(), 1);
        QCOMPARE(bench.session.submitted, QStringList());
    }

    void aSnapshotIsPickedFromWithNoRobotAndSentLater()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"ball.jpg"_s);
        PanelBench<CameraPanel> bench;
        bench.panel.saveSnapshot(path, bench.panel.picker().view());
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(path), patienceMs);
        QCOMPARE(fileContent(path), *bench.state().frame->jpeg);

        CameraPanel alone;
        alone.show();
        QSignalSpy notices(&alone, &Panel::noticeRaised);
        alone.openPicture(sourcePath(u"LICENSE"_s));
        QVERIFY(notices.wait(patienceMs));
        VERIFY_CONTAINS(notices.at(0).at(1).toString(), u"cannot be read as a picture");
        alone.openPicture(path);
        QTRY_VERIFY_WITH_TIMEOUT(alone.picker().view(), patienceMs);
        dragOver(alone.canvas(), orangeBallCells);
        const ColorBin picked = alone.picker().limits();
        alone.bind(&bench.session);
        bench.settle();
        QCOMPARE(alone.picker().binsNotOnDevice(), std::vector{1});
        controlNamed(alone, u"Send to robot"_s)->click();
        bench.settle();
        QVERIFY(picked.isUsed() && bench.state().robot.bins[1] == picked);
    }

    void freezeHoldsThePictureWhileKeysDrive()
    {
        PanelBench<CameraPanel> bench;
        controlNamed(bench.panel, u"Freeze"_s)->click();
        const auto frozen = bench.panel.picker().view();
        bench.session.hold(*familyUi().driveCommand({.arrows = {1, 1}}, bench.session));
        bench.session.sync(1s);
        QVERIFY(bench.body().pose.position.x > 0.05 && bench.body().pose.headingRad < 0);
        QCOMPARE(bench.panel.picker().view(), frozen);
        controlNamed(bench.panel, u"Freeze"_s)->click();
        QVERIFY(bench.panel.picker().view()->time > frozen->time);
    }
};

BINNACLE_TEST(CameraTest)

} // namespace binnacle::test

#include "camera_test.moc"
