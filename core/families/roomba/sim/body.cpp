#include "core/families/roomba/sim/body.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

constexpr double bodyRadius = robotRadiusMm / 1000;
constexpr double bumperTravel = 0.003;
constexpr double wallSensorReach = 0.06;
constexpr double lightBumperReach = 0.2;
constexpr double virtualWallWidth = 0.1;
constexpr double capacityMah = 2700;
// Without it, a steady speed read at a steady rate would always lose the same fraction, as on no real floor.
constexpr double speedRipple = 0.05;
constexpr std::array cliffBearingsDeg{63.0, 21.0, -21.0, -63.0};
constexpr std::array lightBearingsDeg{65.0, 38.0, 13.0, -13.0, -38.0, -65.0};

double brushCurrentMa(int percent, double fullMa)
{
    return std::abs(percent) / 100.0 * fullMa;
}

} // namespace

Body::Body(Model model, const Faults &faults, std::uint32_t seed)
    : m_model(model)
    , m_faults(faults)
    , m_dice(seed)
    , m_dirtLeft(m_room.dirt.size(), 1)
    , m_encoders{faults.encoderStart, faults.encoderStart}
    , m_chargeMah(capacityMah * faults.batteryPercent / 100)
{
    drain(0);
    feel();
}

bool Body::isDocked() const
{
    return !m_isLifted && (m_pose.position - m_room.dock.position).length() < 0.05;
}

double Body::batteryShare() const
{
    return m_chargeMah / capacityMah;
}

void Body::step(double seconds, const Effort &effort)
{
    m_effort = effort;
    m_isAdvancing = false;
    if (m_jam == Flag::OvercurrentLeftWheel)
        m_effort.wheels.leftMmPerS = 0;
    if (m_jam == Flag::OvercurrentRightWheel)
        m_effort.wheels.rightMmPerS = 0;
    if (m_effort.wheels.areTurning())
        roll(seconds);
    for (std::size_t patch = 0; patch < m_dirtLeft.size() && effort.brushes.vacuum > 0; ++patch) {
        if ((m_room.dirt[patch].centre - m_pose.position).length() < m_room.dirt[patch].radius)
            m_dirtLeft[patch] = std::max(0.0, m_dirtLeft[patch] - seconds / 8);
    }
    drain(seconds);
    if (m_effort.wheels.areTurning() || effort.brushes.areRunning())
        feel();
}

void Body::roll(double seconds)
{
    const double time = seconds * m_dice.between(1 - speedRipple, 1 + speedRipple);
    const double leftMm = m_effort.wheels.leftMmPerS * time;
    const double rightMm = m_effort.wheels.rightMmPerS * time;
    // The wheels count their own turning, even while they slip against a wall or spin in the air.
    m_distanceMm += (leftMm + rightMm) / 2;
    m_turnDeg += world::toDegrees((rightMm - leftMm) / wheelBaseMm(m_model));
    m_encoders[0] += leftMm / millimetresPerCount;
    m_encoders[1] += rightMm / millimetresPerCount;
    if (m_isLifted)
        return;
    const world::Vec2 before = m_pose.position;
    m_pose = m_pose.rolled(leftMm / 1000, rightMm / 1000, wheelBaseMm(m_model) / 1000);
    for (const world::Segment &wall : m_room.walls)
        m_pose.position = m_pose.position + pushOut({m_pose.position, bodyRadius}, wall).value_or(world::Vec2());
    for (const world::Circle &piece : m_room.furniture)
        m_pose.position = m_pose.position + pushOut({m_pose.position, bodyRadius}, piece).value_or(world::Vec2());
    m_isAdvancing = leftMm + rightMm > 0 && (m_pose.position - before).length() > (leftMm + rightMm) / 4000;
    m_isLifted = !m_room.hasFloorAt(m_pose.position);
}

void Body::drain(double seconds)
{
    const Brushes &brushes = m_effort.brushes;
    const double drawMa = (m_effort.isAwake ? 160 : 2) + std::abs(m_effort.wheels.leftMmPerS)
        + std::abs(m_effort.wheels.rightMmPerS) + brushCurrentMa(brushes.side, 80) + brushCurrentMa(brushes.vacuum, 370)
        + brushCurrentMa(brushes.main, 300);
    const double supplyMa = m_chargeMah < capacityMah ? 1200 : 40;
    m_currentMa = isOnCharger() && m_effort.mayCharge ? supplyMa : -drawMa;
    m_chargeMah = std::clamp(m_chargeMah + m_currentMa * seconds / 3600, 0.0, capacityMah);
    m_temperatureC += (24 + std::abs(m_currentMa) / 100 - m_temperatureC) * seconds / 300;
}

void Body::feel()
{
    m_contacts = {};
    for (const world::Segment &wall : m_room.walls)
        feelObstacle(wall.nearestTo(m_pose.position));
    for (const world::Circle &piece : m_room.furniture)
        feelObstacle(piece.centre + world::Vec2::along((m_pose.position - piece.centre).angle()) * piece.radius);
    for (int cliff = 0; cliff < cliffCount; ++cliff) {
        const world::Vec2 sensor = world::Vec2::along(world::toRadians(cliffBearingsDeg[cliff])) * (bodyRadius - 0.015);
        m_contacts.set(Flag::CliffLeft + cliff, m_isLifted || !m_room.hasFloorAt(m_pose.toWorld(sensor)));
    }
    m_contacts.set(Flag::DropLeft, m_isLifted);
    m_contacts.set(Flag::DropRight, m_isLifted);
    m_contacts.set(Flag::DropCaster, m_isLifted && m_model != Model::Oi);
    const world::Vec2 receiver = m_pose.toWorld({bodyRadius - 0.02, 0});
    m_contacts.set(Flag::VirtualWall, (m_room.virtualWall.nearestTo(receiver) - receiver).length() < virtualWallWidth);
    m_contacts.set(Flag::OnChargerJack, m_isPluggedIn);
    m_contacts.set(Flag::OnDock, isDocked());
    if (m_jam)
        m_contacts.set(*m_jam, true);
    // The detector hears dirt that the brush throws at it.
    for (std::size_t patch = 0; patch < m_dirtLeft.size() && m_model != Model::Create1; ++patch) {
        const bool isOver = (m_room.dirt[patch].centre - m_pose.position).length() < m_room.dirt[patch].radius;
        if (!isOver || m_isLifted || m_effort.brushes.main == 0)
            continue;
        m_contacts.set(PacketId::DirtLeft, int(m_dirtLeft[patch] * m_dice.between(120, 240)));
        if (m_model == Model::Sci)
            m_contacts.set(PacketId::DirtRight, int(m_dirtLeft[patch] * m_dice.between(120, 240)));
    }
}

void Body::feelObstacle(world::Vec2 nearest)
{
    const world::Vec2 toward = nearest - m_pose.position;
    if (m_isLifted || toward.length() > bodyRadius + bumperTravel)
        return;
    const double bearingDeg = world::toDegrees(world::wrapAngle(toward.angle() - m_pose.headingRad));
    // A blow near the middle closes both switches.
    if (bearingDeg > -20 && bearingDeg < 85)
        m_contacts.set(Flag::BumpLeft, true);
    if (bearingDeg < 20 && bearingDeg > -85)
        m_contacts.set(Flag::BumpRight, true);
}

double Body::rangeAt(double bearingDeg) const
{
    const world::Ray ray{m_pose.position, world::Vec2::along(m_pose.headingRad + world::toRadians(bearingDeg))};
    double range = 10;
    for (const world::Segment &wall : m_room.walls)
        range = std::min(range, ray.distanceTo(wall).value_or(range));
    for (const world::Circle &piece : m_room.furniture)
        range = std::min(range, ray.distanceTo(piece).value_or(range));
    return m_isLifted ? 10 : std::max(0.0, range - bodyRadius);
}

int Body::dockBeams() const
{
    const bool isOi = m_model == Model::Oi;
    const world::Vec2 fromDock = m_pose.position - m_room.dock.position;
    const bool isInBeams = fromDock.length() < 1.5 && std::abs(fromDock.y) < 0.05 + fromDock.x / 2;
    const int beams = (isInBeams && fromDock.y < 0.06 ? 8 : 0) | (isInBeams && fromDock.y > -0.06 ? 4 : 0)
        | (fromDock.length() < 0.5 ? 2 - int(isOi) : 0);
    // A dock falls dark while it charges.
    return beams == 0 || isDocked() ? noInfraredCode(m_model) : (isOi ? 160 : 240) + beams;
}

SensorValues Body::sense() const
{
    SensorValues values = m_contacts;
    const bool seesFence = m_model == Model::Oi && m_contacts.isSet(Flag::VirtualWall);
    values.set(PacketId::Infrared, seesFence ? 162 : dockBeams());
    values.set(PacketId::Distance, int(m_faults.hasOldDistance ? m_distanceMm / -8 : m_distanceMm));
    values.set(PacketId::Angle,
               int(m_faults.hasOldAngle ? m_turnDeg * 0.324056 : m_turnDeg / degreesPerAngleUnit(m_model)));
    senseBattery(values);
    senseSignals(values);
    return values;
}

void Body::senseBattery(SensorValues &values) const
{
    const ChargingState whenFed = m_chargeMah < capacityMah ? ChargingState::Charging : ChargingState::Trickle;
    values.set(PacketId::ChargingState, int(m_currentMa > 0 ? whenFed : ChargingState::NotCharging));
    values.set(PacketId::Voltage, int(13'900 + 2800 * batteryShare() + 0.45 * m_currentMa));
    values.set(PacketId::Current, int(m_currentMa));
    values.set(PacketId::Temperature, int(m_temperatureC));
    values.set(PacketId::Charge, m_faults.hasNoCapacity ? 0 : int(m_chargeMah));
    values.set(PacketId::Capacity, m_faults.hasNoCapacity ? 0 : int(capacityMah));
}

void Body::senseSignals(SensorValues &values) const
{
    const auto signalAt = [](double range, double reach, double strongest) {
        return int(strongest * std::pow(std::max(0.0, 1 - range / reach), 2));
    };
    const double wallRange = rangeAt(-70);
    values.set(Flag::Wall, wallRange < wallSensorReach);
    values.set(PacketId::WallSignal, signalAt(wallRange, 2 * wallSensorReach, m_model == Model::Oi ? 1023 : 4095));
    for (int cliff = 0; cliff < cliffCount; ++cliff)
        values.set(PacketId::CliffSignals + cliff, values.isSet(Flag::CliffLeft + cliff) ? 4 : 2150 + 90 * cliff);
    if (m_model != Model::Oi)
        return;
    for (int light = 0; light < lightBumperCount; ++light) {
        const double range = rangeAt(lightBearingsDeg[light]);
        values.set(Flag::LightLeft + light, range < lightBumperReach);
        values.set(PacketId::LightSignals + light, signalAt(range, 1.25 * lightBumperReach, 3000));
    }
    for (int side = 0; side < 2; ++side)
        values.set(PacketId::LeftEncoder + side, std::uint16_t(std::int64_t(std::floor(m_encoders[side]))));
    values.set(PacketId::LeftWheelCurrent, int(m_effort.wheels.leftMmPerS));
    values.set(PacketId::RightWheelCurrent, int(m_effort.wheels.rightMmPerS));
    values.set(PacketId::MainBrushCurrent, int(brushCurrentMa(m_effort.brushes.main, 300)));
    values.set(PacketId::SideBrushCurrent, int(brushCurrentMa(m_effort.brushes.side, 80)));
    values.set(Flag::CasterProgress, m_isAdvancing);
    // The two receivers look ahead.
    const double dockBearing = world::wrapAngle((m_room.dock.position - m_pose.position).angle() - m_pose.headingRad);
    values.set(PacketId::InfraredLeft, dockBearing > -0.1 && dockBearing < 0.6 ? dockBeams() : 0);
    values.set(PacketId::InfraredRight, dockBearing < 0.1 && dockBearing > -0.6 ? dockBeams() : 0);
}

void Body::clearCounter(PacketId id)
{
    if (id == PacketId::Distance)
        m_distanceMm = 0;
    else if (id == PacketId::Angle)
        m_turnDeg = 0;
}

void Body::setLifted(bool isLifted)
{
    m_isLifted = isLifted;
    if (!isLifted && !m_room.hasFloorAt(m_pose.position))
        m_pose = {};
    feel();
}

void Body::place(const world::Pose &pose)
{
    m_pose = pose;
    setLifted(false);
}

void Body::setPluggedIn(bool isPluggedIn)
{
    m_isPluggedIn = isPluggedIn;
    feel();
}

void Body::setJam(std::optional<Flag> motor)
{
    m_jam = motor;
    feel();
}

} // namespace binnacle::roomba
