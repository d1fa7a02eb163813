#include "core/families/helm/sim/pond.h"

#include <algorithm>
#include <utility>

namespace binnacle::helm {

using world::Vec2;

namespace {

constexpr double hullRadius = 0.27;
constexpr double aheadMPerS = 1.0;
constexpr double asternMPerS = 0.5;
constexpr double speedLagS = 0.7;
constexpr double turnLagS = 0.2;
constexpr double fullTurnRadPerS = world::toRadians(90);
// The propeller's wash turns a boat at rest, more slowly, which makes aiming with keys possible.
constexpr double turnShareAtRest = 0.6;
constexpr double boostFactor = 1.5;
constexpr double boostS = 2;
constexpr double boostIntervalS = 15;
constexpr double pumpLitresPerS = 0.05;
constexpr double litresPerPoint = 0.01;
constexpr double jetPushMPerS2 = 0.45;
constexpr double rammingMPerS = 0.8;
constexpr double lingeringLimitS = 5;

void sail(Hull &hull, double seconds)
{
    BoatView &view = hull.view;
    for (double *timer : {&hull.sinceBoostS, &hull.sinceCollisionS, &hull.sinceFoulS})
        *timer += seconds;
    if (hull.outputs.special2 && hull.sinceBoostS >= boostIntervalS)
        hull.sinceBoostS = 0;
    view.isBoosting = hull.sinceBoostS < boostS;
    view.isHooting = hull.outputs.special1;
    view.isColliding = hull.sinceCollisionS < 0.3;
    view.rudder = hull.outputs.direction;

    const Vec2 ahead = Vec2::along(view.pose.headingRad);
    const double motor = hull.outputs.speed;
    const double goalMPerS = motor * (motor > 0 ? aheadMPerS : asternMPerS) * (view.isBoosting ? boostFactor : 1);
    hull.velocity = hull.velocity + (ahead * goalMPerS - hull.velocity) * (seconds / speedLagS);
    view.speedMPerS = hull.velocity.dot(ahead);
    const double grip = std::min(1.0, turnShareAtRest + (1 - turnShareAtRest) * std::abs(view.speedMPerS) / aheadMPerS);
    hull.turnRadPerS += (-view.rudder * fullTurnRadPerS * grip - hull.turnRadPerS) * seconds / turnLagS;
    view.pose = {view.pose.position + hull.velocity * seconds,
                 world::wrapAngle(view.pose.headingRad + hull.turnRadPerS * seconds)};
}

void fendOff(Hull &hull, Vec2 push)
{
    if (push.length() == 0)
        return;
    const Vec2 normal = push * (1 / push.length());
    const double intoMPerS = std::max(0.0, -hull.velocity.dot(normal));
    hull.view.pose.position = hull.view.pose.position + push;
    hull.velocity = hull.velocity + normal * (1.3 * intoMPerS);
    if (intoMPerS > 0.3)
        hull.sinceCollisionS = 0;
}

void keepAfloat(Hull &hull)
{
    for (const Team owner : {Team::Red, Team::Blue})
        fendOff(hull,
                pushOut({hull.view.pose.position, hullRadius}, world::Circle{pond::goalOf(owner), pond::goalRadius})
                    .value_or(Vec2()));
    constexpr Vec2 limit{pond::length / 2 - hullRadius, pond::width / 2 - hullRadius};
    const Vec2 at = hull.view.pose.position;
    fendOff(hull, Vec2{std::clamp(at.x, -limit.x, limit.x), std::clamp(at.y, -limit.y, limit.y)} - at);
}

} // namespace

int Hull::points() const
{
    return int(scoredLitres / litresPerPoint);
}

void Pond::launch(int number, Team side, int place, int teamSize)
{
    const double facing = side == Team::Red ? 1 : -1;
    const Vec2 entry{-2.5 * facing, facing * (place - (teamSize - 1) / 2.0) * 1.2};
    const world::Pose start{entry, side == Team::Red ? 0 : std::numbers::pi};
    m_hulls.push_back({{.number = number, .pose = start}, start});
}

void Pond::returnBoatsToStart()
{
    for (Hull &hull : m_hulls)
        hull = {{.number = hull.view.number, .pose = hull.start}, hull.start};
}

void Pond::startMatch()
{
    m_litres = {};
    for (Hull &hull : m_hulls) {
        hull.view.foulCount = 0;
        hull.scoredLitres = 0;
    }
}

std::vector<int> Pond::step(double seconds)
{
    for (Hull &hull : m_hulls)
        sail(hull, seconds);
    for (auto first = m_hulls.begin(); first != m_hulls.end(); ++first) {
        for (auto second = first + 1; second != m_hulls.end(); ++second)
            collide(*first, *second);
    }
    for (Hull &hull : m_hulls) {
        keepAfloat(hull);
        pump(hull, seconds);
        watchForLingering(hull, seconds);
    }
    return std::exchange(m_offenders, {});
}

void Pond::collide(Hull &first, Hull &second)
{
    const Vec2 between = second.view.pose.position - first.view.pose.position;
    const double distance = between.length();
    if (distance >= 2 * hullRadius)
        return;
    const Vec2 normal = distance > 0 ? between * (1 / distance) : Vec2{1, 0};
    const Vec2 push = normal * (hullRadius - distance / 2);
    first.view.pose.position = first.view.pose.position - push;
    second.view.pose.position = second.view.pose.position + push;

    const double firstMPerS = first.velocity.dot(normal);
    const double secondMPerS = -second.velocity.dot(normal);
    const double closingMPerS = firstMPerS + secondMPerS;
    if (closingMPerS <= 0)
        return;
    first.velocity = first.velocity - normal * (0.7 * closingMPerS);
    second.velocity = second.velocity + normal * (0.7 * closingMPerS);
    if (closingMPerS > 0.2)
        first.sinceCollisionS = second.sinceCollisionS = 0;
    if (closingMPerS > rammingMPerS)
        callFoul(firstMPerS > secondMPerS ? first : second, false);
}

void Pond::pump(Hull &hull, double seconds)
{
    BoatView &view = hull.view;
    view.jet = hull.outputs.pump > 0 ? JetTarget::Water : JetTarget::None;
    view.jetLength = pond::jetReach;
    if (view.jet == JetTarget::None)
        return;

    // Water passes over team-mates. An opponent in its way takes it, and is pushed back.
    const world::Ray jet{view.pose.position, Vec2::along(view.pose.headingRad)};
    Hull *blocker = nullptr;
    for (Hull &other : m_hulls) {
        const auto distance = other.view.team == view.team
            ? std::nullopt
            : jet.distanceTo(world::Circle{other.view.pose.position, hullRadius});
        if (distance && *distance < view.jetLength) {
            view.jetLength = *distance;
            blocker = &other;
        }
    }
    if (blocker) {
        view.jet = JetTarget::Boat;
        blocker->velocity = blocker->velocity + jet.direction * (jetPushMPerS2 * hull.outputs.pump * seconds);
        return;
    }
    const Vec2 landing = jet.origin + jet.direction * pond::jetReach;
    for (const Team owner : {Team::Red, Team::Blue}) {
        if ((m_isPractice || m_activeGoal == owner) && (landing - pond::goalOf(owner)).length() <= pond::goalRadius) {
            view.jet = JetTarget::Goal;
            const double litres = pumpLitresPerS * hull.outputs.pump * seconds;
            m_litres[std::size_t(owner)] += litres;
            hull.scoredLitres += view.team == owner ? 0 : litres;
        }
    }
}

void Pond::watchForLingering(Hull &hull, double seconds)
{
    const BoatView &view = hull.view;
    const bool isInCrease = m_activeGoal && view.team == m_activeGoal && !view.isStandingDown
        && (view.pose.position - pond::goalOf(*m_activeGoal)).length() < pond::goalRadius + pond::creaseWidth;
    hull.lingeredS = isInCrease ? hull.lingeredS + seconds : 0;
    if (hull.lingeredS > lingeringLimitS)
        callFoul(hull, true);
}

void Pond::callFoul(Hull &hull, bool isLingering)
{
    // One pile-up is one foul, and a boat that is adrift commits none.
    if (!m_activeGoal || hull.view.isStandingDown || hull.sinceFoulS < 3)
        return;
    hull.sinceFoulS = 0;
    hull.lingeredS = 0;
    hull.view.foulCount = (hull.view.foulCount + 1) % 256;
    hull.view.wasLingering = isLingering;
    m_offenders.push_back(hull.view.number);
}

Score Pond::score() const
{
    return {{int(m_litres[std::size_t(Team::Blue)] / litresPerPoint),
             int(m_litres[std::size_t(Team::Red)] / litresPerPoint)}};
}

} // namespace binnacle::helm
