#include "core/world/geometry.h"

#include <algorithm>

namespace binnacle::world {

Vec2 Segment::nearestTo(Vec2 point) const
{
    const Vec2 span = to - from;
    const double lengthSquared = span.dot(span);
    if (lengthSquared == 0)
        return from;
    return from + span * std::clamp((point - from).dot(span) / lengthSquared, 0.0, 1.0);
}

std::optional<double> Ray::distanceTo(const Segment &segment) const
{
    const Vec2 span = segment.to - segment.from;
    const double skew = direction.cross(span);
    if (skew == 0)
        return std::nullopt;
    const Vec2 offset = segment.from - origin;
    const double distance = offset.cross(span) / skew;
    const double fraction = offset.cross(direction) / skew;
    if (distance < 0 || fraction < 0 || fraction > 1)
        return std::nullopt;
    return distance;
}

std::optional<double> Ray::distanceTo(const Circle &circle) const
{
    const Vec2 offset = circle.centre - origin;
    const double ahead = offset.dot(direction);
    const double halfChordSquared = circle.radius * circle.radius - (offset.dot(offset) - ahead * ahead);
    if (halfChordSquared < 0)
        return std::nullopt;
    const double halfChord = std::sqrt(halfChordSquared);
    if (ahead + halfChord < 0)
        return std::nullopt;
    return std::max(ahead - halfChord, 0.0);
}

std::optional<Vec2> pushOut(const Circle &body, const Circle &obstacle)
{
    const Vec2 apart = body.centre - obstacle.centre;
    const double distance = apart.length();
    const double overlap = body.radius + obstacle.radius - distance;
    if (overlap <= 0)
        return std::nullopt;
    return distance == 0 ? Vec2{overlap, 0} : apart * (overlap / distance);
}

std::optional<Vec2> pushOut(const Circle &body, const Segment &obstacle)
{
    return pushOut(body, Circle{obstacle.nearestTo(body.centre), 0});
}

Pose Pose::advanced(double distance, double turnRad) const
{
    return {position + Vec2::along(headingRad + turnRad / 2) * distance, headingRad + turnRad};
}

Pose Pose::rolled(double left, double right, double wheelBase) const
{
    return advanced((left + right) / 2, (right - left) / wheelBase);
}

Vec2 Pose::toWorld(Vec2 onBody) const
{
    const Vec2 ahead = Vec2::along(headingRad);
    return position + ahead * onBody.x + Vec2{-ahead.y, ahead.x} * onBody.y;
}

} // namespace binnacle::world
