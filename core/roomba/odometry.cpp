#include "core/roomba/odometry.h"

#include <utility>

namespace binnacle::roomba {

bool Odometry::add(const SensorValues &reading, Dialect dialect)
{
    if (!reading[PacketId::Distance] && !reading[PacketId::Angle])
        return false;
    if (std::exchange(m_hasBaseline, true)) {
        const int distanceMm = reading[PacketId::Distance].value_or(0);
        const double turnDeg = reading[PacketId::Angle].value_or(0) * degreesPerAngleUnit(dialect);
        m_pose = m_pose.advanced(distanceMm / 1000.0, world::toRadians(turnDeg));
        m_travelledMm += std::abs(distanceMm);
    }
    return true;
}

void Odometry::interrupt()
{
    noteLoss();
    m_hasBaseline = false;
}

} // namespace binnacle::roomba
