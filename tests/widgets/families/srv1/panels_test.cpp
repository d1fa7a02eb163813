#include "tests/widgets/families/srv1/panel_bench.h"
#include "widgets/common/code_editor.h"
#include "widgets/families/srv1/board/board_panel.h"
#include "widgets/families/srv1/drive/drive_panel.h"
#include "widgets/families/srv1/family_ui.h"
#include "widgets/families/srv1/program/program_panel.h"
#include "widgets/families/srv1/swarm/swarm_panel.h"
#include "widgets/panels/picker/color_plane.h"
#include "widgets/panels/picker/histogram.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>
#include <QTextBlock>

namespace binnacle::test {

class PanelsTest : public QObject {
    Q_OBJECT

    /// The question's text, once it has been agreed to.
    static QString agree(const QWidget &panel)
    {
        auto *box = panel.findChild<QMessageBox *>();
        if (!box || box->isModal())
            return {};
        const QString question = box->text();
        for (QAbstractButton *button : box->buttons()) {
            if (box->buttonRole(button) == QMessageBox::AcceptRole)
                button->click();
        }
        return question;
    }

    static void trigger(const QWidget &panel, const QString &text)
    {
        for (QAction *action : panel.findChildren<QAction *>()) {
            if (action->text() == text)
                action->trigger();
        }
    }

    static void choose(QComboBox *box, int index)
    {
        box->setCurrentIndex(index);
        emit box->activated(index);
    }

private slots:
    void initTestCase() { theme::apply(theme::Mode::Light); }

    void everyControlIsDescribedAndThePastDisablesCommands()
    {
        Bench bench;
        RigSession session(family(), bench.rig);
        session.setLive(false);
        for (const PanelSpec &spec : familyUi().panels) {
            const std::unique_ptr<Panel> panel(spec.create());
            panel->show();
            panel->bind(&session);
            session.sync(1s);
            for (QWidget *control : panel->findChildren<QWidget *>()) {
                auto *button = qobject_cast<QAbstractButton *>(control);
                const bool isControl = button || qobject_cast<QComboBox *>(control) || qobject_cast<QSlider *>(control)
                    || qobject_cast<QSpinBox *>(control) || qobject_cast<QPlainTextEdit *>(control);
                QVERIFY2(!isControl || (!control->accessibleName().isEmpty() && !control->toolTip().isEmpty()),
                         qPrintable(spec.id));
                if (button && !spec.worksWithoutDevice)
                    button->click();
            }
        }
        QCOMPARE(session.submitted, QStringList());
    }

    void limitsAreEditedByNumberHistogramAndPlane()
    {
        PanelBench<CameraPanel> bench;
        controlNamed<QSpinBox>(bench.panel, u"Y minimum"_s)->setValue(60);
        auto *histogram = controlNamed<Histogram>(bench.panel, u"Y histogram"_s);
        drag(*histogram, {histogram->xOf(250), 9}, {histogram->xOf(200.5), 9});
        auto *plane = bench.panel.findChild<ColorPlane *>();
        drag(*plane, plane->pointOf(0.5, 255.5), plane->pointOf(40.5, 220.5));
        drag(*plane, plane->pointOf(255.5, 0.5), plane->pointOf(90.5, 170.5));
        drag(*plane, plane->pointOf(65.5, 195.5), plane->pointOf(60.5, 190.5));
        bench.settle();
        QCOMPARE(bench.state().robot.bins[1]->limits(), (std::array{60, 200, 35, 85, 165, 215}));
        QCOMPARE(controlNamed<QSpinBox>(bench.panel, u"V maximum"_s)->value(), 215);
        trigger(bench.panel, u"Copy bin as a vc command"_s);
        QCOMPARE(QGuiApplication::clipboard()->text(), u"vc13CC82355A5D7");
    }

    void aDragOfLimitsThatIsHiddenHalfwayIsTakenBack()
    {
        PanelBench<CameraPanel> bench;
        const ColorBin before = bench.panel.picker().limits();
        const std::array<QWidget *, 2> editors{controlNamed<Histogram>(bench.panel, u"Y histogram"_s),
                                               bench.panel.findChild<ColorPlane *>()};
        for (QWidget *editor : editors) {
            sendMouse(*editor, QEvent::MouseButtonPress, editor->rect().center());
            sendMouse(*editor, QEvent::MouseMove, editor->rect().center() + QPoint(9, -3));
            QVERIFY(bench.panel.picker().limits() != before);
            editor->hide();
            QVERIFY(bench.panel.picker().limits() == before);
        }
    }

    void shiftAddsAndControlExcludes()
    {
        PanelBench<CameraPanel> bench;
        const RobotPicker &picker = bench.panel.picker();
        const Yuv orange = picker.view()->grid.at(33, 29);
        const Yuv green = picker.view()->grid.at(54, 31);
        const Yuv floor = picker.view()->grid.at(10, 3);
        dragOver(bench.panel.canvas(), orangeBallCells);
        QVERIFY(picker.limits().contains(orange) && !picker.limits().contains(green));
        dragOver(bench.panel.canvas(), {52, 57, 29, 33}, Qt::ShiftModifier);
        controlNamed<QSlider>(bench.panel, u"Tolerance"_s)->setValue(40);
        QVERIFY(picker.limits().contains(green) && picker.limits().contains(floor));
        dragOver(bench.panel.canvas(), {5, 20, 1, 8}, Qt::ControlModifier);
        QVERIFY(picker.limits().contains(orange) && picker.limits().contains(green)
                && !picker.limits().contains(floor));
        bench.settle();
        QVERIFY(bench.state().robot.bins[1] == picker.limits());
    }

    void palettesColumnsAndFollowReachTheRobot()
    {
        const QTemporaryDir folder;
        PanelBench<CameraPanel> bench;
        QVERIFY(!controlNamed(bench.panel, u"Follow"_s)->isEnabled());
        dragOver(bench.panel.canvas(), orangeBallCells);
        auto *name = controlNamed<QLineEdit>(bench.panel, u"Bin name"_s);
        QTest::keyClicks(name, u"ball"_s);
        QTest::keyClick(name, Qt::Key_Return);
        const Palette made = bench.panel.picker().palette();
        QCOMPARE(made.names[1], u"ball");
        bench.panel.savePalette(folder.filePath(u"p.json"_s));
        CameraPanel restored;
        restored.restoreState(bench.panel.saveState());
        QVERIFY(restored.picker().palette() == made);

        trigger(bench.panel, u"Clear bin"_s);
        bench.settle();
        QVERIFY(!bench.state().robot.bins[1]->isUsed());
        bench.panel.openPalette(folder.filePath(u"p.json"_s));
        trigger(bench.panel, u"Matches in each column (vn)"_s);
        bench.settle();
        VERIFY_NEAR(bench.state().robot.columns->values[33], 14, 2);
        controlNamed(bench.panel, u"Follow"_s)->click();
        bench.settle();
        QVERIFY(bench.body().pose.position.x > 0.15 && controlNamed(bench.panel, u"Follow"_s)->isChecked());
    }

    void controlsThatARobotLacksSayWhy()
    {
        PanelBench<DrivePanel> blackfin(u"model=blackfin"_s);
        QVERIFY(!controlNamed(blackfin.panel, u"Wander"_s)->isEnabled());
        VERIFY_CONTAINS(controlNamed(blackfin.panel, u"Wander"_s)->toolTip(), u"A Blackfin has no wander mode");
        controlNamed(blackfin.panel, u"Back"_s)->click();
        blackfin.settle();
        QVERIFY(blackfin.body().pose.position.x < -0.1);
        PanelBench<BoardPanel> arm7;
        VERIFY_CONTAINS(controlNamed(arm7.panel, u"Lasers"_s)->toolTip(), u"An ARM7 has no lasers");
    }

    void pinsAndFlashText()
    {
        PanelBench<BoardPanel> bench;
        choose(controlNamed<QComboBox>(bench.panel, u"Pin E9"_s), 1);
        choose(controlNamed<QComboBox>(bench.panel, u"Pin E13"_s), 2);
        auto *flash = controlNamed<QPlainTextEdit>(bench.panel, u"Flash text"_s);
        QTest::keyClicks(flash, u"my name is srv-1"_s);
        controlNamed(bench.panel, u"Write"_s)->click();
        bench.settle();
        QCOMPARE(bench.timesSent("dd11") + bench.timesSent("dw01"), 2);
        QCOMPARE(bench.state().robot.pins.levels->value, 1);
        QTest::keyClicks(flash, u"!"_s);
        controlNamed(bench.panel, u"Read"_s)->click();
        bench.settle();
        QCOMPARE(flash->toPlainText(), u"my name is srv-1");
    }

    void aSwarmIsAssignedChosenAndCommanded()
    {
        PanelBench<SwarmPanel> bench(u"robots=3"_s);
        auto *robots = bench.panel.findChild<QListWidget *>();
        const QAbstractItemModelTester tester(robots->model());
        controlNamed(bench.panel, u"Assign ids"_s)->click();
        VERIFY_CONTAINS(agree(bench.panel), u"power-cycled");
        bench.settle();
        QCOMPARE(robots->count(), 3);
        robots->setCurrentRow((robots->currentRow() + 1) % 3);
        const QString chosen = robots->currentItem()->text();
        controlNamed(bench.panel, u"Back"_s)->click();
        bench.settle();
        QCOMPARE(u"Robot "_s + toString(bench.state().addressed), chosen);
        QVERIFY(std::ranges::all_of(bench.room().bodies, [](const Body &body) {
            return body.tracks == Tracks{-50, -50};
        }));
    }

    void consentForOneRobotDoesNotReachAnother()
    {
        PanelBench<SwarmPanel> bench(u"robots=3"_s);
        controlNamed(bench.panel, u"Assign ids"_s)->click();
        Bench other;
        RigSession otherSession(family(), other.rig);
        bench.panel.bind(&otherSession);
        VERIFY_CONTAINS(agree(bench.panel), u"power-cycled");
        QCOMPARE(bench.session.submitted + otherSession.submitted, QStringList());
    }

    void theEditorMarksErrorsWarnsUploadsAndRuns()
    {
        PanelBench<ProgramPanel> bench;
        auto *editor = bench.panel.findChild<CodeEditor *>();
        auto *problems = bench.panel.findChild<QListWidget *>();
        QCOMPARE(problems->count(), 0);
        editor->replaceText(u"1 print \"hi\"\ndelay 900\ngoto 2"_s);
        QTRY_COMPARE(problems->count(), 1);
        QCOMPARE(problems->item(0)->text(), u"Line 3: undefined label");
        QCOMPARE(editor->extraSelections().at(0).cursor.selectedText(), u"2");
        QCOMPARE(editor->document()->firstBlock().layout()->formats().size(), 3);
        QCOMPARE(bench.panel.findChild<QLabel *>(u"meterText"_s)->text(), u"34 of 1024 bytes");

        editor->replaceText(u"1 print \"hi\"\ndelay 900\ngoto 1"_s);
        controlNamed(bench.panel, u"Upload"_s)->click();
        QCOMPARE(bench.session.submitted, QStringList());
        VERIFY_CONTAINS(agree(bench.panel), u"never reads input");
        bench.settle();
        controlNamed(bench.panel, u"Run"_s)->click();
        bench.settle();
        QVERIFY(controlNamed<QPlainTextEdit>(bench.panel, u"Program output"_s)->toPlainText().startsWith(u"hi\nhi\n"));
        QVERIFY(!controlNamed(bench.panel, u"Upload"_s)->isEnabled());
        controlNamed(bench.panel, u"Power-cycle"_s)->click();
        bench.settle();
        QVERIFY(controlNamed(bench.panel, u"Upload"_s)->isEnabled());
    }

    void aProgramIsTriedWithNoRobotAndKeptWithTheLayout()
    {
        ProgramPanel panel;
        trigger(panel, u"Count on the pins (C)"_s);
        QSignalSpy requests(&panel, &Panel::connectRequested);
        controlNamed(panel, u"Try in simulator"_s)->click();
        Rig rig(family(), requests.at(0).at(0).toString());
        QVERIFY(rig.runUntilReady());
        for (const QString &text : requests.at(0).at(1).toStringList()) {
            Command command = valueOf(Command::parse(text));
            if (command.verb == u"upload")
                command.file = Shared(fileContent(command.arguments.first()));
            VERIFY_OK(rig.perform(command));
        }
        rig.run(1s);
        QVERIFY(rig.tracker<Srv1Tracker>().state().program.output.starts_with("pins"));

        ProgramPanel restored;
        restored.restoreState(panel.saveState());
        VERIFY_CONTAINS(restored.findChild<CodeEditor *>()->toPlainText(), u"bitdir(31)");
        QCOMPARE(controlNamed<QComboBox>(restored, u"Language"_s)->currentText(), u"C");
    }
};

BINNACLE_TEST(PanelsTest)

} // namespace binnacle::test

#include "panels_test.moc"
