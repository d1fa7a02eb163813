#include "core/roomba/sim/body.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr double bodyRadius = 0.17;
constexpr double bumperTravel = 0.003;
constexpr double wallSensorReach = 0.06;
constexpr double capacityMah = 2700;
} // namespace

Body::Body(Dialect dialect)
    : m_dialect(dialect)
{
}

bool Body::isDocked() const
{
    return !m_isLifted && (m_pose.position - m_room.dock).length() < 0.05;
}

void Body::step(double seconds, WheelSpeeds wheels, bool areBrushesOn)
{
    const double leftMm = wheels.leftMmPerS * seconds;
    const double rightMm = wheels.rightMmPerS * seconds;
    // The wheels count their own turning, even while they slip against a wall or spin in the air.
    m_distanceMm += (leftMm + rightMm) / 2;
    m_turnDeg += world::toDegrees((rightMm - leftMm) / wheelBaseMm(m_dialect));
    if (!m_isLifted)
        m_pose = m_pose.rolled(leftMm / 1000, rightMm / 1000, wheelBaseMm(m_dialect) / 1000);
    for (const world::Segment &wall : m_room.walls)
        m_pose.position = m_pose.position + pushOut({m_pose.position, bodyRadius}, wall).value_or(world::Vec2());

    const double drawMa = 160 + std::abs(wheels.leftMmPerS) + std::abs(wheels.rightMmPerS) + (areBrushesOn ? 750 : 0);
    const double supplyMa = m_chargeMah < capacityMah ? 1200 : 40;
    m_currentMa = isDocked() ? supplyMa : -drawMa;
    m_chargeMah = std::clamp(m_chargeMah + m_currentMa * seconds / 3600, 0.0, capacityMah);
}

SensorValues Body::sense() const
{
    SensorValues values;
    senseWalls(values);
    for (const Flag flag : {Flag::DropLeft, Flag::DropRight, Flag::CliffLeft, Flag::CliffFrontLeft,
                            Flag::CliffFrontRight, Flag::CliffRight})
        values.set(flag, m_isLifted);
    values.set(Flag::DropCaster, m_isLifted && m_dialect != Dialect::Oi);
    values.set(PacketId::Infrared, noInfraredCode(m_dialect));
    values.set(PacketId::Distance, int(m_distanceMm));
    values.set(PacketId::Angle, int(m_turnDeg / degreesPerAngleUnit(m_dialect)));

    const ChargingState whenDocked = m_chargeMah < capacityMah ? ChargingState::Charging : ChargingState::Trickle;
    values.set(PacketId::ChargingState, int(isDocked() ? whenDocked : ChargingState::NotCharging));
    values.set(PacketId::Voltage, int(13'900 + 2800 * m_chargeMah / capacityMah + 0.45 * m_currentMa));
    values.set(PacketId::Current, int(m_currentMa));
    values.set(PacketId::Temperature, 27);
    values.set(PacketId::Charge, int(m_chargeMah));
    values.set(PacketId::Capacity, int(capacityMah));
    return values;
}

void Body::senseWalls(SensorValues &values) const
{
    const world::Ray toTheRight{m_pose.position, world::Vec2::along(m_pose.headingRad - world::toRadians(70))};
    for (const world::Segment &wall : m_room.walls) {
        if (const auto distance = toTheRight.distanceTo(wall); distance && *distance < bodyRadius + wallSensorReach)
            values.set(Flag::Wall, true);
        const world::Vec2 toWall = wall.nearestTo(m_pose.position) - m_pose.position;
        const double bearingDeg = world::toDegrees(world::wrapAngle(toWall.angle() - m_pose.headingRad));
        if (toWall.length() > bodyRadius + bumperTravel || std::abs(bearingDeg) > 85)
            continue;
        // A blow near the middle closes both switches.
        if (bearingDeg > -20)
            values.set(Flag::BumpLeft, true);
        if (bearingDeg < 20)
            values.set(Flag::BumpRight, true);
    }
}

void Body::clearCounter(PacketId id)
{
    if (id == PacketId::Distance)
        m_distanceMm = 0;
    else if (id == PacketId::Angle)
        m_turnDeg = 0;
}

} // namespace binnacle::roomba
