#pragma once

#include <chrono>
#include <optional>

namespace binnacle {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;
/// A timestamp is Unix time.
using Timestamp = std::chrono::sys_time<Duration>;

constexpr double toSeconds(Duration duration)
{
    return std::chrono::duration<double>(duration).count();
}

constexpr Duration fromSeconds(double seconds)
{
    return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

constexpr std::int64_t toUnixMicroseconds(Timestamp time)
{
    return time.time_since_epoch().count();
}

constexpr Timestamp fromUnixMicroseconds(std::int64_t microseconds)
{
    return Timestamp(Duration(microseconds));
}

constexpr std::optional<Timestamp> earliest(std::initializer_list<std::optional<Timestamp>> deadlines)
{
    std::optional<Timestamp> first;
    for (const std::optional<Timestamp> &deadline : deadlines) {
        if (deadline && (!first || *deadline < *first))
            first = deadline;
    }
    return first;
}

constexpr bool isDue(std::optional<Timestamp> deadline, Timestamp now)
{
    return deadline && *deadline <= now;
}

/// Returns the time by `WallClock`, which never runs backwards. Trackers, drivers and simulators do not call it.
Timestamp currentTime();

} // namespace binnacle
