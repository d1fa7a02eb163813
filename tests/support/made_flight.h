#pragma once

#include "core/families/mavlink/protocol/frame_writer.h"

#include <numbers>
#include <random>

namespace binnacle::test {

/// Makes the .tlog of an armed ArduCopter, for tests that must run without the reference data.
struct MadeFlight {
    static constexpr int gpsBit = 5;
    static constexpr Duration reportInterval = 500ms;

    /// Each report is a millivolt below the one before.
    [[nodiscard]] int millivoltsAt(Duration elapsed) const { return firstMillivolts - int(elapsed / reportInterval); }

    [[nodiscard]] Bytes tlog() const
    {
        using namespace mavlink;
        constexpr std::uint32_t sensors = 0b101111;
        Bytes log;
        FrameWriter writer({system, 1});
        std::mt19937 random(seed);
        std::uint32_t health = sensors;
        for (Duration elapsed{}; elapsed <= length; elapsed += reportInterval) {
            const auto add = [&](std::string_view name,
                                 std::initializer_list<std::pair<std::string_view, double>> values) {
                Message message(*Dialect::builtIn()->find(name));
                for (const auto &[field, value] : values)
                    message.set(field, value);
                appendBigEndian(log, toUnixMicroseconds(start + elapsed));
                append(log, writer.write(message));
            };
            if (seed == 0 ? elapsed == 30s || elapsed == 40s : random() % 16 == 0)
                health ^= 1U << (seed == 0 ? gpsBit : random() % 6);
            add("HEARTBEAT", {{"type", 2}, {"autopilot", 3}, {"base_mode", 0x80}});
            add("SYS_STATUS",
                {{"onboard_control_sensors_present", sensors},
                 {"onboard_control_sensors_enabled", sensors},
                 {"onboard_control_sensors_health", health},
                 {"voltage_battery", millivoltsAt(elapsed)},
                 {"current_battery", 19},
                 {"load", 250}});
            add("ATTITUDE", {{"roll", std::numbers::pi / 4}});
            if (elapsed >= 20s)
                add("NAV_CONTROLLER_OUTPUT", {{"nav_roll", 45}});
        }
        return log;
    }

    Duration length = 120s;
    int firstMillivolts = 16'800;
    Timestamp start{1'700'000'000s};
    /// With seed 0, the GPS fails from 30 s to 40 s. With any other, sensors fail and recover at random.
    std::uint32_t seed = 0;
    std::uint8_t system = 1;
};

} // namespace binnacle::test
