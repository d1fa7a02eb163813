#include "core/roomba/sim/room.h"

namespace binnacle::roomba {

Room Room::standard()
{
    const std::vector<world::Vec2> corners{{1, -1}, {1, 2.5}, {-3, 2.5}, {-3, -1}};
    Room room{.dock = {-2.75, 0}};
    for (std::size_t i = 0; i < corners.size(); ++i)
        room.walls.push_back({corners[i], corners[(i + 1) % corners.size()]});
    return room;
}

} // namespace binnacle::roomba
