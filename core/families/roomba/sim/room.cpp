#include "core/families/roomba/sim/room.h"

namespace binnacle::roomba {

const Room &Room::standard()
{
    static const Room room = [] {
        const std::vector<world::Vec2> corners{{1, -1},   {1, 2.5}, {-1.4, 2.5}, {-1.4, 3.1},  {-2.4, 3.1}, {-2.4, 2.5},
                                               {-3, 2.5}, {-3, -1}, {-0.6, -1},  {-0.6, -1.7}, {0.6, -1.7}, {0.6, -1}};
        Room made{.furniture = {{{-1, 1.1}, 0.22}},
                  .stairEdge = {{-0.6, -1}, {0.6, -1}},
                  .virtualWall = {{-1.4, 2.5}, {-2.4, 2.5}},
                  .dirt = {{{0.4, 1.5}, 0.28}, {{-1.7, -0.4}, 0.25}, {{-2.3, 1.5}, 0.2}},
                  .dock = {{-2.78, 0}, std::numbers::pi}};
        for (std::size_t i = 0; i < corners.size(); ++i)
            made.walls.push_back({corners[i], corners[(i + 1) % corners.size()]});
        return made;
    }();
    return room;
}

} // namespace binnacle::roomba
