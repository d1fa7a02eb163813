#include "core/families/mavlink/models/message_model.h"
#include "core/families/mavlink/tracker/vehicle_readings.h"
#include "core/models/filter_proxy_model.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

namespace binnacle::test {

using namespace mavlink;

/// Gives the inspector's rows as a view sees them.
struct Inspected {
    explicit Inspected(const MavlinkBench &bench)
    {
        proxy.setSourceModel(&model);
        model.show({std::make_shared<MavlinkTracker>(bench.tracker), bench.now});
    }

    /// Follows the rows whose names begin so, and opens each.
    QModelIndex rowAt(const QStringList &names)
    {
        QModelIndex row;
        for (const QString &name : names) {
            row = proxy.match(proxy.index(0, 0, row), Qt::DisplayRole, name, 1, Qt::MatchStartsWith).value(0);
            proxy.fetchMore(row);
        }
        return row;
    }

    QStringList cellsOf(const QModelIndex &row) const
    {
        QStringList cells;
        for (int column = 0; column <= MessageModel::BandwidthColumn; ++column)
            cells << proxy.data(row.siblingAtColumn(column)).toString();
        return cells;
    }

    MessageModel model;
    FilterProxyModel proxy;
};

namespace {

Message chunkOf(std::string_view text, int id, int chunk)
{
    return messageOf("STATUSTEXT", {{"severity", 6}, {"id", id}, {"chunk_seq", chunk}}).setText("text", text);
}

} // namespace

class MavlinkTrackerTest : public QObject {
    Q_OBJECT

private slots:
    void eachCombinationOfBitsHasItsState()
    {
        using enum SensorState;
        const auto stateOf = [](std::uint64_t present, std::uint64_t enabled, std::uint64_t health) {
            return SensorMasks{present | 2, enabled, health}.stateOf(0, Autopilot::Px4);
        };
        QCOMPARE(stateOf(1, 1, 1), Healthy);
        QCOMPARE(stateOf(1, 1, 0), Failing);
        QCOMPARE(stateOf(1, 0, 0), Disabled);
        QCOMPARE(stateOf(1, 0, 1), Disabled);
        QCOMPARE(stateOf(0, 1, 0), Missing);
        QCOMPARE(stateOf(0, 0, 1), Absent);
        QCOMPARE(stateOf(0, 0, 0), Absent);
    }

    void theQuirksOfRealVehiclesAreUnderstood()
    {
        using enum SensorState;
        QCOMPARE((SensorMasks{1, 1, 1}.stateOf(28, Autopilot::Px4)), NotReady);
        QCOMPARE((SensorMasks{1, 1, 1 << 28}.stateOf(28, Autopilot::Px4)), Healthy);
        QCOMPARE(SensorMasks::of({1, 1, 1, 2, 2, 0}).faultyBits(Autopilot::Px4), std::vector{33});
        QCOMPARE((SensorMasks{1 << 23, 1 << 23, 0}.stateOf(23, Autopilot::ArduPilot)), Set);
        QCOMPARE((SensorMasks{1U << 31, 1U << 31, 0}.stateOf(31, Autopilot::ArduPilot)), Set);
        for (int bit = 16; bit < SensorMasks::bitCount; ++bit)
            QCOMPARE((SensorMasks{0xFFFFFC2F, 0xFFFF9C2F, 0xFFFFFC2F}.stateOf(bit, Autopilot::ArduPilot)), Absent);

        const SysStatus unsent = SysStatus::of(
            messageOf("SYS_STATUS", {{"voltage_battery", 65535}, {"current_battery", -1}, {"battery_remaining", -1}}));
        QVERIFY(unsent.masks.isEmpty() && !unsent.voltageV && !unsent.currentA && !unsent.remainingPercent);
        const SysStatus odd = SysStatus::of(
            messageOf("SYS_STATUS", {{"current_battery", -100}, {"drop_rate_comm", 250}, {"errors_count4", 9}}));
        QVERIFY(!odd.voltageV);
        QCOMPARE(odd.currentA, -1.0);
        QCOMPARE(odd.dropRatePercent, 2.5);
        QCOMPARE(odd.errorCounts[4], 9);
    }

    void theAutopilotIsChosenAmongStationsCamerasAndRadios()
    {
        MavlinkBench bench;
        bench.hear(messageOf("HEARTBEAT", {{"type", 6}, {"autopilot", 8}}), {255, 190});
        bench.hear(messageOf("HEARTBEAT", {{"type", 30}, {"autopilot", 8}}), {1, 100});
        bench.hear(messageOf("RADIO_STATUS", {{"rssi", 127}}), {51, 68});
        QVERIFY(bench.tracker.vehicles().empty());
        bench.hear(heartbeatOf(Autopilot::ArduPilot, true).set("custom_mode", 5));
        bench.hear(messageOf("HEARTBEAT", {{"type", 30}, {"autopilot", 8}}), {1, 100});
        bench.hear(messageOf("GPS_RAW_INT", {{"fix_type", 1}, {"satellites_visible", 3}}));

        QCOMPARE(bench.tracker.vehicles().size(), 1U);
        const Component &vehicle = *bench.tracker.vehicles()[0];
        QVERIFY(vehicle.isArmed());
        QCOMPARE(bench.tracker.summary(bench.now).text, u"Loiter, 0 % lost"_s);
        QCOMPARE(readVehicleStatus(bench.tracker, vehicle).radio->fill, 0.5);
        QCOMPARE(readVehicleStatus(bench.tracker, vehicle).gps->text, u"No fix, 3 sats"_s);
        QCOMPARE(bench.tracker.summary(bench.now + 6s).contact, Summary::Contact::Stale);
    }

    void modesHaveTheirFirmwaresNames()
    {
        QCOMPARE((Heartbeat{1, Autopilot::ArduPilot, 0, 19}.modeName()), u"QLoiter"_s);
        QCOMPARE((Heartbeat{12, Autopilot::ArduPilot, 0, 19}.modeName()), u"Manual"_s);
        QCOMPARE((Heartbeat{10, Autopilot::ArduPilot, 0, 15}.modeName()), u"Guided"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 0x0404'0000}.modeName()), u"Mission"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 0x0003'0000}.modeName()), u"Position"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 0x0103'0000}.modeName()), u"Orbit"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 0x0203'0000}.modeName()), u"Position Slow"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 720896}.modeName()), u"Altitude Cruise"_s);
        QCOMPARE((Heartbeat{2, Autopilot::Px4, 0, 0}.modeName()), u"None"_s);
        QCOMPARE((Heartbeat{2, Autopilot::ArduPilot, 0, 4'000'000'000}.modeName()), u"Unknown (4000000000)"_s);
    }

    void chunksAreJoinedAndALostOneIsMarked()
    {
        const std::string full(50, 'a');
        const QString shown = toQString(full);
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::ArduPilot));
        for (const Message &chunk : {chunkOf(full, 0, 0), chunkOf(full, 7, 0), chunkOf("b\x1B", 7, 1),
                                     chunkOf(full, 8, 0), chunkOf("c", 8, 2), chunkOf(full, 9, 0)})
            bench.hear(chunk);
        bench.wait(3s);
        QCOMPARE(bench.eventTexts(),
                 (QStringList{shown, shown + printable(u"b\x1B"_s).trimmed(), shown + u"…c"_s, shown + u"…"_s}));
    }

    void px4SplitsATextWithIdZeroToo()
    {
        const std::string_view text = "Preflight Fail: No connection to the ground control station";
        MavlinkBench bench;
        bench.hear(chunkOf(text, 0, 0));
        bench.hear(chunkOf(text.substr(50), 0, 1));
        bench.hear(chunkOf(text, 0, 0));
        bench.wait(3s);
        QCOMPARE(bench.eventTexts(), (QStringList{toQString(text), toQString(text.substr(0, 50))}));
    }

    void aFaultIsAnAlertOnlyWhileArmed()
    {
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::ArduPilot));
        bench.hear(masksOf(0x24, 0x24, 0x04));
        QCOMPARE(bench.eventTexts(), QStringList{u"GPS: not healthy"_s});
        QCOMPARE(bench.eventTexts(Event::Severity::Fault), QStringList());

        bench.hear(heartbeatOf(Autopilot::ArduPilot, true));
        for (const std::uint32_t health : {0x04, 0x04, 0x20, 0x24})
            bench.hear(masksOf(0x24, 0x24, health));
        QCOMPARE(bench.eventTexts(Event::Severity::Fault),
                 (QStringList{u"GPS: not healthy"_s, u"Compass: not healthy"_s}));
    }

    void aGraveTextIsAnAlertExceptFromArdupilotOf2013()
    {
        for (const std::uint32_t mask : {0x0000FC2FU, 0xFFFFFC2FU}) {
            MavlinkBench bench;
            bench.hear(heartbeatOf(Autopilot::ArduPilot, true));
            bench.hear(masksOf(mask, mask, mask));
            bench.hear(chunkOf("Reached Command #2", 0, 0).set("severity", 1));
            QCOMPARE(bench.results.events.back().severity,
                     mask >> 16 == 0 ? Event::Severity::Fault : Event::Severity::Info);
        }
    }

    void aLowBatteryIsOneAlertForEachCharge()
    {
        MavlinkBench bench;
        for (const int percent : {0, -1, 50, 21, 20, 22, 19, 98, 12})
            bench.hear(messageOf("SYS_STATUS", {{"voltage_battery", 14000}, {"battery_remaining", percent}}));
        QCOMPARE(bench.eventTexts(Event::Severity::Fault),
                 (QStringList{u"The battery is down to 20 %"_s, u"The battery is down to 12 %"_s}));
    }

    void ratesFollowTheDatasClockAndFallToZero()
    {
        MavlinkBench bench;
        bench.hear(messageOf("HOME_POSITION", {{"altitude", 4500}}));
        for (int tick = 0; tick <= 1000; ++tick) {
            bench.wait(20ms);
            bench.hear(messageOf("ATTITUDE"));
            if (tick % 250 == 0)
                bench.hear(messageOf("VIBRATION"));
        }
        const auto cellsOf = [&bench](const QStringList &keys) {
            Inspected inspected(bench);
            return inspected.cellsOf(inspected.rowAt(QStringList{u"System 1"_s, u"Component 1"_s} + keys));
        };
        QCOMPARE(cellsOf({u"ATTITUDE"_s}).mid(1, 3), (QStringList{u"50.0 Hz"_s, u"1001"_s, u"650"_s}));
        QCOMPARE(cellsOf({u"VIBRATION"_s}).value(1), u"0.2 Hz"_s);
        bench.wait(20s);
        QCOMPARE(cellsOf({u"ATTITUDE"_s}).value(1), u"0.0 Hz"_s);
        QCOMPARE(cellsOf({u"VIBRATION"_s}).value(1), u"0.0 Hz"_s);
        QCOMPARE(cellsOf({u"HOME_POSITION"_s, u"altitude"_s}).first(3),
                 (QStringList{u"altitude"_s, u"4.500 m"_s, u"4500"_s}));
    }

    void instancesFlagsAndFiltersShapeTheTree()
    {
        MavlinkBench bench;
        for (const int id : {0, 1, 0, 1})
            bench.hear(messageOf("BATTERY_STATUS", {{"id", id}, {"voltages", 12000 * (id + 1)}}));
        bench.hear(masksOf(0xFFFFE380, 0, 0));
        Inspected inspected(bench);
        const auto rowAt = [&inspected](const QStringList &names) {
            return inspected.rowAt(QStringList{u"System 1"_s, u"Component 1"_s} + names);
        };
        QCOMPARE(inspected.cellsOf(rowAt({u"BATTERY_STATUS"_s, u"id 0"_s, u"voltages"_s, u"[0]"_s}))[1], u"12.000 V"_s);
        QCOMPARE(inspected.cellsOf(rowAt({u"BATTERY_STATUS"_s, u"id 1"_s, u"voltages"_s, u"[0]"_s}))[1], u"24.000 V"_s);

        const QModelIndex mask = rowAt({u"SYS_STATUS"_s, u"onboard_control_sensors_present"_s});
        QCOMPARE(inspected.cellsOf(mask)[2], u"0xffffe380"_s);
        QCOMPARE(inspected.cellsOf(inspected.proxy.index(6, 0, mask)).mid(1, 2), (QStringList{u"clear"_s, u"0x40"_s}));
        QCOMPARE(inspected.cellsOf(inspected.proxy.index(7, 0, mask)).mid(1, 2), (QStringList{u"set"_s, u"0x80"_s}));
        inspected.proxy.setFilterText(u"LOAD"_s);
        QCOMPARE(inspected.proxy.rowCount(rowAt({})), 1);
        QCOMPARE(inspected.proxy.rowCount(rowAt({u"SYS_STATUS"_s})), 1);
    }

    void anUnknownIdShowsItsCountAndBytesAndIsNoLoss()
    {
        MessageDefinition secret{.id = 42000, .name = "SECRET", .fields = {{.name = "x"}}};
        secret.layOut();
        MavlinkBench bench;
        for (int count = 0; count < 4; ++count) {
            bench.hear(heartbeatOf(Autopilot::Px4));
            bench.hear(Message(secret).set("x", 9));
        }
        bench.hear(heartbeatOf(Autopilot::Px4));
        Inspected inspected(bench);
        const QModelIndex row = inspected.rowAt({u"Not decoded"_s, u"Id 42000"_s});
        QCOMPARE(inspected.cellsOf(row).mid(1, 2), (QStringList{u"unknown id"_s, u"4"_s}));
        QCOMPARE(MessageModel::frameAt(row).bytes.at(10), 9);
        VERIFY_CONTAINS(bench.tracker.caveats().value(0), u"42000 (4×)"_s);
        QCOMPARE(bench.tracker.components().at(0).loss.lost(), 0U);
    }

    void theNumberOfSourcesIsBounded()
    {
        MavlinkBench bench;
        for (int id = 0; id < 1100; ++id)
            bench.hear(messageOf("ATTITUDE"), {std::uint8_t(id / 256), std::uint8_t(id)});
        QCOMPARE(bench.tracker.components().size(), MavlinkTracker::componentLimit);
        QCOMPARE(bench.results.records.size(), 1100U);
        VERIFY_CONTAINS(bench.tracker.caveats().value(0), u"Only 1024 sources"_s);
    }
};

BINNACLE_TEST(MavlinkTrackerTest)

} // namespace binnacle::test

#include "tracker_test.moc"
