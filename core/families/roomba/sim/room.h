#pragma once

#include "core/world/geometry.h"

#include <vector>

namespace binnacle::roomba {

/// Describes the simulated robot's room, in metres. The robot starts at the origin, facing along x.
struct Room {
    /// The room is 4 m by 3.5 m. From the start, a wall is 1 m ahead, the stairs are 1 m to the right, and the dock is
    /// behind.
    static const Room &standard();

    /// Returns whether a point is on the floor, inside the walls, and clear of the furniture.
    [[nodiscard]] bool isFree(world::Vec2 point) const;
    [[nodiscard]] bool hasFloorAt(world::Vec2 point) const { return point.y > stairEdge.from.y; }

    std::vector<world::Segment> walls;
    std::vector<world::Circle> furniture;
    /// The edge is parallel to x. The stairs go down on its right.
    world::Segment stairEdge;
    /// This is an infrared beam across a doorway.
    world::Segment virtualWall;
    std::vector<world::Circle> dirt;
    /// This is the pose of a docked robot.
    world::Pose dock;
};

} // namespace binnacle::roomba
