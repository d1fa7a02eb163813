#include "core/families/mavlink/protocol/stream_groups.h"

#include <algorithm>
#include <array>

namespace binnacle::mavlink {

const StreamGroup *StreamGroup::holding(std::uint32_t messageId)
{
    static constexpr auto rawSensors = std::to_array<std::uint32_t>({27, 29, 116, 129, 137, 143, 150});
    static constexpr auto extendedStatus = std::to_array<std::uint32_t>({1, 24, 42, 62, 87, 124, 125, 127, 152, 162});
    static constexpr auto rcChannels = std::to_array<std::uint32_t>({35, 36, 65});
    static constexpr auto rawController = std::to_array<std::uint32_t>({34});
    static constexpr auto position = std::to_array<std::uint32_t>({32, 33});
    static constexpr auto extra1 = std::to_array<std::uint32_t>({30, 164, 178, 182, 194});
    static constexpr auto extra2 = std::to_array<std::uint32_t>({74});
    static constexpr auto extra3 =
        std::to_array<std::uint32_t>({2, 100, 132, 136, 147, 158, 163, 165, 168, 173, 181, 193, 226, 241});
    static constexpr std::array<StreamGroup, 8> groups{{
        {1, rawSensors},
        {2, extendedStatus},
        {3, rcChannels},
        {4, rawController},
        {6, position},
        {10, extra1},
        {11, extra2},
        {12, extra3},
    }};
    const auto *found = std::ranges::find_if(
        groups, [messageId](const StreamGroup &group) { return std::ranges::count(group.messageIds, messageId) > 0; });
    return found == groups.end() ? nullptr : found;
}

} // namespace binnacle::mavlink
