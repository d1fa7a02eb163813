#pragma once

#include "core/families/srv1/sim/room.h"
#include "core/vision/picture.h"

namespace binnacle::srv1 {

/// Renders what a robot's camera sees. It is 60 degrees wide, level, and 50 mm above the floor.
Picture renderRoom(const Room &room, std::size_t body, QSize size);

} // namespace binnacle::srv1
