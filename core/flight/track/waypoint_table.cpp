#include "core/flight/track/waypoint_table.h"

#include <algorithm>

namespace binnacle {

Formula::Condition isFlownTo(const std::string &commandField)
{
    return [commandField](const Record &record) {
        // These are the waypoint, the four loiters, land, take-off, the spline, and a VTOL's take-off and land.
        constexpr std::array<double, 10> commands{16, 17, 18, 19, 31, 21, 22, 82, 84, 85};
        return std::ranges::count(commands, record.number(commandField).value_or(0)) > 0;
    };
}

} // namespace binnacle
