#include "core/families/ulog/tracker/quantity_table.h"

#include "core/flight/onboard/rule_context.h"

#include <cmath>

namespace binnacle::ulog {

namespace {

constexpr auto field = [](const std::string &topic, const std::string &name, double scale = 1, int element = -1) {
    return Formula::field(topic, name, scale, element);
};

/// A flag that the firmware does not have yet is no objection.
Formula::Condition isNotCleared(const char *flag)
{
    return [flag](const Record &record) { return record.number(flag) != 0; };
}

Formula ofFix(const char *name, double scale = 1)
{
    return field("vehicle_gps_position", name, scale).validIf([](const Record &record) {
        return record.number("fix_type") >= 3;
    });
}

Formula ofGlobalPosition(const char *name, const char *validFlag)
{
    return locatedField("vehicle_global_position", name, "lat", "lon").validIf(isNotCleared(validFlag));
}

Formula ofLocalPosition(const char *name, const char *validFlag, double scale = 1)
{
    return field("vehicle_local_position", name, scale).validIf(isNotCleared(validFlag));
}

Formula ofBattery(const char *name, double lowest, double scale = 1)
{
    return field("battery_status", name, scale).validIf(isNotCleared("connected")).validBetween(lowest, 1e9);
}

Formula ofEstimator(const char *name)
{
    return field(std::string(onboard::derived::estimator), name);
}

Formula altitudeAboveHome()
{
    const Formula altitude{std::string(onboard::derived::position), [](const Record &record) {
                               const std::optional<double> down = record.number("z");
                               return down ? std::optional(*record.number("home_down") - *down) : std::nullopt;
                           }};
    return altitude.validIf(isNotCleared("z_valid"));
}

Formula groundSpeed()
{
    const Formula speed{"vehicle_local_position", [](const Record &record) {
                            const std::optional<double> north = record.number("vx");
                            return north ? std::optional(std::hypot(*north, record.number("vy").value_or(0)))
                                         : std::nullopt;
                        }};
    return speed.validIf(isNotCleared("v_xy_valid"));
}

Formula totalClipping()
{
    return {"vehicle_imu_status", [](const Record &record) {
                const auto axis = [&record](int element) { return record.number("accel_clipping", element); };
                return axis(2) ? std::optional(*axis(0) + *axis(1) + *axis(2)) : std::nullopt;
            }};
}

Formula fieldStrength(const char *topic)
{
    const auto axis = [topic](int element) { return field(topic, "magnetometer_ga", 1000, element); };
    return Formula::length({axis(0), axis(1), axis(2)});
}

Formula fieldBearing(const char *topic)
{
    return magneticBearing(field(topic, "magnetometer_ga", 1, 0), field(topic, "magnetometer_ga", 1, 1));
}

Formula acceleration(int element)
{
    return field("sensor_combined", "accelerometer_m_s2", 1, element);
}

Formula worstAccelerometer()
{
    return {"sensors_status_imu", [](const Record &record) {
                const auto slot = [&record](int element) {
                    return record.number("accel_inconsistency_m_s_s", element);
                };
                return std::max({slot(0), slot(1), slot(2), slot(3)});
            }};
}

Formula positionResets()
{
    return {"vehicle_local_position", [](const Record &record) {
                const std::optional<double> across = record.number("xy_reset_counter");
                return across ? std::optional(*across + record.number("z_reset_counter").value_or(0)) : std::nullopt;
            }};
}

/// A state of 0 says that the receiver does not know.
Formula isJammedOrSpoofed()
{
    return {"vehicle_gps_position", [](const Record &record) -> std::optional<double> {
                const std::optional<double> worst =
                    std::max(record.number("jamming_state"), record.number("spoofing_state"));
                return worst ? std::optional(*worst == 0 ? std::nan("") : double(*worst == 3)) : std::nullopt;
            }};
}

std::vector<Formula> attitudeTarget(Axis axis, const char *olderField)
{
    const Formula older = field("vehicle_attitude_setpoint", olderField, degreesPerRadian);
    return {axis == Axis::Yaw ? older.then(toHeading) : older, eulerAngle("vehicle_attitude_setpoint", "q_d", axis)};
}

std::vector<Formula> angularRate(int element, const char *olderField)
{
    return {field("vehicle_angular_velocity", "xyz", degreesPerRadian, element),
            field("vehicle_attitude", olderField, degreesPerRadian)};
}

Formula ofChannel(const char *topic, const char *values, const char *count, int channel)
{
    return field(topic, values, 1, channel - 1).validIf([count, channel](const Record &record) {
        return record.number(count) >= channel;
    });
}

} // namespace

std::vector<QuantityRow> quantityTable()
{
    using enum Quantity;
    std::vector<QuantityRow> table{
        {Failsafe, {field("vehicle_status", "failsafe")}},
        {Latitude, {ofGlobalPosition("lat", "lat_lon_valid"), ofFix("latitude_deg"), ofFix("lat", 1e-7)}},
        {Longitude, {ofGlobalPosition("lon", "lat_lon_valid"), ofFix("longitude_deg"), ofFix("lon", 1e-7)}},
        {North, {ofLocalPosition("x", "xy_valid")}},
        {East, {ofLocalPosition("y", "xy_valid")}},
        {Altitude, {altitudeAboveHome()}},
        {AltitudeMsl, {ofGlobalPosition("alt", "alt_valid"), ofFix("altitude_msl_m"), ofFix("alt", 1e-3)}},
        {AltitudeBarometer, {field("vehicle_air_data", "baro_alt_meter"), field("sensor_combined", "baro_alt_meter")}},
        {GroundSpeed, {groundSpeed(), ofFix("vel_m_s")}},
        {Airspeed,
         {field("airspeed_validated", "indicated_airspeed_m_s"), field("airspeed", "indicated_airspeed_m_s")}},
        {ClimbRate, {ofLocalPosition("vz", "v_z_valid", -1)}},
        {Roll, {eulerAngle("vehicle_attitude", "q", Axis::Roll)}},
        {Pitch, {eulerAngle("vehicle_attitude", "q", Axis::Pitch)}},
        {Yaw, {eulerAngle("vehicle_attitude", "q", Axis::Yaw)}},
        {RollTarget, attitudeTarget(Axis::Roll, "roll_body")},
        {PitchTarget, attitudeTarget(Axis::Pitch, "pitch_body")},
        {YawTarget, attitudeTarget(Axis::Yaw, "yaw_body")},
        {RollRate, angularRate(0, "rollspeed")},
        {PitchRate, angularRate(1, "pitchspeed")},
        {YawRate, angularRate(2, "yawspeed")},
        {RollRateTarget, {field("vehicle_rates_setpoint", "roll", degreesPerRadian)}},
        {PitchRateTarget, {field("vehicle_rates_setpoint", "pitch", degreesPerRadian)}},
        {YawRateTarget, {field("vehicle_rates_setpoint", "yaw", degreesPerRadian)}},
        {Throttle,
         {Formula::length({field("vehicle_rates_setpoint", "thrust_body", 100, 0),
                           field("vehicle_rates_setpoint", "thrust_body", 100, 1),
                           field("vehicle_rates_setpoint", "thrust_body", 100, 2)}),
          field("vehicle_rates_setpoint", "thrust", 100)}},
        {BatteryVoltage, {ofBattery("voltage_v", 0.001)}},
        {BatteryCurrent, {ofBattery("current_a", -1e9).invalidAt(-1)}},
        {BatteryUsed, {ofBattery("discharged_mah", 0)}},
        {BatteryRemaining, {ofBattery("remaining", 0, 100)}},
        {BatteryWarning, {ofBattery("warning", 0).validBetween(0, 4)}},
        {BoardVoltage,
         {field("system_power", "voltage5v_v").invalidAt(0), field("system_power", "voltage5V_v").invalidAt(0)}},
        {AccelerationX, {acceleration(0)}},
        {AccelerationY, {acceleration(1)}},
        {AccelerationZ, {acceleration(2)}},
        {AccelerometerDisagreement, {worstAccelerometer(), field("sensor_preflight", "accel_inconsistency_m_s_s")}},
        {VibrationMetric, {field("vehicle_imu_status", "accel_vibration_metric")}},
        {Clipping, {totalClipping()}},
        {EstimatorVelocity, {ofEstimator("vel_test_ratio")}},
        {EstimatorPosition, {ofEstimator("pos_test_ratio")}},
        {EstimatorHeight, {ofEstimator("hgt_test_ratio")}},
        {EstimatorCompass, {ofEstimator("hdg_test_ratio"), ofEstimator("mag_test_ratio")}},
        {EstimatorAirspeed, {ofEstimator("tas_test_ratio")}},
        {EstimatorResets, {positionResets()}},
        // PX4's 0 and 1 both mean that there is no fix, and its 8 is a position that is only extrapolated.
        {GpsFix,
         {field("vehicle_gps_position", "fix_type").then([](double fix) { return fix == 0 || fix == 8 ? 1 : fix; })}},
        {GpsSatellites, {field("vehicle_gps_position", "satellites_used")}},
        {GpsHdop, {ofFix("hdop")}},
        {GpsAccuracy, {ofFix("eph")}},
        {GpsNoise, {field("vehicle_gps_position", "jamming_indicator")}},
        {GpsJammed, {isJammedOrSpoofed()}},
        {MagneticField, {fieldStrength("vehicle_magnetometer"), fieldStrength("sensor_combined")}},
        {MagneticBearing, {fieldBearing("vehicle_magnetometer"), fieldBearing("sensor_combined")}},
        {Load, {field("cpuload", "load", 100)}},
        {RcSignal, {field("input_rc", "rssi").validBetween(0, 100)}},
        {RcLost,
         {field("failsafe_flags", "manual_control_signal_lost"), field("vehicle_status", "rc_signal_lost"),
          field("input_rc", "rc_lost")}},
        {LinkLost, {field("vehicle_status", "gcs_connection_lost"), field("vehicle_status", "data_link_lost")}},
        {LinkSignal, {field("radio_status", "rssi").invalidAt(255)}},
        {LinkRemoteSignal, {field("radio_status", "remote_rssi").invalidAt(255)}},
        {LinkNoise, {field("radio_status", "noise").invalidAt(255)}},
    };
    for (int channel = 1; channel <= channelCount; ++channel) {
        table.push_back({RcInput, {ofChannel("input_rc", "values", "channel_count", channel)}, channel});
        table.push_back({Output, {ofChannel("actuator_outputs", "output", "noutputs", channel)}, channel});
        table.push_back({Motor, {field("actuator_motors", "control", 100, channel - 1)}, channel});
    }
    return table;
}

} // namespace binnacle::ulog
