#include "tests/e2e/test_window.h"
#include "tests/support/scratch.h"
#include "widgets/panels/picker/color_picker_panel.h"
#include "widgets/panels/picker/sample_list.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPushButton>

namespace binnacle::test {

class CameraTest : public QObject {
    Q_OBJECT

    /// Returns the path of a picture with two green squares, the larger at 40,40.
    static QString writeScene(const Scratch &scratch, const QString &name = u"scene.png"_s)
    {
        QImage scene(320, 240, QImage::Format_RGB32);
        scene.fill(Qt::lightGray);
        QPainter(&scene).fillRect(40, 40, 80, 80, QColor(0x28a046));
        QPainter(&scene).fillRect(200, 120, 40, 40, QColor(0x28a046));
        return scene.save(scratch.path(name)) ? scratch.path(name) : QString();
    }

    static void sampleSquare(TestWindow &ui, ColorPickerPanel &panel)
    {
        QTRY_VERIFY_WITH_TIMEOUT(panel.picker().frame(), patienceMs);
        const QRect box = panel.canvas().map().rectOf({60, 60, 40, 40}).toRect();
        ui.drag(panel.canvas(), box.topLeft(), box.bottomRight());
        QTRY_COMPARE_WITH_TIMEOUT(panel.picker().undoStack().count(), 1, patienceMs);
        QCOMPARE(panel.picker().match().blobs.size(), 2U);
    }

private slots:
    void aPastedAddressBecomesACopiedThreshold()
    {
        const Scratch scratch;
        Program camera(
            {u"sim"_s, u"camera"_s, u"--tcp=0"_s, u"--fault=digest-login"_s, u"--scene"_s, writeScene(scratch)});
        const QString endpoint = QRegularExpression(u"127.0.0.1:\\d+"_s).match(camera.firstLine()).captured();
        TestWindow ui;
        ui.press(u"ctrl+n"_s);
        auto &address = ui.find<QComboBox>(u"Address"_s);
        ui.activate(*address.window());
        QGuiApplication::clipboard()->setText(u"http://admin:binnacle@%1/video"_s.arg(endpoint));
        ui.press(u"ctrl+v"_s);
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QLineEdit>(u"Path"_s).text(), u"/video"_s, patienceMs);
        ui.press(u"Return"_s);

        auto &panel = ui.find<ColorPickerPanel>();
        ui.activate(ui.window());
        sampleSquare(ui, panel);
        const auto centres = ui.device(u"camera"_s).series(panel.picker().blobKey("x_px"));
        QTRY_VERIFY_WITH_TIMEOUT(centres->size() > 0, patienceMs);
        VERIFY_NEAR((*centres)[0].value, 79.5, 1);

        // A button's menu runs an event loop of its own, so the click returns only once an entry has been chosen.
        const auto &copy = ui.find<QPushButton>(u"Copy code"_s);
        const auto chooseFirst = [&ui] { ui.xdotool({u"key"_s, u"Down"_s, u"Return"_s}); };
        connect(copy.menu(), &QMenu::aboutToShow, this, chooseFirst, Qt::QueuedConnection);
        ui.click(copy);
        QTRY_VERIFY_WITH_TIMEOUT(QGuiApplication::clipboard()->text().contains(u"cv2.inRange"), patienceMs);
        VERIFY_OK(ui.settings().save());
        const QByteArray saved = toByteArray(fileContent(ui.settingsPath()));
        QVERIFY(saved.contains(endpoint.toUtf8()) && !saved.contains(":binnacle@"));
    }

    void aFolderOpensInThePickerAndANameCanBeUndone()
    {
        const Scratch scratch;
        writeScene(scratch);
        std::ignore = scratch.write(viewOf(QByteArray("no picture")), u"a-damaged.png"_s);
        TestWindow ui({scratch.path()});
        auto &panel = ui.find<ColorPickerPanel>();
        sampleSquare(ui, panel);
        QCOMPARE(ui.find<SampleList>().item(0)->text(), u"Should match\n100 % does"_s);

        ui.click(ui.find<QLineEdit>(u"Bin name"_s));
        ui.type(u"green"_s);
        ui.press(u"Return"_s);
        QTRY_COMPARE_WITH_TIMEOUT(panel.picker().palette().names[1], u"green"_s, patienceMs);
        ui.press(u"ctrl+z"_s);
        QTRY_COMPARE_WITH_TIMEOUT(panel.picker().palette().names[1], QString(), patienceMs);
        QVERIFY(panel.picker().limits().isUsed());
    }
};

BINNACLE_TEST(CameraTest)

} // namespace binnacle::test

#include "camera_test.moc"
