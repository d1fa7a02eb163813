#pragma once

#include "tests/support/test.h"

namespace binnacle::test {

/// Writes a ULog, message by message.
class MadeULog {
public:
    explicit MadeULog(std::uint64_t startUs = 100'000'000)
        : bytes(toBytes(asBytes("ULog\x01\x12\x35\x01")))
    {
        appendLittleEndian(bytes, startUs);
        message('B', Bytes(40));
    }

    template <typename... Values>
    static Bytes packed(Values... values)
    {
        Bytes all;
        (appendLittleEndian(all, values), ...);
        return all;
    }

    void message(char type, ByteView body, std::string_view text = {})
    {
        append(bytes, packed(std::uint16_t(body.size() + text.size()), type));
        append(bytes, body);
        append(bytes, asBytes(text));
    }

    void format(std::string_view text) { message('F', {}, text); }
    void subscribe(std::uint16_t id, std::string_view name, std::uint8_t instance = 0)
    {
        message('A', packed(instance, id), name);
    }

    template <typename... Values>
    void data(std::uint16_t id, std::uint64_t timeUs, Values... values)
    {
        message('D', packed(id, timeUs, values...));
    }

    /// `flags` is the first byte of an `M` or a `Q`.
    void keyed(char type, std::string_view key, ByteView value, Bytes flags = {})
    {
        flags.push_back(std::uint8_t(key.size()));
        append(flags, asBytes(key));
        message(type, flags, asText(value));
    }

    /// Makes an armed PX4 in Position mode from 100 s after boot, whose battery loses 1/128 V ten times a second.
    static MadeULog flight(int seconds = 10)
    {
        MadeULog log;
        log.format("vehicle_status:uint64_t timestamp;uint8_t arming_state;uint8_t nav_state;uint8_t[6] _padding0;");
        log.format("battery_status:uint64_t timestamp;float voltage_v;cell[2] cells;");
        log.format("cell:int16_t millivolts;uint8_t[2] _padding0;");
        log.keyed('I', "uint32_t ver_sw_release", packed(0x010F00FFU));
        log.keyed('P', "int32_t BAT1_N_CELLS", packed(4));
        log.subscribe(0, "vehicle_status");
        log.subscribe(1, "battery_status");
        for (int tenth = 0; tenth <= 10 * seconds; ++tenth) {
            const std::uint64_t time = 100'000'000 + tenth * std::uint64_t(100'000);
            log.data(0, time, std::uint8_t(2), std::uint8_t(2));
            log.data(1, time, float(16 - tenth / 128.0), 4000, 4001);
            if (tenth == 20)
                log.message('L', packed('4', time), "\x1B[33mLow battery\x1B[0m");
        }
        return log;
    }

    Bytes bytes;
};

} // namespace binnacle::test
