#pragma once

#include <QString>

#include <numbers>
#include <optional>

namespace binnacle {

constexpr double degreesPerRadian = 180 / std::numbers::pi;

enum class Dimension {
    Other,
    Angle,
    AngularRate,
    Length,
    Speed,
    Acceleration,
    Voltage,
    Current,
    Charge,
    Time,
    Pressure,
    MagneticField
};

/// Says how a numeric field is shown: its raw value times `scale` is in `unit`.
struct FieldUnit {
    [[nodiscard]] Dimension dimension() const;
    [[nodiscard]] bool canShareAxisWith(const FieldUnit &other) const;
    /// Returns the same field in the unit that its dimension is compared in, such as degrees for radians.
    [[nodiscard]] FieldUnit inCommonUnit() const;
    bool operator==(const FieldUnit &) const = default;

    QString unit;
    double scale = 1;
    /// This raw value means "no data".
    std::optional<double> invalid;
    /// A latitude or longitude needs more decimals than any other angle.
    bool isCoordinate = false;
};

/// Multiplies so that a decimal scale adds no rounding error: 16233 times 0.001 is 16.233.
double applyScale(double raw, double scale);
/// Returns the whole number that `applyScale()` divides by, such as 100 for 0.01, or 1 if it multiplies.
double exactDivisorOf(double scale);

} // namespace binnacle
