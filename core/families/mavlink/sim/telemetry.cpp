#include "core/families/mavlink/sim/telemetry.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {

double headingDegOf(const FlightState &flight)
{
    return std::fmod(world::toDegrees(flight.yawRad) + 360, 360);
}

double jitter(const Telemetry &now, double amplitude)
{
    return now.noise.between(-amplitude, amplitude);
}

/// Turns a vector from north, east and down into the vehicle's forward, right and down.
std::array<double, 3> inBodyFrame(const FlightState &flight, world::Vec2 level, double down)
{
    const world::Vec2 ahead = world::Vec2::along(flight.yawRad);
    const world::Vec2 pitch = world::Vec2::along(flight.pitchRad);
    const world::Vec2 roll = world::Vec2::along(flight.rollRad);
    const world::Vec2 across{ahead.cross(level), pitch.y * ahead.dot(level) + pitch.x * down};
    return {pitch.x * ahead.dot(level) - pitch.y * down, roll.dot(across), roll.cross(across)};
}

void fillPosition(Message &message, const FlightState &flight)
{
    const auto [latitude, longitude] = degreesOf(flight.positionM);
    message.set("lat", latitude * 1e7).set("lon", longitude * 1e7).set("alt", (homeAltitudeM + flight.heightM) * 1000);
}

void fillHeartbeat(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    message.set("type", 2).set("autopilot", int(now.autopilot)).set("custom_mode", flight.customMode(now.autopilot));
    message.set("base_mode", 0x51 | (flight.isArmed ? Heartbeat::armedFlag : 0)).set("mavlink_version", 3);
    message.set("system_status", flight.isInFailsafe ? 5 : 3 + int(flight.isAirborne));
}

void fillRadio(Message &message, const Telemetry &now)
{
    const double strength = std::lerp(205 - 0.4 * now.flight.positionM.length(), 48, now.flight.radioFade);
    message.set("rssi", strength + jitter(now, 3)).set("remrssi", strength - 5);
    message.set("txbuf", 100).set("noise", 42).set("remnoise", 38);
}

void fillSysStatus(Message &message, const Telemetry &now)
{
    const SensorMasks masks = now.flight.masks(now.autopilot);
    const std::array whole{masks.present, masks.enabled, masks.health};
    for (std::size_t i = 0; i < whole.size(); ++i) {
        message.set(SensorMasks::fieldNames[i], double(whole[i] & 0xFFFF'FFFF));
        message.set(SensorMasks::fieldNames[i + 3], double(whole[i] >> 32));
    }
    message.set("load", 1000 * now.flight.loadShare + jitter(now, 18));
    message.set("voltage_battery", 1000 * now.flight.voltageV + jitter(now, 12));
    message.set("current_battery", 100 * now.flight.currentA * (1 + jitter(now, 0.03)));
    message.set("battery_remaining", 100 * now.flight.chargeShare);
}

void fillGps(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    const bool hasFix = !flight.isFailing(Sensor::Gps);
    const double dilution = 14.0 / flight.satelliteCount;
    fillPosition(message, flight);
    message.set("fix_type", hasFix ? 3 : 1).set("satellites_visible", flight.satelliteCount);
    message.set("eph", hasFix ? 85 * dilution : 0xFFFF).set("epv", hasFix ? 130 * dilution : 0xFFFF);
    message.set("vel", 100 * flight.velocityMPerS.length()).set("cog", 100 * headingDegOf(flight));
    message.set("h_acc", hasFix ? 600 * dilution + jitter(now, 40) : 90'000);
}

void fillGlobalPosition(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    fillPosition(message, flight);
    message.set("vx", 100 * flight.velocityMPerS.x).set("vy", 100 * flight.velocityMPerS.y);
    message.set("vz", -100 * flight.climbMPerS);
    message.set("relative_alt", 1000 * flight.heightM).set("hdg", 100 * headingDegOf(flight));
}

void fillAttitude(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    const double unrest = flight.isAirborne ? 0.008 : 0.0002;
    message.set("roll", flight.rollRad + jitter(now, unrest)).set("pitch", flight.pitchRad + jitter(now, unrest));
    message.set("yaw", flight.yawRad).set("yawspeed", flight.ratesRadPerS[2]);
    message.set("rollspeed", flight.ratesRadPerS[0] + jitter(now, 4 * unrest));
    message.set("pitchspeed", flight.ratesRadPerS[1] + jitter(now, 4 * unrest));
}

void fillHud(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    message.set("airspeed", flight.velocityMPerS.length()).set("groundspeed", flight.velocityMPerS.length());
    message.set("heading", std::floor(headingDegOf(flight))).set("throttle", 100 * flight.throttleShare);
    message.set("alt", homeAltitudeM + flight.heightM).set("climb", flight.climbMPerS);
}

void fillBattery(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    for (std::size_t cell = 0; cell < 10; ++cell)
        message.set("voltages", cell < 4 ? 250 * flight.voltageV + jitter(now, 3) : 0xFFFF, cell);
    message.set("type", 1).set("temperature", 2200 + 1900 * (1 - flight.chargeShare));
    message.set("current_battery", 100 * flight.currentA).set("current_consumed", flight.usedMah);
    message.set("energy_consumed", -1).set("battery_remaining", 100 * flight.chargeShare);
}

void fillVibration(Message &message, const Telemetry &now)
{
    const double level = now.flight.vibrationMPerS2;
    message.set("vibration_x", level * (0.5 + jitter(now, 0.1))).set("vibration_y", level * (0.55 + jitter(now, 0.1)));
    message.set("vibration_z", level * (1 + jitter(now, 0.12))).set("clipping_0", now.flight.clippingCount);
}

void fillImu(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    const bool isSecond = message.definition().name == "SCALED_IMU2";
    // In the air an accelerometer feels only the thrust. The units are thousandths of g, mrad/s and milligauss.
    std::array<double, 3> force = inBodyFrame(flight, {}, -1000);
    if (flight.isAirborne && flight.heightM > 0)
        force = {0, 0, -1000 / std::max(std::cos(flight.rollTargetRad) * std::cos(flight.pitchTargetRad), 0.5)};
    force[0] += isSecond ? flight.secondAccelerometerErrorMPerS2 * 102 : 0;
    const world::Vec2 north = world::Vec2::along(isSecond ? flight.secondCompassErrorRad : 0) * 180;
    const std::array<double, 3> magnetism = inBodyFrame(flight, north, 465);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::string letter(1, "xyz"[axis]);
        message.set(letter + "acc", force[axis] + jitter(now, 2 + 3 * flight.vibrationMPerS2));
        message.set(letter + "gyro", 1000 * flight.ratesRadPerS[axis] + jitter(now, 1 + flight.vibrationMPerS2));
        message.set(letter + "mag", magnetism[axis] * (isSecond ? 1 : flight.fieldFactor) + jitter(now, 4));
    }
}

void fillPressure(Message &message, const Telemetry &now)
{
    message.set("press_abs", 1013.25 - 0.12 * (homeAltitudeM + now.flight.heightM) + jitter(now, 0.02));
    message.set("temperature", 3150 + jitter(now, 5));
}

void fillMotors(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    // No real frame is quite balanced.
    constexpr std::array trimsUs{9, -6, 4, -7};
    for (std::size_t motor = 0; motor < trimsUs.size(); ++motor) {
        const double pulseUs = 1100 + 900 * flight.throttleShare + trimsUs[motor] + flight.motorOffsetsUs[motor]
            + jitter(now, flight.isAirborne ? 14 : 0);
        message.set("servo" + std::to_string(motor + 1) + "_raw",
                    flight.isArmed ? std::clamp(pulseUs, 1150.0, 1950.0) : 1000);
    }
}

void fillSticks(Message &message, const Telemetry &now)
{
    const FlightState &flight = now.flight;
    const bool isLost = flight.isFailing(Sensor::RcReceiver);
    const double climbStick = flight.mode == FlightState::Mode::Loiter ? 160 * flight.climbMPerS : 0;
    const double throttleUs = flight.isAirborne ? 1500 + climbStick : 1000;
    const std::array pulsesUs{1500.0, 1500.0, isLost ? 900 : throttleUs, 1500.0, 1500.0, 1000.0, 1000.0, 1000.0};
    for (std::size_t channel = 0; channel < pulsesUs.size(); ++channel)
        message.set("chan" + std::to_string(channel + 1) + "_raw", pulsesUs[channel] + jitter(now, 2));
    message.set("chancount", double(pulsesUs.size()));
    message.set("rssi", isLost ? 0 : 245 - 0.3 * flight.positionM.length() + jitter(now, 3));
}

void fillTargets(Message &message, const Telemetry &now)
{
    message.set("nav_roll", world::toDegrees(now.flight.rollTargetRad));
    message.set("nav_pitch", world::toDegrees(now.flight.pitchTargetRad));
    message.set("nav_bearing", world::toDegrees(now.flight.yawRad));
}

void fillEstimator(Message &message, const Telemetry &now)
{
    constexpr int allEstimatesGood = 0x33F;
    message.set("flags", allEstimatesGood).set("velocity_variance", now.flight.velocityRatio + jitter(now, 0.04));
    message.set("pos_horiz_variance", now.flight.positionRatio + jitter(now, 0.03));
    message.set("pos_vert_variance", 0.05 + jitter(now, 0.03));
    message.set("compass_variance", now.flight.compassRatio + jitter(now, 0.03));
}

void fillPower(Message &message, const Telemetry &now)
{
    constexpr int brickIsValid = 1;
    message.set("Vcc", 1000 * now.flight.boardVoltageV + jitter(now, 20)).set("flags", brickIsValid);
}

void fillLandedState(Message &message, const Telemetry &now)
{
    message.set("landed_state", now.flight.isAirborne ? 2 : 1);
}

void fillMissionCurrent(Message &message, const Telemetry &now)
{
    message.set("seq", now.flight.missionItem);
}

void fillHome(Message &message, const Telemetry & /*now*/)
{
    const auto [latitude, longitude] = degreesOf({});
    message.set("latitude", latitude * 1e7).set("longitude", longitude * 1e7).set("altitude", homeAltitudeM * 1000);
    message.set("q", 1);
}

void fillSimState(Message &message, const Telemetry &now)
{
    const auto [latitude, longitude] = degreesOf(now.flight.positionM);
    message.set("roll", now.flight.rollRad).set("pitch", now.flight.pitchRad).set("yaw", now.flight.yawRad);
    message.set("lat", latitude * 1e7).set("lng", longitude * 1e7);
}

void fillGnssIntegrity(Message &message, const Telemetry &now)
{
    message.set("jamming_state", now.flight.isJammed ? 3 : 1).set("spoofing_state", 1);
    message.set("raim_hfom", 0xFFFF).set("raim_vfom", 0xFFFF);
    for (const char *unknown :
         {"corrections_quality", "system_status_summary", "gnss_signal_quality", "post_processing_quality"})
        message.set(unknown, 0xFF);
}

} // namespace

std::pair<double, double> degreesOf(world::Vec2 positionM)
{
    constexpr double homeLatitudeDeg = 54.18;
    constexpr double homeLongitudeDeg = 7.91;
    constexpr double metresPerDegree = 111'320;
    const double metresPerDegreeEast = metresPerDegree * std::cos(world::toRadians(homeLatitudeDeg));
    return {homeLatitudeDeg + positionM.x / metresPerDegree, homeLongitudeDeg + positionM.y / metresPerDegreeEast};
}

std::span<const Stream> simulatedStreams()
{
    static constexpr auto all = std::to_array<Stream>({
        {ids::heartbeat, 0, 1s, fillHeartbeat},
        {ids::radioStatus, 0, 1s, fillRadio},
        {ids::sysStatus, 2, 1s, fillSysStatus},
        {ids::gpsRawInt, 2, 1s, fillGps},
        {ids::globalPositionInt, 6, 200ms, fillGlobalPosition},
        {30, 10, 100ms, fillAttitude},
        {ids::vfrHud, 11, 250ms, fillHud},
        {ids::batteryStatus, 12, 2s, fillBattery},
        {ids::vibration, 12, 2s, fillVibration},
        {27, 1, 200ms, fillImu, true},
        {116, 1, 200ms, fillImu, true},
        {29, 1, 500ms, fillPressure, true},
        {36, 3, 200ms, fillMotors, true},
        {65, 3, 250ms, fillSticks, true},
        {62, 2, 100ms, fillTargets, true},
        {125, 2, 500ms, fillPower, true},
        {42, 2, 1s, fillMissionCurrent, true},
        {193, 12, 250ms, fillEstimator, true},
        {245, 12, 500ms, fillLandedState, true},
        {242, 12, 5s, fillHome, true},
        {164, 10, 1s, fillSimState, true},
        {441, 2, 1s, fillGnssIntegrity, true},
    });
    return all;
}

Message Stream::messageAt(const Telemetry &moment) const
{
    Message message(*Dialect::builtIn()->find(messageId));
    message.set("time_boot_ms", toSeconds(moment.sinceBoot) * 1000).set("time_usec", double(moment.sinceBoot.count()));
    fill(message, moment);
    return message;
}

Message highLatencyMessage(const Telemetry &moment)
{
    const FlightState &flight = moment.flight;
    const auto [latitude, longitude] = degreesOf(flight.positionM);
    Message message(*Dialect::builtIn()->find(ids::highLatency2));
    message.set("timestamp", toSeconds(moment.sinceBoot) * 1000).set("type", 2).set("autopilot", int(moment.autopilot));
    message.set("custom_mode", flight.customMode(moment.autopilot) >> (moment.autopilot == Autopilot::Px4 ? 16 : 0));
    message.set("latitude", latitude * 1e7)
        .set("longitude", longitude * 1e7)
        .set("throttle", 100 * flight.throttleShare);
    message.set("altitude", homeAltitudeM + flight.heightM).set("heading", std::floor(headingDegOf(flight) / 2));
    return message.set("battery", 100 * flight.chargeShare).set("failure_flags", flight.isFailing(Sensor::Gps) ? 1 : 0);
}

} // namespace binnacle::mavlink
