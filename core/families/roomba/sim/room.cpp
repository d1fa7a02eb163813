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

bool Room::isFree(world::Vec2 point) const
{
    // A line from inside the walls crosses them an odd number of times.
    const world::Ray ray{point, world::Vec2::along(1)};
    const auto crossings =
        std::ranges::count_if(walls, [&ray](const world::Segment &wall) { return ray.distanceTo(wall).has_value(); });
    const auto covers = [point](const world::Circle &piece) { return (point - piece.centre).length() < piece.radius; };
    return crossings % 2 == 1 && hasFloorAt(point) && std::ranges::none_of(furniture, covers);
}

} // namespace binnacle::roomba
