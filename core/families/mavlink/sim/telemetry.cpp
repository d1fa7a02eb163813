#include "core/families/mavlink/sim/telemetry.h"

namespace binnacle::mavlink {

namespace {

constexpr std::uint32_t attitudeId = 30;
constexpr std::uint32_t batteryStatusId = 147;
constexpr std::uint32_t vibrationId = 241;
constexpr double homeAltitudeM = 4;
constexpr double metresPerDegree = 111'320;

/// Returns the latitude and longitude, in steps of 1e-7 degree.
std::pair<double, double> positionOf(const Flight &flight)
{
    const double metresPerDegreeEast = metresPerDegree * std::cos(world::toRadians(homeLatitudeDeg));
    return {(homeLatitudeDeg + flight.positionM.x / metresPerDegree) * 1e7,
            (homeLongitudeDeg + flight.positionM.y / metresPerDegreeEast) * 1e7};
}

void fillPosition(Message &message, const Flight &flight)
{
    message.set("lat", positionOf(flight).first).set("lon", positionOf(flight).second);
    message.set("alt", (homeAltitudeM + flight.heightM) * 1000);
}

void fillSysStatus(Message &message, const Flight &flight, Autopilot autopilot, world::Dice &noise)
{
    const SensorMasks masks = flight.masks(autopilot);
    const std::array whole{masks.present, masks.enabled, masks.health};
    for (std::size_t i = 0; i < whole.size(); ++i) {
        message.set(SensorMasks::fieldNames[i], double(whole[i] & 0xFFFF'FFFF));
        message.set(SensorMasks::fieldNames[i + 3], double(whole[i] >> 32));
    }
    message.set("load", (flight.isArmed() ? 410 : 240) + (flight.hasGpsFault ? 190 : 0) + noise.between(-18, 18));
    message.set("voltage_battery", 1000 * flight.voltageV + noise.between(-12, 12));
    message.set("current_battery", 100 * flight.currentA * noise.between(0.97, 1.03));
    message.set("battery_remaining", 100 * flight.chargeShare);
}

void fillBattery(Message &message, const Flight &flight)
{
    constexpr double capacityMah = 700;
    for (std::size_t cell = 0; cell < 10; ++cell)
        message.set("voltages", cell < 4 ? 250 * flight.voltageV : 0xFFFF, cell);
    message.set("type", 1)
        .set("temperature", 2200 + 1900 * (1 - flight.chargeShare))
        .set("current_battery", 100 * flight.currentA);
    message.set("current_consumed", capacityMah * (1 - flight.chargeShare)).set("energy_consumed", -1);
    message.set("battery_remaining", 100 * flight.chargeShare);
}

} // namespace

std::span<const Stream> simulatedStreams()
{
    static constexpr std::array<Stream, 9> all{{
        {ids::heartbeat, 0, 1s},
        {ids::radioStatus, 0, 1s},
        {ids::sysStatus, 2, 1s},
        {ids::gpsRawInt, 2, 1s},
        {ids::globalPositionInt, 6, 200ms},
        {attitudeId, 10, 100ms},
        {ids::vfrHud, 11, 250ms},
        {batteryStatusId, 12, 2s},
        {vibrationId, 12, 2s},
    }};
    return all;
}

Message telemetryMessage(std::uint32_t messageId, Duration sinceBoot, Autopilot autopilot, world::Dice &noise)
{
    const Flight flight = Flight::at(sinceBoot);
    const double headingDeg = std::fmod(world::toDegrees(flight.yawRad) + 360, 360);
    const double shake = flight.isArmed() ? 1 : 0.02;
    Message message(*Dialect::builtIn()->find(messageId));
    message.set("time_boot_ms", toSeconds(sinceBoot) * 1000).set("time_usec", double(sinceBoot.count()));
    switch (messageId) {
    case ids::heartbeat:
        message.set("type", 2).set("autopilot", int(autopilot)).set("custom_mode", flight.customMode(autopilot));
        message.set("base_mode", 0x51 | (flight.isArmed() ? Heartbeat::armedFlag : 0));
        return message.set("system_status", flight.isArmed() ? 4 : 3).set("mavlink_version", 3);
    case ids::radioStatus:
        message.set("rssi", 205 - flight.positionM.length() + noise.between(-3, 3));
        return message.set("remrssi", 200 - flight.positionM.length())
            .set("txbuf", 100)
            .set("noise", 42)
            .set("remnoise", 38);
    case ids::sysStatus: fillSysStatus(message, flight, autopilot, noise); return message;
    case ids::gpsRawInt:
        fillPosition(message, flight);
        message.set("fix_type", flight.hasGpsFault ? 1 : 3).set("satellites_visible", flight.hasGpsFault ? 3 : 14);
        message.set("eph", flight.hasGpsFault ? 0xFFFF : 85).set("epv", flight.hasGpsFault ? 0xFFFF : 130);
        return message.set("vel", 100 * flight.velocityMPerS.length()).set("cog", 100 * headingDeg);
    case ids::globalPositionInt:
        fillPosition(message, flight);
        message.set("vx", 100 * flight.velocityMPerS.x)
            .set("vy", 100 * flight.velocityMPerS.y)
            .set("vz", -100 * flight.climbMPerS);
        return message.set("relative_alt", 1000 * flight.heightM).set("hdg", 100 * headingDeg);
    case attitudeId:
        message.set("roll", flight.rollRad + shake * noise.between(-0.008, 0.008));
        message.set("pitch", flight.pitchRad + shake * noise.between(-0.008, 0.008));
        return message.set("yaw", flight.yawRad).set("yawspeed", flight.phase == Flight::Phase::Circling ? 0.18 : 0);
    case ids::vfrHud:
        message.set("airspeed", flight.velocityMPerS.length()).set("groundspeed", flight.velocityMPerS.length());
        message.set("heading", std::floor(headingDeg)).set("throttle", 3 * (flight.currentA - 0.6));
        return message.set("alt", homeAltitudeM + flight.heightM).set("climb", flight.climbMPerS);
    case ids::highLatency2:
        message.set("timestamp", toSeconds(sinceBoot) * 1000).set("type", 2).set("autopilot", int(autopilot));
        message.set("latitude", positionOf(flight).first).set("longitude", positionOf(flight).second);
        message.set("altitude", homeAltitudeM + flight.heightM).set("heading", std::floor(headingDeg / 2));
        return message.set("battery", 100 * flight.chargeShare).set("failure_flags", flight.hasGpsFault ? 1 : 0);
    case batteryStatusId: fillBattery(message, flight); return message;
    default:
        message.set("vibration_x", shake * noise.between(4, 7)).set("vibration_y", shake * noise.between(4, 7));
        return message.set("vibration_z", shake * noise.between(8, 13));
    }
}

} // namespace binnacle::mavlink
