#pragma once

#include "core/world/geometry.h"

#include <vector>

namespace binnacle::roomba {

/// Where the simulated robot lives, in metres. It starts at the origin, facing along x.
struct Room {
    /// 4 m by 3.5 m. From the start, a wall is 1 m ahead, the stairs are 1 m to the right, and the dock is behind.
    static const Room &standard();

    [[nodiscard]] bool hasFloorAt(world::Vec2 point) const { return point.y > stairEdge.from.y; }

    std::vector<world::Segment> walls;
    std::vector<world::Circle> furniture;
    /// Level with x. The stairs go down on its right.
    world::Segment stairEdge;
    /// An infrared beam across a doorway.
    world::Segment virtualWall;
    std::vector<world::Circle> dirt;
    /// Of a robot that is docked.
    world::Pose dock;
};

} // namespace binnacle::roomba
