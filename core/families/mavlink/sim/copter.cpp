#include "core/families/mavlink/sim/copter.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

using CopterMode = FlightState::Mode;
using ItemCommand = FlightScript::MissionItem::Command;

constexpr double stepS = std::chrono::duration<double>(Copter::stepLength).count();
constexpr double gravityMPerS2 = 9.81;
constexpr double surveyHeightM = 20;
constexpr int infoLevel = 6;

world::Vec2 limited(world::Vec2 vector, double longest)
{
    return vector.length() > longest ? vector * (longest / vector.length()) : vector;
}

/// Returns the share of the way to its goal that a value goes in one step.
constexpr double shareWithin(double timeConstantS)
{
    return stepS / timeConstantS;
}

} // namespace

std::span<const FlightScript::MissionItem> Copter::mission()
{
    using enum FlightScript::MissionItem::Command;
    static constexpr auto items = std::to_array<FlightScript::MissionItem>({{Waypoint, {0, 0}, 0},
                                                                            {Waypoint, {25, 15}, surveyHeightM},
                                                                            {Waypoint, {115, 15}, surveyHeightM},
                                                                            {Waypoint, {115, 45}, surveyHeightM},
                                                                            {Waypoint, {25, 45}, surveyHeightM},
                                                                            {Waypoint, {25, 75}, surveyHeightM + 8},
                                                                            {Waypoint, {115, 75}, surveyHeightM + 8},
                                                                            {Return}});
    return items;
}

Copter::Copter(double armingSeconds)
    : m_armingSeconds(armingSeconds)
{
    m_state.chargeShare = 0.99;
    m_state.yawRad = 0.5;
    m_state.satelliteCount = 16;
}

bool Copter::hasJustReached(double seconds) const
{
    return hasReached(seconds) && m_time - stepLength < fromSeconds(seconds);
}

void Copter::step()
{
    m_time += stepLength;
    const FlightState before = m_state;
    actAsPilot();
    if (m_isFalling)
        tumble();
    else if (m_state.isAirborne)
        fly(navigate());
    m_state.ratesRadPerS = {world::wrapAngle(m_state.rollRad - before.rollRad) / stepS,
                            (m_state.pitchRad - before.pitchRad) / stepS,
                            world::wrapAngle(m_state.yawRad - before.yawRad) / stepS};
    drawPower();
    m_lacksThrust = false;
}

void Copter::actAsPilot()
{
    if (hasJustReached(1)) {
        say(infoLevel, "ArduCopter V4.5.0 (simulated)");
        say(infoLevel, "Frame: QUAD/X");
    }
    if (hasJustReached(3)) {
        say(infoLevel, "EKF3 IMU0 is using GPS");
        m_state.mode = CopterMode::Loiter;
    }
    if (m_endTime || m_isFalling)
        return;
    if (hasJustReached(m_armingSeconds)) {
        say(infoLevel, "Arming motors");
        m_state.isArmed = true;
    }
    if (hasJustReached(m_armingSeconds + 3))
        m_state.isAirborne = true;
    if (hasJustReached(m_armingSeconds + 24) && m_state.mode == CopterMode::Loiter) {
        say(infoLevel, "Mission: 1 WP");
        m_state.mode = CopterMode::Auto;
        m_state.missionItem = 1;
    }
    if (m_touchdownTime && m_time >= *m_touchdownTime + 1500ms) {
        say(infoLevel, "Disarming motors");
        disarm();
    }
}

FlightScript::MissionItem Copter::navigate()
{
    if (m_state.mode == CopterMode::Auto) {
        const FlightScript::MissionItem &item = mission()[m_state.missionItem];
        if ((item.positionM - m_state.positionM).length() > 3)
            return item;
        say(infoLevel, "Reached command #" + std::to_string(m_state.missionItem++));
        const bool isLast = mission()[m_state.missionItem].command == ItemCommand::Return;
        say(infoLevel, "Mission: " + std::to_string(m_state.missionItem) + (isLast ? " RTL" : " WP"));
        m_state.mode = isLast ? CopterMode::Return : CopterMode::Auto;
        return item;
    }
    if (m_state.mode == CopterMode::Loiter)
        return {.heightM = surveyHeightM};
    if (m_state.mode == CopterMode::Return && m_state.positionM.length() > 2)
        return {.heightM = m_state.heightM};
    return {.positionM = m_state.mode == CopterMode::Land ? m_state.positionM : world::Vec2(), .heightM = -5};
}

void Copter::fly(const FlightScript::MissionItem &goal)
{
    FlightState &now = m_state;
    const world::Vec2 toGoal = goal.positionM - now.positionM;
    const world::Vec2 wanted = limited((limited(toGoal * 0.4, 5.5) - now.velocityMPerS) * 0.9, 1.8);
    m_accelerationMPerS2 = m_accelerationMPerS2 + (wanted - m_accelerationMPerS2) * shareWithin(0.6);
    now.velocityMPerS = now.velocityMPerS + m_accelerationMPerS2 * stepS;
    now.positionM = now.positionM + now.velocityMPerS * stepS;
    if (toGoal.length() > 6) {
        const double turnRadPerS = std::clamp(world::wrapAngle(toGoal.angle() - now.yawRad), -0.6, 0.6);
        now.yawRad = world::wrapAngle(now.yawRad + turnRadPerS * stepS);
    }

    // It leans into its acceleration, its drag and a light breeze.
    const world::Vec2 lean = m_accelerationMPerS2 + now.velocityMPerS * 0.18 + world::Vec2{0.15, -0.25};
    const world::Vec2 ahead = world::Vec2::along(now.yawRad);
    now.rollTargetRad = std::atan(ahead.cross(lean) / gravityMPerS2);
    now.pitchTargetRad = -std::atan(ahead.dot(lean) / gravityMPerS2);
    now.rollRad += (now.rollTargetRad - now.rollRad) * shareWithin(0.08);
    now.pitchRad += (now.pitchTargetRad - now.pitchRad) * shareWithin(0.08);

    const double fastestSink = now.heightM > 6 ? 1.5 : 0.5;
    const double wantedClimb = m_lacksThrust ? -1.8 : std::clamp(0.7 * (goal.heightM - now.heightM), -fastestSink, 2.5);
    now.climbMPerS += (wantedClimb - now.climbMPerS) * shareWithin(0.5);
    now.heightM += now.climbMPerS * stepS;
    if (now.heightM <= 0 && now.climbMPerS < 0) {
        now.isAirborne = false;
        now.heightM = now.climbMPerS = now.rollRad = now.pitchRad = now.rollTargetRad = now.pitchTargetRad = 0;
        now.velocityMPerS = {};
        m_touchdownTime = m_time;
    }
}

void Copter::tumble()
{
    FlightState &now = m_state;
    if (!m_touchdownTime) {
        now.climbMPerS -= (gravityMPerS2 + 0.35 * now.climbMPerS) * stepS;
        now.heightM = std::max(now.heightM + now.climbMPerS * stepS, 0.0);
        now.positionM = now.positionM + now.velocityMPerS * stepS;
        now.rollRad = std::min(now.rollRad + 3 * stepS, 2.9);
    }
    if (!m_touchdownTime && now.heightM == 0) {
        m_touchdownTime = m_time;
        now.climbMPerS = 0;
        now.velocityMPerS = {};
        now.rollRad = 2.9;
        now.clippingCount += 40;
    }
    if (now.isArmed && m_touchdownTime && m_time >= *m_touchdownTime + 2s) {
        say(0, "Crash: Disarming: AngErr=166>30, Accel=0.1<3.0");
        disarm();
    }
}

void Copter::drawPower()
{
    constexpr double capacityMah = 2200;
    FlightState &now = m_state;
    double throttle = now.isArmed ? 0.1 : 0;
    if (now.isAirborne)
        throttle = m_lacksThrust ? 1 : 0.42 + 0.03 * now.climbMPerS + 0.006 * now.velocityMPerS.length();
    now.throttleShare += (throttle - now.throttleShare) * shareWithin(0.2);
    now.currentA = 0.6 + (hoverCurrentA - 0.6) * std::pow(now.throttleShare / 0.42, 1.5);
    now.usedMah += now.currentA * stepS / 3.6;
    now.chargeShare = 0.99 - now.usedMah / capacityMah;
    now.voltageV = 4 * (3.5 + 0.7 * now.chargeShare) - 0.025 * now.currentA;
    now.loadShare = now.isArmed ? 0.41 : 0.33;
    now.vibrationMPerS2 = 0.2 + 24 * std::min(now.throttleShare, 0.6);
}

void Copter::disarm()
{
    m_state.isArmed = m_state.isAirborne = false;
    m_endTime = m_time + 8s;
}

void Copter::changeToFailsafeMode(FlightState::Mode mode)
{
    if (m_state.isAirborne && m_state.mode != CopterMode::Land)
        m_state.mode = mode;
}

void Copter::fall(bool hasPower)
{
    m_isFalling = m_state.isAirborne;
    if (hasPower)
        return;
    disarm();
    m_state.mode = CopterMode::Stabilize;
    m_endTime = m_time + 20s;
}

} // namespace binnacle::mavlink
