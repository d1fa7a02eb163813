#pragma once

#include <cmath>
#include <numbers>
#include <optional>

/// Plane geometry in metres and radians. y is to the left of x, and angles grow counter-clockwise.
namespace binnacle::world {

constexpr double toRadians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}

constexpr double toDegrees(double radians)
{
    return radians * 180 / std::numbers::pi;
}

/// Returns the same direction, within half a turn of zero.
inline double wrapAngle(double radians)
{
    return std::remainder(radians, 2 * std::numbers::pi);
}

struct Vec2 {
    static Vec2 along(double radians) { return {std::cos(radians), std::sin(radians)}; }

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    [[nodiscard]] constexpr double dot(Vec2 other) const { return x * other.x + y * other.y; }
    [[nodiscard]] constexpr double cross(Vec2 other) const { return x * other.y - y * other.x; }
    [[nodiscard]] double length() const { return std::sqrt(dot(*this)); }
    [[nodiscard]] double angle() const { return std::atan2(y, x); }

    bool operator==(const Vec2 &) const = default;

    double x = 0;
    double y = 0;
};

struct Segment {
    [[nodiscard]] Vec2 nearestTo(Vec2 point) const;

    Vec2 from;
    Vec2 to;
};

struct Circle {
    Vec2 centre;
    double radius = 0;
};

struct Ray {
    [[nodiscard]] std::optional<double> distanceTo(const Segment &segment) const;
    [[nodiscard]] std::optional<double> distanceTo(const Circle &circle) const;

    Vec2 origin;
    /// The direction has length 1.
    Vec2 direction;
};

/// Returns the shortest move that takes `body` clear of an obstacle, if the two overlap.
std::optional<Vec2> pushOut(const Circle &body, const Segment &obstacle);
std::optional<Vec2> pushOut(const Circle &body, const Circle &obstacle);

struct Pose {
    /// Returns the pose after `distance` along an arc that turns by `turnRad`.
    [[nodiscard]] Pose advanced(double distance, double turnRad) const;
    /// After each wheel or track of a two-sided drive has rolled so far.
    [[nodiscard]] Pose rolled(double left, double right, double wheelBase) const;
    /// Returns where a point of the body is: x ahead, y to the left.
    [[nodiscard]] Vec2 toWorld(Vec2 onBody) const;

    bool operator==(const Pose &) const = default;

    Vec2 position;
    /// The heading is not wrapped.
    double headingRad = 0;
};

} // namespace binnacle::world
