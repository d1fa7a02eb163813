#include "core/families/helm/sim/computer_player.h"

#include <algorithm>
#include <utility>

namespace binnacle::helm {

using world::Vec2;

namespace {

struct Skill {
    double throttle;
    /// This is how long it takes to notice that the goal has switched.
    double reactionS;
    /// This is how far its aim wanders in a beat.
    double wobbleRad;
    /// This is how long before a switch it leaves for its next post.
    double foresightS;
    /// This is how fast it dares to close on another boat. Above 0.8 m/s a hit is a foul.
    double closingMPerS;
};

const Skill &skillOf(Level level)
{
    static constexpr std::array<Skill, 3> skills{
        {{0.7, 2.5, 0.16, 0, 0.9}, {0.86, 1.0, 0.08, 0, 0.6}, {1, 0, 0.01, 5, 0.5}}};
    return skills[std::size_t(level)];
}

Vec2 placeOf(const Hull &hull)
{
    return hull.view.pose.position;
}

/// Returns the place of `own` among its team from one bank to the other, so that neighbours take neighbouring posts.
std::pair<int, int> rankAcross(const Hull &own, const std::vector<Hull> &hulls)
{
    int rank = 0;
    int count = 0;
    for (const Hull &mate : hulls) {
        if (mate.view.team == own.view.team) {
            ++count;
            rank += placeOf(mate).y < placeOf(own).y ? 1 : 0;
        }
    }
    return {rank, count};
}

} // namespace

ComputerPlayer::ComputerPlayer(Level level, std::uint32_t seed)
    : m_level(level)
    , m_dice(seed)
    , m_laneRad(m_dice.between(-0.3, 0.3))
{
}

Controls ComputerPlayer::steer(const Hull &own, const std::vector<Hull> &hulls, std::optional<Team> activeGoal,
                               double seconds)
{
    const Skill &skill = skillOf(m_level);
    m_sinceSwitchS += seconds;
    if (const std::optional<Team> before = std::exchange(m_activeGoal, activeGoal); before != activeGoal) {
        m_lastSpellS = before ? m_sinceSwitchS : 0;
        m_sinceSwitchS = 0;
    }
    if (!activeGoal || !own.view.team || m_sinceSwitchS < skill.reactionS)
        return {};
    m_aimErrorRad = 0.9 * m_aimErrorRad + m_dice.between(-1, 1) * skill.wobbleRad * 2;

    const Scene scene{own, hulls, *own.view.team};
    const bool leavesEarly = skill.foresightS > 0 && m_lastSpellS > 15
        && m_sinceSwitchS > m_lastSpellS - skill.foresightS && m_sinceSwitchS < m_lastSpellS + 3;
    Controls controls = activeGoal != scene.team || leavesEarly ? attack(scene) : defend(scene);
    controls.special1 = own.view.isColliding;
    return controls;
}

Controls ComputerPlayer::attack(const Scene &scene) const
{
    const Vec2 goal = pond::goalOf(opponentOf(scene.team));
    if ((goal - placeOf(scene.own)).length() < pond::jetReach + 0.6) {
        Controls controls = holdAndAim(scene, goal, pond::jetReach);
        controls.pump = 1;
        return controls;
    }
    const auto [rank, count] = rankAcross(scene.own, scene.hulls);
    const double fanRad = (rank - (count - 1) / 2.0) * 0.58 + m_laneRad;
    const Vec2 outward{std::copysign(std::cos(fanRad), -goal.x), std::sin(fanRad)};
    return sailTo(scene, goal + outward * (pond::jetReach + 0.3));
}

// A hose pushes an attacker off its mark, and a hull in the way takes its water.
Controls ComputerPlayer::defend(const Scene &scene) const
{
    const Vec2 goal = pond::goalOf(scene.team);
    const Vec2 here = placeOf(scene.own);
    const Hull *threat = nullptr;
    const auto urgency = [&](const Hull &other) {
        return (placeOf(other) - goal).length() + 0.7 * (placeOf(other) - here).length();
    };
    for (const Hull &other : scene.hulls) {
        if (other.view.team == opponentOf(scene.team) && !other.view.isStandingDown
            && (!threat || urgency(other) < urgency(*threat)))
            threat = &other;
    }
    const bool mustClearOut = scene.own.lingeredS > (m_level == Level::Easy ? 3 : 0.5);
    if (mustClearOut)
        return sailTo(scene, goal + (scene.own.view.pose.toWorld({0.6, 0}) - goal) * 3);
    if (!threat)
        return {};
    const double distance = (placeOf(*threat) - here).length();
    if (distance > 1.7)
        return sailTo(scene, placeOf(*threat));
    Controls controls = holdAndAim(scene, placeOf(*threat), m_level == Level::Hard ? 0.5 : 0.9);
    controls.speed = std::min(controls.speed,
                              skillOf(m_level).closingMPerS + threat->velocity.dot(placeOf(*threat) - here) / distance);
    controls.pump = 1;
    return controls;
}

Controls ComputerPlayer::sailTo(const Scene &scene, Vec2 goal) const
{
    const Skill &skill = skillOf(m_level);
    const Vec2 here = placeOf(scene.own);
    const double distance = (goal - here).length();
    Vec2 course = Vec2::along((goal - here).angle());
    double throttle = std::min(skill.throttle, 0.35 + distance / 2);
    bool isClear = true;
    for (const Hull &other : scene.hulls) {
        const Vec2 toOther = placeOf(other) - here;
        const double gap = toOther.length();
        if (gap == 0 || gap > 2.2)
            continue;
        const Vec2 toward = toOther * (1 / gap);
        isClear = isClear && toward.dot(course) < 0.3;
        if (toward.dot(course) > 0.6 && gap < std::min(distance, 1.5))
            course = Vec2::along(course.angle() - std::copysign(0.6, course.cross(toward) + 0.05));
        if (gap < 1.7 && toward.dot(Vec2::along(scene.own.view.pose.headingRad)) > 0.75)
            throttle = std::min(throttle, std::max(0.15, skill.closingMPerS + other.velocity.dot(toward)));
    }
    const double offCourseRad = world::wrapAngle(course.angle() - scene.own.view.pose.headingRad);
    return {.speed = throttle * std::max(0.0, std::cos(offCourseRad)),
            .direction = rudderFor(scene.own, course.angle()),
            .special2 = m_level == Level::Hard && isClear && distance > 4 && std::abs(offCourseRad) < 0.3};
}

Controls ComputerPlayer::holdAndAim(const Scene &scene, Vec2 target, double range) const
{
    const Vec2 toTarget = target - placeOf(scene.own);
    const double facing = std::cos(toTarget.angle() - scene.own.view.pose.headingRad);
    const double speed = 1.6 * (toTarget.length() - range) * facing - 0.9 * scene.own.view.speedMPerS;
    return {std::clamp(speed, -1.0, skillOf(m_level).closingMPerS), rudderFor(scene.own, toTarget.angle())};
}

double ComputerPlayer::rudderFor(const Hull &own, double courseRad) const
{
    const double offCourseRad = world::wrapAngle(courseRad + m_aimErrorRad - own.view.pose.headingRad);
    return std::clamp(-2.2 * offCourseRad + 0.4 * own.turnRadPerS, -1.0, 1.0);
}

} // namespace binnacle::helm
