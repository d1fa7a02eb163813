#include "core/flight/quantities.h"

#include "core/base/text.h"

#include <cmath>

namespace binnacle {

namespace {

constexpr std::string_view flightTopicName = "flight";

const DerivedField &unnumberedField(Quantity quantity)
{
    using enum Quantity;
    static const std::map<Quantity, DerivedField> fields{
        {Armed, {"armed", Text::trNoop("Armed")}},
        {Airborne, {"airborne", Text::trNoop("Airborne")}},
        {Mode, {"mode", Text::trNoop("Flight mode")}},
        {Failsafe, {"failsafe", Text::trNoop("In a failsafe")}},
        {Latitude, {"latitude", Text::trNoop("Latitude"), {.unit = u"°"_s, .isCoordinate = true}}},
        {Longitude, {"longitude", Text::trNoop("Longitude"), {.unit = u"°"_s, .isCoordinate = true}}},
        {North, {"north", Text::trNoop("Position north of the origin"), {u"m"_s}}},
        {East, {"east", Text::trNoop("Position east of the origin"), {u"m"_s}}},
        {Altitude, {"altitude", Text::trNoop("Altitude above home"), {u"m"_s}}},
        {AltitudeMsl, {"altitude_msl", Text::trNoop("Altitude above the sea"), {u"m"_s}}},
        {AltitudeBarometer, {"altitude_barometer", Text::trNoop("Altitude by the barometer"), {u"m"_s}}},
        {GroundSpeed, {"ground_speed", Text::trNoop("Ground speed"), {u"m/s"_s}}},
        {Airspeed, {"airspeed", Text::trNoop("Airspeed"), {u"m/s"_s}}},
        {ClimbRate, {"climb_rate", Text::trNoop("Climb rate"), {u"m/s"_s}}},
        {Roll, {"roll", Text::trNoop("Roll"), {u"°"_s}}},
        {Pitch, {"pitch", Text::trNoop("Pitch"), {u"°"_s}}},
        {Yaw, {"yaw", Text::trNoop("Yaw"), {u"°"_s}}},
        {RollTarget, {"roll_target", Text::trNoop("Roll target"), {u"°"_s}}},
        {PitchTarget, {"pitch_target", Text::trNoop("Pitch target"), {u"°"_s}}},
        {YawTarget, {"yaw_target", Text::trNoop("Yaw target"), {u"°"_s}}},
        {RollRate, {"roll_rate", Text::trNoop("Roll rate"), {u"°/s"_s}}},
        {PitchRate, {"pitch_rate", Text::trNoop("Pitch rate"), {u"°/s"_s}}},
        {YawRate, {"yaw_rate", Text::trNoop("Yaw rate"), {u"°/s"_s}}},
        {RollRateTarget, {"roll_rate_target", Text::trNoop("Roll rate target"), {u"°/s"_s}}},
        {PitchRateTarget, {"pitch_rate_target", Text::trNoop("Pitch rate target"), {u"°/s"_s}}},
        {YawRateTarget, {"yaw_rate_target", Text::trNoop("Yaw rate target"), {u"°/s"_s}}},
        {Throttle, {"throttle", Text::trNoop("Throttle"), {u"%"_s}}},
        {BatteryVoltage, {"battery_voltage", Text::trNoop("Battery voltage"), {u"V"_s}}},
        {BatteryCurrent, {"battery_current", Text::trNoop("Battery current"), {u"A"_s}}},
        {BatteryUsed, {"battery_used", Text::trNoop("Battery used"), {u"mAh"_s}}},
        {BatteryRemaining, {"battery_remaining", Text::trNoop("Battery remaining"), {u"%"_s}}},
        {BatteryWarning, {"battery_warning", Text::trNoop("Battery warning level")}},
        {BoardVoltage, {"board_voltage", Text::trNoop("Board voltage"), {u"V"_s}}},
        {AccelerationX, {"acceleration_x", Text::trNoop("Acceleration X"), {u"m/s²"_s}}},
        {AccelerationY, {"acceleration_y", Text::trNoop("Acceleration Y"), {u"m/s²"_s}}},
        {AccelerationZ, {"acceleration_z", Text::trNoop("Acceleration Z"), {u"m/s²"_s}}},
        {SecondAccelerationZ, {"second_acceleration_z", Text::trNoop("Acceleration Z, second sensor"), {u"m/s²"_s}}},
        {AccelerometerDisagreement,
         {"accelerometer_disagreement", Text::trNoop("Accelerometer disagreement"), {u"m/s²"_s}}},
        {VibrationX, {"vibration_x", Text::trNoop("Vibration X"), {u"m/s²"_s}}},
        {VibrationY, {"vibration_y", Text::trNoop("Vibration Y"), {u"m/s²"_s}}},
        {VibrationZ, {"vibration_z", Text::trNoop("Vibration Z"), {u"m/s²"_s}}},
        {VibrationMetric, {"vibration_metric", Text::trNoop("Vibration, PX4's metric"), {u"m/s²"_s}}},
        {Clipping, {"clipping", Text::trNoop("Accelerometer clipping, total")}},
        {EstimatorVelocity, {"estimator_velocity", Text::trNoop("Estimator ratio: velocity")}},
        {EstimatorPosition, {"estimator_position", Text::trNoop("Estimator ratio: position")}},
        {EstimatorHeight, {"estimator_height", Text::trNoop("Estimator ratio: height")}},
        {EstimatorCompass, {"estimator_compass", Text::trNoop("Estimator ratio: compass")}},
        {EstimatorAirspeed, {"estimator_airspeed", Text::trNoop("Estimator ratio: airspeed")}},
        {EstimatorResets, {"estimator_resets", Text::trNoop("Estimator position resets, total")}},
        {GpsFix, {"gps_fix", Text::trNoop("GPS fix")}},
        {SecondGpsFix, {"second_gps_fix", Text::trNoop("GPS fix, second receiver")}},
        {GpsSatellites, {"gps_satellites", Text::trNoop("GPS satellites")}},
        {GpsHdop, {"gps_hdop", Text::trNoop("GPS HDOP")}},
        {GpsAccuracy, {"gps_accuracy", Text::trNoop("GPS horizontal accuracy"), {u"m"_s}}},
        {GpsNoise, {"gps_noise", Text::trNoop("GPS jamming indicator")}},
        {GpsJammed, {"gps_jammed", Text::trNoop("GPS jammed or spoofed")}},
        {MagneticField, {"magnetic_field", Text::trNoop("Magnetic field strength"), {u"mgauss"_s}}},
        {MagneticBearing, {"magnetic_bearing", Text::trNoop("Magnetic field direction"), {u"°"_s}}},
        {SecondMagneticBearing,
         {"second_magnetic_bearing", Text::trNoop("Magnetic field direction, second compass"), {u"°"_s}}},
        {Load, {"load", Text::trNoop("Processor load"), {u"%"_s}}},
        {SlowLoops, {"slow_loops", Text::trNoop("Slow control loops"), {u"%"_s}}},
        {RcSignal, {"rc_signal", Text::trNoop("RC signal"), {u"%"_s}}},
        {RcLost, {"rc_lost", Text::trNoop("RC lost")}},
        {LinkLost, {"link_lost", Text::trNoop("Ground station lost")}},
        {LinkSignal, {"link_signal", Text::trNoop("Telemetry signal")}},
        {LinkRemoteSignal, {"link_remote_signal", Text::trNoop("Telemetry signal, far end")}},
        {LinkNoise, {"link_noise", Text::trNoop("Telemetry noise")}},
        {SensorsPresent, {"sensors_present", Text::trNoop("Sensors present, mask")}},
        {SensorsEnabled, {"sensors_enabled", Text::trNoop("Sensors enabled, mask")}},
        {SensorsHealthy, {"sensors_healthy", Text::trNoop("Sensors healthy, mask")}},
        {RcInput, {"rc_", Text::trNoop("RC input %1"), {u"µs"_s}}},
        // PX4's outputs are in their driver's own unit, which is not always microseconds.
        {Output, {"output_", Text::trNoop("Output %1")}},
        {Motor, {"motor_", Text::trNoop("Motor %1"), {u"%"_s}}},
    };
    return fields.at(quantity);
}

} // namespace

DerivedField describeQuantity(Quantity quantity, int channel)
{
    DerivedField field = unnumberedField(quantity);
    field.titleNumber = channel;
    if (channel > 0)
        field.name += std::to_string(channel);
    return field;
}

DerivedTopic flightTopic(std::vector<QuantityRow> table)
{
    std::ranges::stable_sort(table, {}, &QuantityRow::quantity);
    DerivedTopic topic{std::string(flightTopicName), Text::trNoop("Flight")};
    for (QuantityRow &row : table)
        topic.fields.emplace_back(describeQuantity(row.quantity, row.channel)).formulas = std::move(row.formulas);
    return topic;
}

SeriesKey quantityKey(Quantity quantity, const Origin &origin)
{
    return {std::string(flightTopicName), unnumberedField(quantity).name, origin.label()};
}

QString gpsFixName(int fix)
{
    const QStringList names{Text::tr("No GPS"), Text::tr("No fix"), u"2D"_s, u"3D"_s, u"DGPS"_s, u"RTK float"_s,
                            u"RTK"_s,           Text::tr("Static"), u"PPP"_s};
    return names.value(fix, QString::number(fix));
}

Formula eulerAngle(const std::string &topic, const std::string &field, Axis axis)
{
    return {topic, [field, axis](const Record &record) -> std::optional<double> {
                const Value *value = record.find(field);
                if (!value || !toDouble(*value, 3))
                    return std::nullopt;
                const auto part = [value](int element) { return *toDouble(*value, element); };
                const auto [w, x, y, z] = std::array{part(0), part(1), part(2), part(3)};
                // All zeros is what a vehicle sends while it has no such attitude.
                if (!(w * w + x * x + y * y + z * z > 0.5))
                    return std::nan("");
                if (axis == Axis::Roll)
                    return std::atan2(2 * (w * x + y * z), 1 - 2 * (x * x + y * y)) * degreesPerRadian;
                if (axis == Axis::Pitch)
                    return std::asin(std::clamp(2 * (w * y - z * x), -1.0, 1.0)) * degreesPerRadian;
                return toHeading(std::atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)) * degreesPerRadian);
            }};
}

Formula locatedField(const std::string &topic, const std::string &field, const std::string &latitudeField,
                     const std::string &longitudeField, double scale)
{
    return Formula::field(topic, field, scale).validIf([latitudeField, longitudeField](const Record &record) {
        return record.number(latitudeField) != 0 || record.number(longitudeField) != 0;
    });
}

Formula magneticBearing(const Formula &forward, const Formula &right)
{
    return {forward.topic, [forward, right](const Record &record) -> std::optional<double> {
                const std::optional<double> x = forward.evaluate(record);
                const std::optional<double> y = x ? right.evaluate(record) : std::nullopt;
                if (!y)
                    return std::nullopt;
                // An absent compass reads zero.
                return *x == 0 && *y == 0 ? std::nan("") : toHeading(std::atan2(*y, *x) * degreesPerRadian);
            }};
}

double toHeading(double degrees)
{
    return degrees < 0 ? degrees + 360 : degrees;
}

} // namespace binnacle
