#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/frame_writer.h"
#include "tests/support/rig_session.h"
#include "tests/support/test.h"
#include "tests/widgets/control_named.h"
#include "widgets/common/banner.h"
#include "widgets/common/gauge.h"
#include "widgets/common/plot.h"
#include "widgets/common/tree_view.h"
#include "widgets/families/mavlink/dialects/dialect_panel.h"
#include "widgets/families/mavlink/inspector/frame_bytes.h"
#include "widgets/families/mavlink/inspector/inspector_panel.h"
#include "widgets/families/mavlink/vehicles/vehicle_list_panel.h"
#include "widgets/flight/health/health_lanes.h"
#include "widgets/flight/health/health_panel.h"
#include "widgets/flight/status/sensor_grid.h"
#include "widgets/flight/status/status_panel.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace binnacle::test {

using namespace mavlink;

namespace {

/// One panel, shown and bound to a simulated vehicle.
template <typename PanelT>
struct VehiclePanelBench {
    explicit VehiclePanelBench(const QString &options = {})
        : rig(mavlink::family(), u"mavlink+sim:?"_s + options)
    {
        panel.resize(700, 420);
        panel.show();
        run(1s);
    }

    /// Binding anew makes the panel refresh at once, and the second pass fills the series that the first asked for.
    void run(Duration duration)
    {
        panel.bind(nullptr);
        session.sync(duration);
        panel.bind(&session);
        panel.bind(nullptr);
        session.sync();
        panel.bind(&session);
        QCoreApplication::processEvents();
    }

    void hear(const Message &message)
    {
        rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, writer.write(message)});
    }

    template <typename T>
    [[nodiscard]] T &find(const QString &accessibleName = {}) const
    {
        return *controlNamed<T>(panel, accessibleName);
    }

    Rig rig;
    RigSession session{mavlink::family(), rig};
    FrameWriter writer{{1, 1}};
    PanelT panel;
};

QModelIndex rowNamed(const TreeView &tree, const QString &name)
{
    QModelIndex row = tree.model()->index(0, 0);
    while (row.isValid() && row.data() != name)
        row = tree.indexBelow(row);
    return row;
}

void clickRow(const TreeView &tree, int row)
{
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(tree.model()->index(row, 0)).center());
}

} // namespace

class MavlinkPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(u"^(?!This plugin does not support)"_s)); }

    void theGridHasFaultsFirstAndAbsentSensorsOnRequest()
    {
        VehiclePanelBench<StatusPanel> bench(u"model=px4"_s);
        bench.run(42s);
        const std::vector<SensorGrid::Cell> &cells = bench.find<SensorGrid>().cells();
        QCOMPARE(cells.size(), 12U);
        QVERIFY(bench.find<QLabel>(u"Masks"_s).isHidden());
        QCOMPARE(bench.find<QLabel>(u"Error counters"_s).text(),
                 u"Downlink loss: 0.0 %  ·  Link errors at the vehicle: 0"_s);
        bench.find<QCheckBox>(u"Details"_s).click();
        QCOMPARE(cells.size(), 38U);
        QCOMPARE(std::pair(cells[0].bit, cells[0].state), std::pair(2, SensorState::Failing));
        QCOMPARE(std::pair(cells[1].bit, cells[1].state), std::pair(16, SensorState::Missing));
        VERIFY_CONTAINS(bench.find<QLabel>(u"Masks"_s).text(),
                        u"present 02201C2F, enabled 02211C2F, healthy 12201C7B\n"
                        u"Extended masks: present 00000000, enabled 00000000, healthy 00000001"_s);
        QCOMPARE(bench.find<Gauge>(u"State"_s).text(), u"Armed"_s);
        QCOMPARE(bench.find<Gauge>(u"Mode"_s).text(), u"Mission"_s);
        QCOMPARE(bench.find<Gauge>(u"GPS"_s).text(), u"3D, 14 sats"_s);
        QCOMPARE(bench.find<Gauge>(u"Altitude"_s).text(), u"20.0 m"_s);
        VERIFY_CONTAINS(bench.find<QLabel>(u"Last status text"_s).text(), u"Compass readings disagree"_s);
    }

    void theScreenNeverShowsMoreThanIsKnown()
    {
        VehiclePanelBench<StatusPanel> bench(u"fault=silent"_s);
        VERIFY_CONTAINS(bench.find<SensorGrid>().accessibleDescription(), u"No vehicle"_s);
        bench.hear(Message(*Dialect::builtIn()->find(ids::sysStatus))
                       .set("voltage_battery", 0xFFFF)
                       .set("current_battery", -100)
                       .set("load", 255));
        bench.run(0s);
        VERIFY_CONTAINS(bench.find<SensorGrid>().accessibleDescription(), u"reports nothing about its sensors"_s);
        QCOMPARE(bench.find<Gauge>(u"Voltage"_s).text(), u"not sent"_s);
        QCOMPARE(bench.find<Gauge>(u"Current"_s).text(), u"-1.00 A"_s);
        QCOMPARE(bench.find<Gauge>(u"Load"_s).text(), u"25.5 %"_s);
        bench.run(12s);
        QCOMPARE(bench.find<QLabel>(u"Last status text"_s).text(), u"These values are 12 s old."_s);
    }

    void aLinkWithNoVehicleDoesNotShowAnothersPlot()
    {
        VehiclePanelBench<StatusPanel> bench(u"model=px4"_s);
        bench.run(2s);
        QCOMPARE(bench.find<Plot>().traces().size(), 2U);
        Rig silent(mavlink::family(), u"mavlink+sim:?fault=silent"_s);
        RigSession session(mavlink::family(), silent);
        bench.panel.bind(&session);
        QVERIFY(bench.find<Plot>().traces().empty());
    }

    void aClickOnAChangeOrALaneSeeksThere()
    {
        VehiclePanelBench<HealthPanel> bench(u"model=px4"_s);
        bench.run(60s);
        const auto &changes = bench.find<TreeView>();
        QCOMPARE(changes.chosenText(),
                 u"00:01\tRC receiver: required but missing “Arming motors”\n"
                 u"00:40\tCompass: not healthy “Compass readings disagree”\n"
                 u"00:48\tCompass: healthy “Compass readings agree again”\n"_s);
        Timestamp sought;
        connect(&bench.panel, &Panel::seekRequested, this, [&sought](Timestamp time) { sought = time; });
        clickRow(changes, 1);
        QCOMPARE(sought, bench.session.startTime() + 40s);

        auto &lanes = bench.find<HealthLanes>();
        QTest::mouseClick(&lanes, Qt::LeftButton, {}, {int(lanes.axis().xOf(bench.session.startTime() + 20s)), 30});
        VERIFY_NEAR(toSeconds(sought - bench.session.startTime()), 20, 0.5);
    }

    void theFleetComparesVehiclesAndChoosesOne()
    {
        VehiclePanelBench<VehicleListPanel> bench(u"vehicles=3"_s);
        bench.run(8s);
        const auto &table = bench.find<TreeView>();
        QCOMPARE(table.model()->rowCount(), 3);
        VERIFY_CONTAINS(table.chosenText(), u"ArduCopter 1\tGuided, armed\tnone\t"_s);
        VERIFY_CONTAINS(table.chosenText(), u"ArduCopter 3\tAuto, armed\tCompass\t"_s);

        clickRow(table, 2);
        StatusPanel status;
        status.show();
        status.bind(&bench.session);
        QVERIFY(status.findChild<SensorGrid *>()->accessibleDescription().startsWith(u"Compass: not healthy"));
    }

    void theInspectorFiltersMarksBytesCopiesAndFreezes()
    {
        VehiclePanelBench<InspectorPanel> bench(u"model=px4"_s);
        auto &tree = bench.find<TreeView>();
        const QAbstractItemModelTester tester(tree.model());
        bench.find<QLineEdit>().setText(u"voltage_batt"_s);
        QVERIFY(!rowNamed(tree, u"ATTITUDE"_s).isValid());
        tree.setCurrentIndex(rowNamed(tree, u"voltage_battery"_s));

        const auto &bytes = bench.find<FrameBytes>();
        QVERIFY(bytes.isVisible());
        QCOMPARE((QStringList{bytes.nameOfByte(9), bytes.nameOfByte(23), bytes.nameOfByte(24)}),
                 (QStringList{u"header"_s, u"load"_s, u"voltage_battery"_s}));
        bench.find<QAbstractButton>(u"Copy"_s).click();
        const QString copied = QGuiApplication::clipboard()->text();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(),
                        QRegularExpression(u"^voltage_battery\t16\\.(\\d{3}) V\t16\\1\n$"_s));

        bench.find<QAbstractButton>(u"Freeze"_s).click();
        bench.session.sync(60s);
        // Long enough for the panel to have refreshed, if it were going to.
        QVERIFY(!QTest::qWaitFor([&] { return tree.chosenText() != copied; }, 500));
        bench.find<QAbstractButton>(u"Freeze"_s).click();
        QTRY_VERIFY(tree.chosenText().startsWith(u"voltage_battery\t14."));
    }

    void theInspectorAsksForARate()
    {
        VehiclePanelBench<InspectorPanel> bench(u"model=px4"_s);
        auto &tree = bench.find<TreeView>();
        tree.setCurrentIndex(rowNamed(tree, u"SYS_STATUS"_s));
        emit tree.customContextMenuRequested({});
        const QList<QAction *> actions = bench.panel.findChildren<QAction *>();
        const auto tenHertz = std::ranges::find(actions, u"10 Hz"_s, &QAction::text);
        QVERIFY(tenHertz != actions.end());
        (*tenHertz)->trigger();
        QCOMPARE(bench.session.submitted, QStringList{u"rate SYS_STATUS 10 1"_s});
    }

    void anUnknownIdIsNamedInTheBanner()
    {
        VehiclePanelBench<InspectorPanel> bench;
        QCOMPARE(bench.find<Banner>().text(), QString());
        for (const auto &[id, text] : {std::pair(42000U, u"Message id 42000 has no definition."_s),
                                       {42001U, u"Message ids 42000, 42001 have no definition."_s}}) {
            MessageDefinition secret{.id = id, .name = "SECRET", .fields = {{.name = "x"}}};
            secret.layOut();
            bench.hear(Message(secret));
            bench.run(1s);
            QVERIFY(bench.find<Banner>().text() != text);
            bench.hear(Message(secret));
            bench.run(1s);
            QCOMPARE(bench.find<Banner>().text(), text);
        }
    }

    void theDialectBrowserWorksWithoutADevice()
    {
        DialectPanel panel;
        panel.bind(nullptr);
        auto &tree = *panel.findChild<TreeView *>();
        const QAbstractItemModelTester tester(tree.model());
        panel.findChild<QLineEdit *>()->setText(u"sys_status"_s);
        tree.setCurrentIndex(rowNamed(tree, u"SYS_STATUS"_s));
        VERIFY_CONTAINS(tree.chosenText(), u"SYS_STATUS\tid 1\t31–43 B"_s);
        VERIFY_CONTAINS(panel.findChild<QPlainTextEdit *>()->toPlainText(), u"CRC_EXTRA is 124"_s);
    }
};

BINNACLE_TEST(MavlinkPanelsTest)

} // namespace binnacle::test

#include "panels_test.moc"
