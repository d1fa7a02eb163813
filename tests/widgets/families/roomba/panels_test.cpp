#include "core/families/roomba/family.h"
#include "core/families/roomba/sim/simulator.h"
#include "tests/support/rig_session.h"
#include "tests/support/test.h"
#include "tests/widgets/control_named.h"
#include "widgets/common/banner.h"
#include "widgets/common/gauge.h"
#include "widgets/common/tree_view.h"
#include "widgets/families/roomba/dashboard/dashboard.h"
#include "widgets/families/roomba/dashboard/top_view.h"
#include "widgets/families/roomba/family_ui.h"
#include "widgets/families/roomba/link/link_panel.h"
#include "widgets/families/roomba/map/map_canvas.h"
#include "widgets/families/roomba/map/map_panel.h"
#include "widgets/families/roomba/outputs/outputs_panel.h"
#include "widgets/families/roomba/schedule/schedule_panel.h"
#include "widgets/families/roomba/sensors/sensors_panel.h"
#include "widgets/families/roomba/simulator/simulator_panel.h"
#include "widgets/families/roomba/song/note_roll.h"
#include "widgets/families/roomba/song/piano.h"
#include "widgets/families/roomba/song/song_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTimeEdit>

namespace binnacle::test {

using namespace roomba;

/// One panel on the simulator.
template <typename PanelType>
struct Shown {
    explicit Shown(const QString &options)
        : rig(family(), u"roomba+sim:?"_s + options)
    {
        panel.resize(560, 300);
        panel.show();
        panel.bind(&session);
        pass(1s);
    }

    /// Lets time pass for the robot, and has the panel look without waiting out its rest.
    void pass(Duration duration = 600ms)
    {
        session.sync(duration);
        // Letting go of a live robot would stop it.
        const bool isLive = session.isLive();
        session.setLive(false);
        panel.bind(nullptr);
        session.setLive(isLive);
        panel.bind(&session);
        session.sync();
    }

    void perform(const QString &script)
    {
        for (const QString &line : script.split(u';'))
            valueOf(rig.perform(line));
        pass();
    }

    template <typename T = QAbstractButton>
    [[nodiscard]] T &find(const QString &accessibleName = {}) const
    {
        return *controlNamed<T>(panel, accessibleName);
    }

    void click(const QString &accessibleName)
    {
        find(accessibleName).click();
        session.sync(600ms);
    }

    [[nodiscard]] const Firmware &robot() { return rig.simulator<RoombaSimulator>().firmware(); }

    Rig rig;
    RigSession session{family(), rig};
    PanelType panel;
};

class RoombaPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { theme::apply(theme::Mode::Dark); }

    void safeThenForwardLightsTheBumper()
    {
        Shown<Dashboard> shown(u"model=oi"_s);
        QVERIFY(shown.find(u"Passive"_s).isChecked());
        shown.click(u"Safe"_s);
        QVERIFY(shown.find(u"Safe"_s).isChecked());
        QVERIFY(!shown.find<TopView>().isLit(Flag::BumpLeft));
        shown.session.hold(*familyUi().driveCommand({.arrows = {1, 0}}, shown.session));
        shown.pass(5s);
        QVERIFY(shown.find<TopView>().isLit(Flag::BumpLeft));
        QVERIFY(shown.find<TopView>().isLit(Flag::LightCentreRight));
        QCOMPARE(familyUi().driveCommand({.arrows = {0, 1}}, shown.session)->toString(), u"drive 125 -1"_s);
    }

    void theSpeedSliderShowsALimitThatWasSetInAnotherWorkspace()
    {
        Shown<Dashboard> shown(u"model=oi"_s);
        shown.session.setSpeedLimit(1);
        shown.session.sync();
        QCOMPARE(shown.find<QSlider>(u"Speed"_s).value(), 500);
    }

    void aTripIsExplainedAndOneClickUndoesIt()
    {
        Shown<Dashboard> shown(u"model=sci"_s);
        shown.perform(u"mode safe;sim lift"_s);
        VERIFY_CONTAINS(shown.find<Banner>().text(), u"wheel dropped"_s);
        QCOMPARE_LE(shown.panel.minimumSizeHint().height(), 300);
        shown.perform(u"sim put-down"_s);
        shown.click(u"Go to Safe"_s);
        QCOMPARE(shown.robot().mode(), Mode::Safe);
        QCOMPARE(shown.find<Banner>().text(), u"The robot is in Safe.");
    }

    void fromTheDockOneClickRegainsSafe()
    {
        Shown<Dashboard> shown(u"model=oi"_s);
        shown.perform(u"mode safe;dock"_s);
        shown.pass(30s);
        VERIFY_CONTAINS(shown.find<Banner>().text(), u"told to dock"_s);
        QVERIFY(shown.find(u"Back off in Full"_s).isVisible());
        shown.session.submitted.clear();
        shown.click(u"Back off in Full"_s);
        QVERIFY(shown.session.submitted.isEmpty());
        const auto buttons = shown.panel.findChildren<QPushButton *>();
        (*std::ranges::find(buttons, u"Go to Full and back off"_s, &QPushButton::text))->click();
        shown.pass(6s);
        QVERIFY(shown.find(u"Safe"_s).isChecked());
    }

    void fullAsksOnceAndWarnsOnTheCharger()
    {
        Shown<Dashboard> shown(u"model=oi"_s);
        shown.click(u"Full"_s);
        QVERIFY(shown.session.submitted.isEmpty());
        const auto buttons = shown.panel.findChildren<QPushButton *>();
        (*std::ranges::find(buttons, u"Go to Full"_s, &QPushButton::text))->click();
        shown.perform(u"sim plug-in"_s);
        VERIFY_CONTAINS(shown.find<Banner>().text(), u"does not charge in Full"_s);
        shown.click(u"Let it charge"_s);
        QCOMPARE(shown.find<Gauge>(u"Charger"_s).text(), u"Charging"_s);
        shown.click(u"Full"_s);
        QCOMPARE(shown.robot().mode(), Mode::Full);
    }

    void whatIsUnknownIsNotShown()
    {
        Shown<Dashboard> shown(u"model=sci&fault=no-capacity"_s);
        QCOMPARE(shown.find<Gauge>(u"Battery"_s).text(), u"unknown"_s);
        shown.rig.pullCable();
        shown.pass(1ms);
        QVERIFY(!shown.find(u"Passive"_s).isChecked());
        VERIFY_CONTAINS(shown.find<Banner>().text(), u"Silent"_s);
    }

    void thePastCannotBeCommandedAndEveryControlIsDescribed()
    {
        Rig rig(family(), u"roomba+sim:?model=oi"_s);
        QVERIFY(rig.runUntilReady() && rig.perform(u"mode safe"_s));
        RigSession session(family(), rig);
        session.setLive(false);
        for (const PanelSpec &spec : familyUi().panels) {
            const std::unique_ptr<Panel> panel(spec.create());
            panel->show();
            panel->bind(&session);
            for (QAbstractButton *button : panel->findChildren<QAbstractButton *>()) {
                if (!button->isVisible() || qobject_cast<QLineEdit *>(button->parent()))
                    continue;
                QVERIFY2(!button->toolTip().isEmpty() && !button->accessibleName().isEmpty(),
                         qPrintable(button->text()));
                button->click();
            }
        }
        QCOMPARE(session.submitted, QStringList());
    }

    void theMapMarksWhatHappenedAndResets()
    {
        Shown<MapPanel> shown(u"model=sci"_s);
        QVERIFY(!shown.find(u"Go"_s).isEnabled());
        shown.perform(u"mode safe"_s);
        shown.find<QSpinBox>(u"Distance to go"_s).setValue(2000);
        shown.click(u"Go"_s);
        shown.pass(5s);
        shown.panel.bind(nullptr);
        shown.panel.bind(&shown.session);
        const auto &map = shown.find<MapCanvas>();
        QCOMPARE(map.marks().size(), 1U);
        QCOMPARE(map.marks()[0].kind, MarkKind::Bump);
        VERIFY_NEAR(map.trail().last().y(), -0.85, 0.05);
        shown.perform(u"sim fault lost-reply=0.5"_s);
        shown.pass(3s);
        VERIFY_CONTAINS(shown.find<Banner>().text(), u"Part of the way is missing"_s);
        shown.perform(u"sim fault lost-reply=0"_s);
        shown.click(u"Reset"_s);
        shown.pass();
        QVERIFY(map.marks().empty());
        QCOMPARE(map.trail().size(), 1);
        QVERIFY(!shown.find<Banner>().isVisible());
    }

    void theHeadingStaysWithinHalfATurn()
    {
        Shown<MapPanel> shown(u"model=oi"_s);
        shown.perform(u"mode safe;turn 135;turn 135"_s);
        VERIFY_NEAR(shown.find<Gauge>(u"Heading"_s).text().replace(u'−', u'-').chopped(1).toDouble(), -90.0, 10.0);
    }

    void theLinkPanelShowsWireTimeAndTruncation()
    {
        Shown<LinkPanel> shown(u"model=sci&baud=9600"_s);
        const QAbstractItemModelTester tester(shown.find<TreeView>().model());
        shown.find<QDoubleSpinBox>(u"Chassis"_s).setValue(2);
        shown.perform(u"mode safe;drive -100"_s);
        shown.pass(10s);
        VERIFY_CONTAINS(shown.find<TreeView>().chosenText(), u"External\t10\t10.4 ms"_s);
        VERIFY_CONTAINS(LinkPanel::truncationText(shown.session.tracker<RoombaTracker>().state(), shown.session.now()),
                        u"100 mm/s, rounding loses 1.0 %"_s);
        QCOMPARE(shown.find<QComboBox>(u"Baud"_s).currentText(), u"9600"_s);
    }

    void everySensorCanBePlotted()
    {
        Shown<SensorsPanel> shown(u"model=oi"_s);
        shown.perform(u"sim remote spot"_s);
        auto &table = shown.find<TreeView>();
        const QAbstractItemModelTester tester(table.model());
        // 70 fields of packets, 2 of the battery and 6 of the pose.
        QCOMPARE(table.model()->rowCount(), 78);
        QList<FieldReference> plotted;
        connect(&shown.panel, &Panel::plotRequested, this,
                [&plotted](const FieldReference &field) { plotted << field; });
        for (int row = 0; row < table.model()->rowCount(); ++row)
            emit table.activated(table.model()->index(row, 0));
        QCOMPARE(plotted.size(), table.model()->rowCount());
        for (const FieldReference &field : plotted)
            QVERIFY(std::ranges::any_of(shown.rig.results.records,
                                        [&](const Record &record) { return field.key.valueIn(record).has_value(); }));
    }

    void outputsReachTheRobot()
    {
        Shown<OutputsPanel> shown(u"model=oi"_s);
        VERIFY_CONTAINS(shown.find(u"Vacuum"_s).toolTip(), u"Safe"_s);
        shown.perform(u"mode safe"_s);
        shown.find<QSpinBox>(u"Main brush power"_s).setValue(-50);
        shown.click(u"Main brush"_s);
        shown.click(u"Dock light"_s);
        shown.find<QSlider>(u"Brightness"_s).setValue(200);
        QTest::keyClicks(&shown.find<QLineEdit>(u"Digits"_s), u"Hi 5!"_s);
        shown.pass();
        QCOMPARE(shown.robot().outputs(), (Outputs{{}, {0, 0, -50}, {4, 0, 200}, "Hi 5"}));
        shown.perform(u"mode passive"_s);
        QVERIFY(!shown.find(u"Main brush"_s).isChecked());
    }

    void theScheduleIsSentWhereThereIsOne()
    {
        Shown<SchedulePanel> shown(u"model=oi"_s);
        shown.find<QTimeEdit>(u"Start on Sunday"_s).setTime({15, 30});
        shown.click(u"Send schedule"_s);
        QCOMPARE(shown.robot().outputs().schedule, Schedule{{15 * 60 + 30}});
        const Shown<SchedulePanel> old(u"model=sci"_s);
        VERIFY_CONTAINS(old.find(u"Send schedule"_s).toolTip(), u"500 series"_s);
    }

    void handsCanBeLaidOnTheSimulator()
    {
        Shown<SimulatorPanel> shown(u"model=sci"_s);
        shown.click(u"Clean button"_s);
        QVERIFY(shown.robot().isMoving());
        shown.click(u"Lift"_s);
        QVERIFY(shown.session.tracker<RoombaTracker>().state().sensors.hasDroppedWheel());
        shown.click(u"Charger"_s);
        QVERIFY(shown.session.tracker<RoombaTracker>().state().sensors.isOnCharger());
    }

    void aTuneIsStruckEditedSavedAndPlayed()
    {
        Shown<SongPanel> shown(u"model=sci"_s);
        shown.click(u"Start a new tune"_s);
        auto &piano = shown.find<Piano>();
        for (const int pitch : {69, 73, 76})
            QTest::mouseClick(&piano, Qt::LeftButton, {},
                              piano.keyRect(pitch).toRect().center() + QPoint(0, piano.height() / 5));
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_Down})
            QTest::keyClick(&shown.find<NoteRoll>(), key);
        QCOMPARE(shown.panel.tune().notes, (std::vector<Tune::Note>{{69}, {72}}));
        shown.click(u"Undo"_s);
        const Tune made = shown.panel.tune();
        QCOMPARE(made.notes, (std::vector<Tune::Note>{{69}, {73}}));

        const QTemporaryDir folder;
        shown.panel.save(folder.filePath(u"tune.rtttl"_s));
        SongPanel other;
        other.open(folder.filePath(u"tune.rtttl"_s));
        QCOMPARE(other.tune(), made);

        QVERIFY(!shown.find(u"Play"_s).isEnabled());
        shown.perform(u"mode safe"_s);
        shown.click(u"Play"_s);
        QCOMPARE(shown.robot().sounded(), made.toSongs().at(0));
    }

    void aBrokenTuneIsKeptAndExplained()
    {
        Shown<SongPanel> shown(u"model=sci"_s);
        shown.find<QLineEdit>(u"RTTTL"_s).setText(u"x::c,<b>"_s);
        VERIFY_CONTAINS(shown.find(u"Play"_s).toolTip(), u"Note 2"_s);
        QVERIFY(!shown.find<Piano>().isEnabled());
        SongPanel restored;
        restored.restoreState(shown.panel.saveState());
        QCOMPARE(restored.saveState()[u"rtttl"_s], u"x::c,<b>"_s);
    }
};

BINNACLE_TEST(RoombaPanelsTest)

} // namespace binnacle::test

#include "panels_test.moc"
