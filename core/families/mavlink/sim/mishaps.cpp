#include "core/families/mavlink/sim/mishaps.h"

#include <QString>

#include <algorithm>

namespace binnacle::mavlink {

namespace {

// These are values of MAV_SEVERITY.
constexpr int emergencyText = 0;
constexpr int criticalText = 2;
constexpr int warningText = 4;
constexpr int infoText = 6;

/// Represents one fault at one step, from its onset on.
struct Mishap {
    [[nodiscard]] double age() const { return copter.seconds() - onsetS; }
    [[nodiscard]] bool isBetween(double fromAge, double toAge) const { return age() >= fromAge && age() < toAge; }
    [[nodiscard]] bool isAt(double wantedAge) const { return copter.hasJustReached(onsetS + wantedAge); }
    /// Rises from 0 at the onset to 1.
    [[nodiscard]] double rampOver(double seconds) const { return std::min(age() / seconds, 1.0); }
    [[nodiscard]] double swing(double periodS) const { return std::sin(2 * std::numbers::pi * age() / periodS); }

    void sayAt(double wantedAge, int severity, const std::string &text) const
    {
        if (isAt(wantedAge))
            copter.say(severity, text);
    }

    void failsafe(double fromAge, double toAge, FlightState::Mode mode) const
    {
        if (isAt(fromAge))
            copter.changeToFailsafeMode(mode);
        state.isInFailsafe = state.isInFailsafe || isBetween(fromAge, toAge);
    }

    Copter &copter;
    FlightState &state;
    double onsetS;
};

constexpr double untilTheEnd = 3600;

void shake(const Mishap &fault)
{
    if (fault.state.isAirborne)
        fault.state.vibrationMPerS2 += 72 * fault.rampOver(25);
}

void clip(const Mishap &fault)
{
    fault.state.clippingCount += 600 * fault.rampOver(60);
    if (fault.state.isAirborne && fault.age() < 60)
        fault.state.vibrationMPerS2 += 9;
}

void failEstimator(const Mishap &fault, double fromAge, double toAge)
{
    if (fault.isBetween(fromAge, toAge)) {
        fault.state.velocityRatio = 1.7 + 0.2 * fault.swing(3);
        fault.state.positionRatio = 1.4 + 0.2 * fault.swing(5);
        fault.state.setFailing(Sensor::Ahrs);
    }
    fault.sayAt(fromAge + 1, criticalText, "EKF variance");
    fault.sayAt(fromAge + 1, criticalText, "EKF Failsafe: changed to LAND Mode");
    fault.failsafe(fromAge + 1, toAge + 1, FlightState::Mode::Land);
    fault.sayAt(toAge + 1, criticalText, "EKF Failsafe Cleared");
}

void diverge(const Mishap &fault)
{
    failEstimator(fault, 0, 12);
}

void switchLanes(const Mishap &fault)
{
    constexpr int switchCount = 9;
    const int count = int(fault.age()) + 1;
    if (count > switchCount)
        return;
    const std::string lane = std::to_string(count % 2);
    fault.sayAt(count - 1, criticalText, "EKF3 lane switch " + lane);
    fault.sayAt(count - 1, warningText, "EKF primary changed:" + lane);
    fault.state.positionM.y += 6 * (count % 2);
}

void loseGps(const Mishap &fault)
{
    if (fault.age() < 16) {
        fault.state.satelliteCount = 3;
        fault.state.setFailing(Sensor::Gps);
    }
    fault.sayAt(0.5, criticalText, "GPS Glitch or Compass error");
    failEstimator(fault, 6, 17);
    fault.sayAt(17, criticalText, "Glitch cleared");
}

void jam(const Mishap &fault)
{
    if (fault.age() < 25) {
        fault.state.isJammed = true;
        fault.state.satelliteCount = std::min(fault.state.satelliteCount, 12);
    }
}

void disturbCompass(const Mishap &fault)
{
    const double load = fault.state.currentA / Copter::hoverCurrentA;
    fault.state.fieldFactor = 1 + 0.9 * load;
    fault.state.compassRatio += 0.55 * load;
}

void turnSecondCompass(const Mishap &fault)
{
    fault.state.secondCompassErrorRad = world::toRadians(110);
    if (fault.age() < 10)
        fault.state.compassRatio = 1.4 + 0.2 * fault.swing(4);
    fault.sayAt(4, warningText, "EKF3 IMU0 ground mag anomaly, yaw re-aligned");
    fault.sayAt(10, infoText, "EKF3 IMU0 switching to compass 1");
}

/// The pack is worn out. It sags under BATT_LOW_VOLT within 7 s, and the failsafe follows 10 s later.
void drainBattery(const Mishap &fault)
{
    FlightState &state = fault.state;
    const double wornV = 14.75 - 0.06 * state.currentA - 0.15 * fault.rampOver(60);
    state.voltageV += (wornV - state.voltageV) * fault.rampOver(8);
    if (fault.isAt(17)) {
        const QString text = QStringLiteral("Battery 1 is low %1V used %2 mAh").arg(state.voltageV, 0, 'f', 2);
        fault.copter.say(warningText, text.arg(int(state.usedMah)).toStdString());
        fault.copter.say(warningText, "Battery Failsafe");
    }
    fault.failsafe(17, untilTheEnd, FlightState::Mode::Return);
    if (fault.age() >= 17)
        state.setFailing(Sensor::Battery);
}

void brownOut(const Mishap &fault)
{
    if (fault.state.isArmed)
        fault.state.boardVoltageV -= 0.85 * std::clamp(2 * fault.swing(8), 0.0, 1.0);
}

void endLog(const Mishap &fault)
{
    fault.state.link = FlightState::Link::SwitchedOff;
    if (fault.isAt(0))
        fault.copter.fall(false);
}

void wobble(const Mishap &fault)
{
    if (fault.age() >= 12 || !fault.state.isAirborne)
        return;
    const double error = world::toRadians(42) * std::clamp(2 * fault.swing(4), -1.0, 1.0);
    fault.state.rollRad += error;
    fault.state.motorOffsetsUs = {200 * error, -200 * error, -200 * error, 200 * error};
}

void loseMotorThrust(const Mishap &fault)
{
    if (fault.age() >= 6 || !fault.state.isAirborne)
        return;
    fault.copter.loseThrust();
    fault.state.motorOffsetsUs = {500, -700, -250, -250};
    fault.sayAt(1.5, emergencyText, "Potential Thrust Loss (1)");
}

void twistMotor(const Mishap &fault)
{
    if (fault.state.isAirborne)
        fault.state.motorOffsetsUs = {130, 130, -130, -130};
}

void crash(const Mishap &fault)
{
    if (fault.isAt(0))
        fault.copter.fall(true);
    if (fault.state.isArmed)
        fault.state.motorOffsetsUs = {500, -300, -100, 100};
}

void loseRc(const Mishap &fault)
{
    if (fault.age() < 12)
        fault.state.setFailing(Sensor::RcReceiver);
    fault.sayAt(0.5, warningText, "Radio Failsafe");
    fault.failsafe(0.5, 12, FlightState::Mode::Return);
    fault.sayAt(12, warningText, "Radio Failsafe Cleared");
}

/// ArduCopter's ground station failsafe is off unless the pilot turns it on, so the mission goes on.
void fadeLink(const Mishap &fault)
{
    fault.state.radioFade = std::clamp(std::min(fault.age(), 30 - fault.age()) / 5, 0.0, 1.0);
    if (fault.isBetween(5, 25) && fault.state.link == FlightState::Link::Up)
        fault.state.link = FlightState::Link::OutOfRange;
}

void loseTerrain(const Mishap &fault)
{
    fault.sayAt(0, criticalText, "Failsafe: Terrain data missing");
    fault.failsafe(0, 15, FlightState::Mode::Return);
}

void overload(const Mishap &fault)
{
    if (fault.age() < 40)
        fault.state.loadShare = 0.98;
}

void refuseArming(const Mishap &fault)
{
    fault.state.isReadyToArm = fault.age() >= 9;
    fault.sayAt(0, criticalText, "PreArm: Compass not calibrated");
    fault.sayAt(4, criticalText, "Arm: Compass not calibrated");
}

void failAccelerometer(const Mishap &fault)
{
    if (fault.age() >= 25)
        return;
    fault.state.secondAccelerometerErrorMPerS2 = 3.5;
    fault.state.setFailing(Sensor::Accelerometer);
}

void restartAutopilot(const Mishap &fault)
{
    constexpr double bootS = 3;
    if (fault.isAt(0))
        fault.copter.fall(false);
    if (fault.age() < bootS)
        fault.state.link = FlightState::Link::SwitchedOff;
    fault.state.restartTime = fromSeconds(fault.onsetS + 1);
    fault.sayAt(bootS + 0.5, infoText, "ArduPilot Ready");
}

} // namespace

FlightState withMishaps(Copter &copter, const FlightFaults &faults)
{
    using Effect = void (*)(const Mishap &);
    static constexpr auto effects = std::to_array<std::pair<double FlightFaults::*, Effect>>({
        {&FlightFaults::vibration, shake},
        {&FlightFaults::clipping, clip},
        {&FlightFaults::estimator, diverge},
        {&FlightFaults::resets, switchLanes},
        {&FlightFaults::gps, loseGps},
        {&FlightFaults::jamming, jam},
        {&FlightFaults::compass, disturbCompass},
        {&FlightFaults::compassMismatch, turnSecondCompass},
        {&FlightFaults::battery, drainBattery},
        {&FlightFaults::power, brownOut},
        {&FlightFaults::endedInFlight, endLog},
        {&FlightFaults::attitude, wobble},
        {&FlightFaults::motors, loseMotorThrust},
        {&FlightFaults::imbalance, twistMotor},
        {&FlightFaults::crash, crash},
        {&FlightFaults::rc, loseRc},
        {&FlightFaults::link, fadeLink},
        {&FlightFaults::failsafe, loseTerrain},
        {&FlightFaults::load, overload},
        {&FlightFaults::prearm, refuseArming},
        {&FlightFaults::sensor, failAccelerometer},
        {&FlightFaults::reboot, restartAutopilot},
    });
    FlightState state = copter.state();
    for (const auto &[onset, effect] : effects) {
        if (faults.*onset > 0 && copter.hasReached(faults.*onset))
            effect({copter, state, faults.*onset});
    }
    return state;
}

} // namespace binnacle::mavlink
