#include "core/families/mavlink/tracker/quantity_table.h"

#include "core/families/mavlink/tracker/derived_records.h"
#include "core/flight/sensor_states.h"

#include <cmath>

namespace binnacle::mavlink {

namespace {

/// This is in m/s². ArduPilot uses it in RAW_IMU too, which has no unit of its own.
constexpr double milliG = 0.00980665;

Formula field(std::string_view topic, std::string_view name, double scale = 1)
{
    return Formula::field(std::string(topic), std::string(name), scale);
}

Formula ofHeartbeat(const std::function<std::optional<double>(const Heartbeat &, int systemStatus)> &read)
{
    return {std::string(derived::heartbeat), [read](const Record &record) {
                const auto whole = [&record](std::string_view name) {
                    return std::uint32_t(toBits(record.number(name).value_or(0)));
                };
                const Heartbeat heartbeat{std::uint8_t(whole("type")), Autopilot(whole("autopilot")),
                                          std::uint8_t(whole("base_mode")), whole("custom_mode")};
                return heartbeat.isVehicle() ? read(heartbeat, int(whole("system_status") & 0xFF)) : std::nullopt;
            }};
}

/// ArduCopter is "standby" on the ground and "active" in the air. In a failsafe it says neither.
std::optional<double> isCopterAirborne(const Heartbeat &heartbeat, int systemStatus)
{
    constexpr int active = 4;
    if (heartbeat.firmware().kind != Firmware::Kind::Copter)
        return std::nullopt;
    return heartbeat.isArmed() && systemStatus > active ? std::nan("")
                                                        : double(heartbeat.isArmed() && systemStatus == active);
}

std::optional<double> isInFailsafe(const Heartbeat & /*heartbeat*/, int systemStatus)
{
    constexpr int critical = 5;
    constexpr int emergency = 6;
    constexpr int flightTermination = 8;
    return double(systemStatus == critical || systemStatus == emergency || systemStatus == flightTermination);
}

Formula ofHighLatencyPosition(const char *name, double scale = 1)
{
    return locatedField("HIGH_LATENCY2", name, "latitude", "longitude", scale);
}

Formula ofPosition(const char *name, double scale)
{
    return locatedField("GLOBAL_POSITION_INT", name, "lat", "lon", scale);
}

Formula ofFix(const char *name, double scale)
{
    return field("GPS_RAW_INT", name, scale).validIf([](const Record &record) {
        return record.number("fix_type") >= 3;
    });
}

/// SYS_STATUS cannot hold more than 65 V, so the cells are added up where they are sent.
Formula sumOfCells()
{
    return {"BATTERY_STATUS", [](const Record &record) {
                double millivolts = 0;
                for (int cell = 0; cell < 14; ++cell) {
                    const double sent =
                        (cell < 10 ? record.number("voltages", cell) : record.number("voltages_ext", cell - 10))
                            .value_or(0);
                    millivolts += sent == 0xFFFF ? 0 : sent;
                }
                if (record.number("voltages", 0) == 0xFFFF)
                    return std::optional<double>();
                return std::optional(millivolts > 0 ? millivolts / 1000 : std::nan(""));
            }};
}

std::vector<Formula> ofEstimator(const char *arduPilotName, const char *px4Name)
{
    return {field("EKF_STATUS_REPORT", arduPilotName), field("ESTIMATOR_STATUS", px4Name)};
}

Formula fieldStrength(const char *topic, double scale)
{
    return Formula::length({field(topic, "xmag", scale), field(topic, "ymag", scale), field(topic, "zmag", scale)})
        .invalidAt(0);
}

Formula fieldBearing(const char *topic)
{
    return magneticBearing(field(topic, "xmag"), field(topic, "ymag"));
}

std::vector<Formula> ofAccelerometer(const char *name)
{
    return {field("RAW_IMU", name, milliG), field("HIGHRES_IMU", name), field("SCALED_IMU", name, milliG)};
}

Formula isJammedOrSpoofed()
{
    return {"GNSS_INTEGRITY", [](const Record &record) {
                constexpr int detected = 3;
                return double(record.number("jamming_state") == detected
                              || record.number("spoofing_state") == detected);
            }};
}

std::vector<Formula> ofRadio(const char *name)
{
    const auto of = [name](const char *topic) {
        return field(topic, name).invalidAt(255).within(Formula::Scope::AnyOrigin);
    };
    return {of("RADIO_STATUS"), of("RADIO")};
}

} // namespace

std::string_view vibrationTopicOf(Autopilot autopilot)
{
    return autopilot == Autopilot::Px4 ? "(vibration metrics)" : "(vibration axes)";
}

std::optional<TopicNames> messagesBehind(TopicNames topics)
{
    if (topics.contains(std::string(derived::heartbeat)) || topics.contains(std::string(derived::sensors)))
        return std::nullopt;
    if (std::ranges::any_of(topics, Record::isDerived))
        topics.insert({"HEARTBEAT", "VIBRATION"});
    return topics;
}

std::vector<QuantityRow> quantityTable()
{
    using enum Quantity;
    const std::string_view axes = vibrationTopicOf(Autopilot::ArduPilot);
    // Without a battery monitor, the share that is left is made up.
    const Formula::Condition hasMonitor = [](const Record &record) { return record.number("voltage_battery") != 0; };
    std::vector<QuantityRow> table{
        {Armed, {ofHeartbeat([](const Heartbeat &heartbeat, int) { return double(heartbeat.isArmed()); })}},
        {Airborne,
         {field("EXTENDED_SYS_STATE", "landed_state").invalidAt(0).then([](double state) { return double(state > 1); }),
          ofHeartbeat(isCopterAirborne)}},
        {Mode, {ofHeartbeat([](const Heartbeat &heartbeat, int) { return double(heartbeat.mode()); })}},
        {Failsafe, {ofHeartbeat(isInFailsafe)}},
        {Latitude, {ofPosition("lat", 1e-7), ofFix("lat", 1e-7), ofHighLatencyPosition("latitude", 1e-7)}},
        {Longitude, {ofPosition("lon", 1e-7), ofFix("lon", 1e-7), ofHighLatencyPosition("longitude", 1e-7)}},
        {North, {field("LOCAL_POSITION_NED", "x")}},
        {East, {field("LOCAL_POSITION_NED", "y")}},
        {Altitude, {field("GLOBAL_POSITION_INT", "relative_alt", 1e-3), field("ALTITUDE", "altitude_relative")}},
        {AltitudeMsl, {ofPosition("alt", 1e-3), ofFix("alt", 1e-3), ofHighLatencyPosition("altitude")}},
        {AltitudeBarometer, {field("HIGHRES_IMU", "pressure_alt")}},
        {GroundSpeed,
         {field("VFR_HUD", "groundspeed"), ofFix("vel", 0.01).invalidAt(655.35),
          field("HIGH_LATENCY2", "groundspeed", 0.2)}},
        {Airspeed, {field("VFR_HUD", "airspeed")}},
        {ClimbRate, {field("VFR_HUD", "climb"), field("LOCAL_POSITION_NED", "vz", -1)}},
        {Roll, {field("ATTITUDE", "roll", degreesPerRadian)}},
        {Pitch, {field("ATTITUDE", "pitch", degreesPerRadian)}},
        {Yaw, {field("ATTITUDE", "yaw", degreesPerRadian).then(toHeading)}},
        {RollTarget, {eulerAngle("ATTITUDE_TARGET", "q", Axis::Roll), field("NAV_CONTROLLER_OUTPUT", "nav_roll")}},
        {PitchTarget, {eulerAngle("ATTITUDE_TARGET", "q", Axis::Pitch), field("NAV_CONTROLLER_OUTPUT", "nav_pitch")}},
        {YawTarget, {eulerAngle("ATTITUDE_TARGET", "q", Axis::Yaw)}},
        {RollRate, {field("ATTITUDE", "rollspeed", degreesPerRadian)}},
        {PitchRate, {field("ATTITUDE", "pitchspeed", degreesPerRadian)}},
        {YawRate, {field("ATTITUDE", "yawspeed", degreesPerRadian)}},
        {RollRateTarget, {field("ATTITUDE_TARGET", "body_roll_rate", degreesPerRadian)}},
        {PitchRateTarget, {field("ATTITUDE_TARGET", "body_pitch_rate", degreesPerRadian)}},
        {YawRateTarget, {field("ATTITUDE_TARGET", "body_yaw_rate", degreesPerRadian)}},
        {Throttle, {field("VFR_HUD", "throttle"), field("HIGH_LATENCY2", "throttle")}},
        {BatteryVoltage, {sumOfCells(), field("SYS_STATUS", "voltage_battery", 1e-3).validBetween(0.001, 65.534)}},
        {BatteryCurrent,
         {field("SYS_STATUS", "current_battery", 0.01).invalidAt(-0.01).validIf(hasMonitor),
          field("BATTERY_STATUS", "current_battery", 0.01).invalidAt(-0.01)}},
        {BatteryUsed, {field("BATTERY_STATUS", "current_consumed").invalidAt(-1)}},
        {BatteryRemaining,
         {field("SYS_STATUS", "battery_remaining").validBetween(0, 100).validIf(hasMonitor),
          field("BATTERY_STATUS", "battery_remaining").validBetween(0, 100),
          field("HIGH_LATENCY2", "battery").validBetween(0, 100)}},
        // The states from "low" on are one higher than PX4's own levels.
        {BatteryWarning,
         {field("BATTERY_STATUS", "charge_state").validBetween(1, 5).then([](double state) { return state - 1; })}},
        {BoardVoltage, {field("POWER_STATUS", "Vcc", 1e-3).invalidAt(0), field("HWSTATUS", "Vcc", 1e-3).invalidAt(0)}},
        {AccelerationX, ofAccelerometer("xacc")},
        {AccelerationY, ofAccelerometer("yacc")},
        {AccelerationZ, ofAccelerometer("zacc")},
        {SecondAccelerationZ, {field("SCALED_IMU2", "zacc", milliG).invalidAt(0)}},
        {VibrationX, {field(axes, "vibration_x")}},
        {VibrationY, {field(axes, "vibration_y")}},
        {VibrationZ, {field(axes, "vibration_z")}},
        {VibrationMetric, {field(vibrationTopicOf(Autopilot::Px4), "vibration_z")}},
        {Clipping, {field("VIBRATION", "clipping_0")}},
        {EstimatorVelocity, ofEstimator("velocity_variance", "vel_ratio")},
        {EstimatorPosition, ofEstimator("pos_horiz_variance", "pos_horiz_ratio")},
        {EstimatorHeight, ofEstimator("pos_vert_variance", "pos_vert_ratio")},
        {EstimatorCompass, ofEstimator("compass_variance", "mag_ratio")},
        {EstimatorAirspeed, ofEstimator("airspeed_variance", "tas_ratio")},
        {GpsFix, {field("GPS_RAW_INT", "fix_type")}},
        {SecondGpsFix, {field("GPS2_RAW", "fix_type")}},
        {GpsSatellites, {field("GPS_RAW_INT", "satellites_visible").invalidAt(255)}},
        {GpsHdop, {ofFix("eph", 0.01).invalidAt(655.35)}},
        {GpsAccuracy, {ofFix("h_acc", 1e-3).invalidAt(0)}},
        {GpsJammed, {isJammedOrSpoofed()}},
        {MagneticField,
         {fieldStrength("RAW_IMU", 1), fieldStrength("HIGHRES_IMU", 1000), fieldStrength("SCALED_IMU", 1)}},
        {MagneticBearing, {fieldBearing("RAW_IMU"), fieldBearing("HIGHRES_IMU"), fieldBearing("SCALED_IMU")}},
        {SecondMagneticBearing, {fieldBearing("SCALED_IMU2")}},
        {Load, {field("SYS_STATUS", "load", 0.1)}},
        {RcSignal,
         {field("RC_CHANNELS", "rssi").invalidAt(255).then([](double strength) { return strength * 100 / 254; })}},
        {LinkSignal, ofRadio("rssi")},
        {LinkRemoteSignal, ofRadio("remrssi")},
        {LinkNoise, ofRadio("noise")},
        {SensorsPresent, {field(derived::sensors, SensorMasks::fieldNames[0])}},
        {SensorsEnabled, {field(derived::sensors, SensorMasks::fieldNames[1])}},
        {SensorsHealthy, {field(derived::sensors, SensorMasks::fieldNames[2])}},
    };
    for (int channel = 1; channel <= channelCount; ++channel) {
        const auto pulse = [channel](const char *topic, const char *prefix) {
            return field(topic, prefix + std::to_string(channel) + "_raw").validBetween(1, 0xFFFE);
        };
        table.push_back({RcInput, {pulse("RC_CHANNELS", "chan"), pulse("RC_CHANNELS_RAW", "chan")}, channel});
        table.push_back({Output, {pulse("SERVO_OUTPUT_RAW", "servo")}, channel});
    }
    return table;
}

} // namespace binnacle::mavlink
