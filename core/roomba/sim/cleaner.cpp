#include "core/roomba/sim/cleaner.h"

namespace binnacle::roomba {

Cleaner::Cleaner(std::uint32_t seed)
    : m_dice(seed)
{
}

void Cleaner::start()
{
    m_isRunning = true;
    m_seeksDock = false;
}

WheelSpeeds Cleaner::steer(double seconds, const Body &body)
{
    constexpr double cruiseMmPerS = 280;
    constexpr double manoeuvreMmPerS = 150;
    const SensorValues sensed = body.sense();
    if (sensed.hasDroppedWheel() || (m_seeksDock && body.isDocked()))
        stop();
    if (!m_isRunning)
        return {};

    if (sensed.isSet(Flag::BumpLeft) || sensed.isSet(Flag::BumpRight)) {
        m_reverseLeftS = 0.3;
        m_turnLeftS = m_dice.between(1.0, 2.4);
        m_turnMmPerS = sensed.isSet(Flag::BumpRight) ? manoeuvreMmPerS : -manoeuvreMmPerS;
    }
    if (m_reverseLeftS > 0) {
        m_reverseLeftS -= seconds;
        return {-manoeuvreMmPerS / 3, -manoeuvreMmPerS / 3};
    }
    if (m_turnLeftS > 0) {
        m_turnLeftS -= seconds;
        return {-m_turnMmPerS, m_turnMmPerS};
    }
    const double offCourseRad =
        world::wrapAngle((body.room().dock - body.pose().position).angle() - body.pose().headingRad);
    if (m_seeksDock && std::abs(offCourseRad) > 0.1)
        return {std::copysign(manoeuvreMmPerS, -offCourseRad), std::copysign(manoeuvreMmPerS, offCourseRad)};
    return {cruiseMmPerS, cruiseMmPerS};
}

} // namespace binnacle::roomba
