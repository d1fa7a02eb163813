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

} // namespace binnacle
