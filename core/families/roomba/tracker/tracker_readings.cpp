#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "core/families/roomba/tracker/tracker.h"

namespace binnacle::roomba {

namespace {

constexpr double batteryRecoveredShare = 0.25;
constexpr double dirtMarkSpacing = 0.08;
constexpr Duration currentSmoothing = 3s;
constexpr Duration idlePosePeriod = 190ms;
constexpr Duration choreOverAfter = 10s;
constexpr Duration wheelsDoubtedAfter = 1500ms;
// Slower wheels may rightly read as standing.
constexpr double plainlyTurningMmPerS = 30;

/// The middle of the sensors that are set, on the robot's rim.
world::Vec2 placeOfHit(const SensorValues &values, std::initializer_list<std::pair<Flag, double>> bearingsDeg)
{
    world::Vec2 sum;
    for (const auto &[flag, bearing] : bearingsDeg) {
        if (values.isSet(flag))
            sum = sum + world::Vec2::along(world::toRadians(bearing));
    }
    return world::Vec2::along(sum.angle()) * (robotRadiusMm / 1000);
}

} // namespace

std::vector<Record> RoombaTracker::mergedRecords() const
{
    std::vector<Record> records = latestRecords();
    for (Record &record : records) {
        if (record.topic == "sensors")
            record.fields = fieldsOf(m_state.sensors, m_state.spokenDialect());
    }
    return records;
}

void RoombaTracker::accept(const Reading &reading, RecordSink &out)
{
    const SensorValues before = m_state.sensors;
    const Timestamp currentReadBefore = m_state.readAt[std::size_t(PacketId::Current)];
    for (PacketId id = PacketId::BumpsAndDrops; id <= PacketId::Stasis; id = id + 1) {
        if (const std::optional<int> value = reading.values[id]) {
            m_state.sensors.set(id, value);
            m_state.readAt[std::size_t(id)] = reading.time;
        }
    }
    if (const std::optional<int> current = reading.values[PacketId::Current]) {
        // A change of direction is a charger coming or going, which is not to be averaged.
        const double mean = m_state.meanCurrentMa.value_or(0) * *current > 0 ? *m_state.meanCurrentMa : *current;
        const double weight = std::min(1.0, toSeconds(reading.time - currentReadBefore) / toSeconds(currentSmoothing));
        m_state.meanCurrentMa = std::lerp(mean, double(*current), weight);
    }
    noteWheels(reading.time);
    // The angle's unit, the buttons' names and the code for no infrared depend on the dialect.
    if (m_state.dialect) {
        m_state.afterglow.add(reading.values, reading.time, *m_state.dialect);
        publish({reading.time, "sensors", fieldsOf(reading.values, *m_state.dialect)}, out);
        trackMotion(reading, out);
        reportHits(reading.time, before, out);
        trackBattery(reading, out);
    }
    if (m_state.sensors.isOnCharger() && !before.isOnCharger()) {
        m_state.chargerSeenAt = reading.time;
        m_state.chore = Chore::None;
    }
    judgeMode(reading, out);
    if (!std::exchange(m_alarms.isKeptFromCharging, m_state.isKeptFromCharging()) && m_alarms.isKeptFromCharging)
        out.addEvent({reading.time, Event::Severity::Fault, keptFromChargingWarning(m_state.mode)});
}

void RoombaTracker::trackMotion(const Reading &reading, RecordSink &out)
{
    const Odometry before = m_state.odometry;
    Odometry &odometry = m_state.odometry;
    if (!odometry.add({reading.values, reading.sampledAt, m_clues.drivenAt >= before.sampledAt()}, *m_state.dialect))
        return;
    const bool hasMoved = odometry.pose() != before.pose();
    if (odometry.lostCount() > before.lostCount())
        publishMark(reading.time, MarkKind::LostReading, {}, out);
    if (hasMoved || reading.time - m_posePublishedAt >= idlePosePeriod)
        publishPose(reading.time, out);

    if (hasMoved) {
        m_clues.stirredAt = reading.time;
        m_state.isModeInDoubt = false;
    }
    const Duration stillFor = reading.time - m_clues.stirredAt;
    if (stillFor > choreOverAfter)
        m_state.chore = Chore::None;
    const WheelSpeeds wheels = m_state.outputs.wheels;
    if (m_state.isModeAssumed && stillFor > wheelsDoubtedAfter + 3 * m_state.lineDelay
        && std::abs(wheels.forwardMmPerS()) + std::abs(wheels.spinMmPerS()) >= plainlyTurningMmPerS)
        m_state.isModeInDoubt = true;
}

void RoombaTracker::reportHits(Timestamp time, const SensorValues &before, RecordSink &out)
{
    const SensorValues &sensors = m_state.sensors;
    if (sensors.isBumped() && !before.isBumped()) {
        out.addEvent({time, Event::Severity::Info, Text::tr("Bump")});
        publishMark(time, MarkKind::Bump, placeOfHit(sensors, {{Flag::BumpLeft, 45}, {Flag::BumpRight, -45}}), out);
    }
    // The cliff sensors also see nothing when the robot is in the air, and on some docks.
    if (sensors.seesCliff() && !before.seesCliff() && !sensors.hasDroppedWheel() && !sensors.isOnCharger()) {
        out.addEvent({time, Event::Severity::Info, Text::tr("Cliff")});
        const world::Vec2 place = placeOfHit(
            sensors,
            {{Flag::CliffLeft, 63}, {Flag::CliffFrontLeft, 21}, {Flag::CliffFrontRight, -21}, {Flag::CliffRight, -63}});
        publishMark(time, MarkKind::Cliff, place, out);
    }
    const world::Vec2 here = m_state.odometry.pose().position;
    if (sensors.dirtLevel() > 0 && (!m_lastDirtMark || (here - *m_lastDirtMark).length() > dirtMarkSpacing)) {
        m_lastDirtMark = here;
        publishMark(time, MarkKind::Dirt, {}, out);
    }
    for (Flag flag = Flag::OvercurrentSideBrush; flag <= Flag::OvercurrentLeftWheel; flag = flag + 1) {
        if (sensors.isSet(flag) && !before.isSet(flag) && hasFlag(*m_state.dialect, flag))
            out.addEvent({time, Event::Severity::Fault, titleOf(flag, *m_state.dialect)});
    }
    // A sound robot on its dock sets this bit too.
    if (sensors.isSet(Flag::CasterSensorDirty) && !sensors.isOnCharger()
        && !std::exchange(m_alarms.isCasterDirty, true))
        out.addEvent({time, Event::Severity::Fault, titleOf(Flag::CasterSensorDirty, *m_state.dialect)});
    constexpr int fault = int(ChargingState::Fault);
    if (sensors[PacketId::ChargingState] == fault && before[PacketId::ChargingState] != fault)
        out.addEvent({time, Event::Severity::Fault, Text::tr("The robot reports a charging fault")});
}

void RoombaTracker::trackBattery(const Reading &reading, RecordSink &out)
{
    const std::optional<double> share = reading.values.batteryShare();
    if (!share)
        return;
    if (*share > batteryRecoveredShare)
        m_alarms.isBatteryLow = false;
    if (*share < lowBatteryShare && !m_state.sensors.isOnCharger() && !std::exchange(m_alarms.isBatteryLow, true))
        out.addEvent({reading.time, Event::Severity::Fault, Text::tr("Battery low: %1 %").arg(qRound(100 * *share))});
    if (reading.time - m_batteryPublishedAt < 450ms)
        return;
    m_batteryPublishedAt = reading.time;
    Record record{reading.time, "battery", {{"charge_percent", 100 * *share}}};
    if (const std::optional<Duration> left = m_state.timeLeft())
        record.fields.emplace_back("time_left_s", std::round(toSeconds(*left)));
    publish(std::move(record), out);
}

void RoombaTracker::publishPose(Timestamp time, RecordSink &out)
{
    const Odometry &odometry = m_state.odometry;
    m_posePublishedAt = time;
    publish({time,
             "pose",
             {{"x_mm", odometry.pose().position.x * 1000},
              {"y_mm", odometry.pose().position.y * 1000},
              {"heading_deg", world::toDegrees(odometry.pose().headingRad)},
              {"travelled_mm", odometry.travelledMm()},
              {"degraded", odometry.isDegraded()},
              {"lost_readings", odometry.lostCount()}}},
            out);
}

void RoombaTracker::publishMark(Timestamp time, MarkKind kind, world::Vec2 onBody, RecordSink &out)
{
    constexpr std::array names{"bump", "cliff", "dirt", "lost"};
    const world::Vec2 place = m_state.odometry.pose().toWorld(onBody);
    publish(
        {time,
         "mark",
         {{"what", names[std::size_t(kind)]}, {"kind", int(kind)}, {"x_mm", place.x * 1000}, {"y_mm", place.y * 1000}}},
        out);
}

} // namespace binnacle::roomba
