#pragma once

#include "core/world/geometry.h"

#include <vector>

namespace binnacle::roomba {

/// Where the simulated robot lives. It starts at the origin, facing along x.
struct Room {
    /// 4 m by 3.5 m, with a wall 1 m ahead of the start and the dock behind it.
    static Room standard();

    std::vector<world::Segment> walls;
    /// Where the middle of a docked robot is.
    world::Vec2 dock;
};

} // namespace binnacle::roomba
