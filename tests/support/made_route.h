#pragma once

#include "core/families/mavlink/protocol/frame_writer.h"

#include <map>
#include <numbers>

namespace binnacle::test {

/// Makes the .tlog of ArduCopters that fly east for a minute from 45° N, 8° E, each 0.001° north of the one before.
/// They gain 0.0001° and a metre each second, arm at 10 s, go from Guided to Auto at 20 s, and send their attitude
/// until 50 s.
class MadeRoute {
public:
    static constexpr Timestamp start{1'700'000'000s};
    enum class Position { Global, Local, None };
    using Values = std::initializer_list<std::pair<std::string_view, double>>;

    explicit MadeRoute(Position position = Position::Global, int vehicleCount = 1)
    {
        for (int second = 0; second <= 60; ++second) {
            for (int system = 1; system <= vehicleCount; ++system)
                addReports(second, system, position);
        }
    }

    void add(Duration elapsed, int system, std::string_view name, Values values)
    {
        mavlink::Message message(*mavlink::Dialect::builtIn()->find(name));
        for (const auto &[field, value] : values)
            message.set(field, value);
        const mavlink::ComponentId sender{std::uint8_t(system), 1};
        m_frames.emplace(elapsed, m_writers.try_emplace(system, sender).first->second.write(message));
    }

    /// A station sends the item to a vehicle.
    void upload(Duration elapsed, int system, int number, double latitudeDeg, int command = 16, int missionType = 0)
    {
        add(elapsed, 255, "MISSION_ITEM_INT",
            {{"target_system", system},
             {"seq", number},
             {"frame", 3},
             {"command", command},
             {"mission_type", missionType},
             {"x", std::round(latitudeDeg * 1e7)},
             {"y", 8e7}});
    }

    [[nodiscard]] Bytes tlog() const
    {
        Bytes log;
        for (const auto &[elapsed, frame] : m_frames) {
            appendBigEndian(log, toUnixMicroseconds(start + elapsed));
            append(log, frame);
        }
        return log;
    }

private:
    void addReports(int second, int system, Position position)
    {
        const Duration time = second * 1s;
        add(time, system, "HEARTBEAT",
            {{"type", 2},
             {"autopilot", 3},
             {"base_mode", second >= 10 ? 0x81 : 1},
             {"custom_mode", second >= 20 ? 3 : 4}});
        add(time, system, "SYS_STATUS",
            {{"onboard_control_sensors_present", 1},
             {"onboard_control_sensors_enabled", 1},
             {"onboard_control_sensors_health", 1}});
        if (second <= 50)
            add(time, system, "ATTITUDE", {{"roll", std::numbers::pi / 6}, {"yaw", std::numbers::pi / 2}});
        if (position == Position::Local)
            add(time, system, "LOCAL_POSITION_NED", {{"y", 2 * second}});
        if (position == Position::Global)
            add(time, system, "GLOBAL_POSITION_INT",
                {{"lat", 45e7 + (system - 1) * 1e4},
                 {"lon", 8e7 + second * 1e3},
                 {"alt", (100 + second) * 1000},
                 {"relative_alt", second * 1000}});
    }

    std::map<int, mavlink::FrameWriter> m_writers;
    std::multimap<Duration, Bytes> m_frames;
};

} // namespace binnacle::test
