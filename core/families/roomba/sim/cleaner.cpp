#include "core/families/roomba/sim/cleaner.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
constexpr double cruiseMmPerS = 280;
constexpr double manoeuvreMmPerS = 150;
constexpr double spotRunS = 30;
constexpr double cleanRunS = 1800;
constexpr double homewardShare = 0.12;
} // namespace

Cleaner::Cleaner(std::uint32_t seed)
    : m_dice(seed)
{
}

void Cleaner::start(Run run)
{
    m_run = run;
    m_runS = m_brakeLeftS = m_reverseLeftS = m_turnLeftS = m_detourLeftS = 0;
}

void Cleaner::reviewRun(const Body &body)
{
    const bool isHome = m_run == Run::Dock && body.isDocked();
    if (body.isLifted() || body.isPluggedIn() || isHome || (m_run == Run::Spot && m_runS > spotRunS))
        stop();
    else if (body.batteryShare() < homewardShare || (m_run == Run::Clean && m_runS > cleanRunS))
        m_run = Run::Dock;
}

Body::Effort Cleaner::steer(double seconds, const Body &body)
{
    reviewRun(body);
    if (!m_run)
        return {};
    m_runS += seconds;
    return {chooseWheels(seconds, body),
            m_run == Run::Dock || m_run == Run::FigureEight ? Brushes() : Brushes{100, 100, 100}};
}

WheelSpeeds Cleaner::chooseWheels(double seconds, const Body &body)
{
    const SensorValues &felt = body.contacts();
    const bool isBlocked = felt.isBumped() || felt.seesCliff() || felt.isSet(Flag::VirtualWall) || body.isDocked();
    if (isBlocked && m_turnLeftS <= 0) {
        const bool isOnLeft =
            felt.isSet(Flag::BumpLeft) || felt.isSet(Flag::CliffLeft) || felt.isSet(Flag::CliffFrontLeft);
        m_brakeLeftS = 0.15;
        m_reverseLeftS = body.isDocked() ? 2.5 : 0.5;
        m_turnLeftS = m_dice.between(1.0, 2.4);
        m_detourLeftS = m_dice.between(1, 2.5);
        m_turnMmPerS = isOnLeft ? -manoeuvreMmPerS : manoeuvreMmPerS;
    }
    if (m_brakeLeftS > 0) {
        m_brakeLeftS -= seconds;
        return {};
    }
    if (m_reverseLeftS > 0) {
        m_reverseLeftS -= seconds;
        return {-100, -100};
    }
    if (m_turnLeftS > 0) {
        m_turnLeftS -= seconds;
        return {-m_turnMmPerS, m_turnMmPerS};
    }
    m_detourLeftS -= seconds;
    if (m_run == Run::Dock && m_detourLeftS <= 0)
        return home(body);
    if (m_run == Run::Spot)
        return {std::lerp(0.0, 130.0, std::sqrt(m_runS / spotRunS)), 220};
    if (m_run == Run::FigureEight)
        return std::fmod(m_runS, 24) < 12 ? WheelSpeeds{100, 235} : WheelSpeeds{235, 100};
    return {cruiseMmPerS, cruiseMmPerS};
}

// Aims at a point on the dock's axis that slides toward the dock, so as to arrive square.
WheelSpeeds Cleaner::home(const Body &body)
{
    const world::Pose &dock = Room::standard().dock;
    const double range = (dock.position - body.pose().position).length();
    const world::Vec2 aim = dock.toWorld({-std::min(0.8, 0.5 * range), 0});
    const double offCourseRad = world::wrapAngle((aim - body.pose().position).angle() - body.pose().headingRad);
    const double spin = std::clamp(400 * offCourseRad, -manoeuvreMmPerS, manoeuvreMmPerS);
    const double forward = std::abs(offCourseRad) > 0.5 ? 0 : std::min(cruiseMmPerS, 60 + 300 * range);
    return {forward - spin, forward + spin};
}

} // namespace binnacle::roomba
