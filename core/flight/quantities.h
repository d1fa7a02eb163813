#pragma once

#include "core/series/derived_field.h"

namespace binnacle {

/// Lists the flight quantities. Each has one name and unit in every format, and a table for each format says where it
/// comes from.
enum class Quantity {
    Armed,
    Airborne,
    Mode,
    Failsafe,
    Latitude,
    Longitude,
    North,
    East,
    Altitude,
    AltitudeMsl,
    AltitudeBarometer,
    GroundSpeed,
    Airspeed,
    ClimbRate,
    Roll,
    Pitch,
    Yaw,
    RollTarget,
    PitchTarget,
    YawTarget,
    RollRate,
    PitchRate,
    YawRate,
    RollRateTarget,
    PitchRateTarget,
    YawRateTarget,
    Throttle,
    BatteryVoltage,
    BatteryCurrent,
    BatteryUsed,
    BatteryRemaining,
    BatteryWarning,
    BoardVoltage,
    AccelerationX,
    AccelerationY,
    AccelerationZ,
    SecondAccelerationZ,
    AccelerometerDisagreement,
    VibrationX,
    VibrationY,
    VibrationZ,
    VibrationMetric,
    Clipping,
    EstimatorVelocity,
    EstimatorPosition,
    EstimatorHeight,
    EstimatorCompass,
    EstimatorAirspeed,
    EstimatorResets,
    GpsFix,
    SecondGpsFix,
    GpsSatellites,
    GpsHdop,
    GpsAccuracy,
    GpsNoise,
    GpsJammed,
    MagneticField,
    MagneticBearing,
    SecondMagneticBearing,
    Load,
    SlowLoops,
    RcSignal,
    RcLost,
    LinkLost,
    LinkSignal,
    LinkRemoteSignal,
    LinkNoise,
    SensorsPresent,
    SensorsEnabled,
    SensorsHealthy,
    /// These three are numbered from 1.
    RcInput,
    Output,
    Motor
};

constexpr int channelCount = 16;

struct QuantityRow {
    Quantity quantity = Quantity::Armed;
    /// The best formula comes first, and those for older firmware follow.
    std::vector<Formula> formulas;
    int channel = 0;
};

/// Returns the quantity's name, title and unit, without formulas.
DerivedField describeQuantity(Quantity quantity, int channel = 0);
/// Makes the topic "flight" of a format's table.
DerivedTopic flightTopic(std::vector<QuantityRow> table);
SeriesKey quantityKey(Quantity quantity, const Origin &origin = {});

/// Returns the words for a value of `Quantity::GpsFix`.
QString gpsFixName(int fix);

enum class Axis { Roll, Pitch, Yaw };
/// Gives an angle in degrees of the quaternion w, x, y, z in an array field. Yaw runs from 0 to 360.
Formula eulerAngle(const std::string &topic, const std::string &field, Axis axis);
/// Gives a field of a record that has a place. Two zeros are what a vehicle sends until it knows where it is.
Formula locatedField(const std::string &topic, const std::string &field, const std::string &latitudeField,
                     const std::string &longitudeField, double scale = 1);
/// Gives the direction in degrees of a magnetic field's forward and right parts.
Formula magneticBearing(const Formula &forward, const Formula &right);
/// Adds a whole turn to an angle that is below 0.
double toHeading(double degrees);

} // namespace binnacle
