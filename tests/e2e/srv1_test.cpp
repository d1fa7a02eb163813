#include "core/families/srv1/tracker/tracker.h"
#include "tests/e2e/test_window.h"
#include "widgets/families/srv1/camera/camera_panel.h"

namespace binnacle::test {

class Srv1Test : public QObject {
    Q_OBJECT

    /// The orange part of the canvas, found from its pixels alone.
    static QRect orangeOn(QWidget &canvas)
    {
        const QImage painted = canvas.grab().toImage();
        QRect found;
        for (int y = 0; y < painted.height(); ++y) {
            for (int x = 0; x < painted.width(); ++x) {
                const QColor color = painted.pixelColor(x, y);
                if (color.hue() > 20 && color.hue() < 38 && color.saturation() > 190 && color.value() > 140)
                    found |= QRect(x, y, 1, 1);
            }
        }
        return found;
    }

private slots:
    void aDragPutsTheBlobOnTheBallAndKeysDriveUpToIt()
    {
        TestWindow ui({u"srv1+sim:"_s});
        const LiveSession &robot = ui.device(u"srv1"_s);
        auto &panel = dynamic_cast<srv1::CameraPanel &>(ui.panel(u"srv1.camera"_s));
        PickerCanvas &canvas = panel.canvas();
        QTRY_VERIFY_WITH_TIMEOUT(panel.picker().view(), patienceMs);
        const QRect ball = orangeOn(canvas);
        QVERIFY(ball.width() > 30);

        const QPoint inset(ball.width() / 6, ball.height() / 6);
        ui.drag(canvas, ball.bottomRight() - inset, ball.topLeft() + inset);
        const auto blob = [&] {
            const srv1::BlobReport *report = panel.picker().robotBlobs();
            return report && !report->blobs.empty() ? canvas.map().rectOf(report->blobs.front().box.toCells())
                                                    : QRectF();
        };
        QTRY_VERIFY_WITH_TIMEOUT(!blob().isEmpty(), patienceMs);
        const double cell = canvas.map().cellSize().width();
        VERIFY_NEAR(QLineF(blob().center(), QRectF(ball).center()).length(), 0, 1.5 * cell);
        VERIFY_NEAR(blob().width(), ball.width(), 2 * cell);

        ui.keyDown(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(blob().width() > 1.3 * ball.width(), patienceMs);
        ui.keyUp(u"Up"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!robot.tracker<srv1::Srv1Tracker>().state().robot.tracks.isMoving(), patienceMs);
    }
};

BINNACLE_TEST(Srv1Test)

} // namespace binnacle::test

#include "srv1_test.moc"
