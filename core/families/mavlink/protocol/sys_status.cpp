#include "core/families/mavlink/protocol/sys_status.h"

namespace binnacle::mavlink {

// The sentinels are spelled out because older dialect files do not declare them.
SysStatus SysStatus::of(const Message &message)
{
    // The names are in the order of the definition, so that `number()` finds each field at its first look.
    std::array<double, 6> masks{};
    for (const std::size_t basic : {0, 1, 2})
        masks[basic] = message.number(SensorMasks::fieldNames[basic]);
    SysStatus status{.loadPercent = message.number("load") / 10};
    if (const double millivolts = message.number("voltage_battery"); millivolts != 0xFFFF && millivolts != 0)
        status.voltageV = millivolts / 1000;
    if (const double centiamps = message.number("current_battery"); centiamps != -1)
        status.currentA = centiamps / 100;
    if (const double percent = message.number("battery_remaining"); percent != -1)
        status.remainingPercent = percent;
    status.dropRatePercent = message.number("drop_rate_comm") / 100;
    static constexpr std::array<std::string_view, 5> counters{"errors_comm", "errors_count1", "errors_count2",
                                                              "errors_count3", "errors_count4"};
    for (std::size_t i = 0; i < counters.size(); ++i)
        status.errorCounts[i] = int(toBits(message.number(counters[i])));
    for (const std::size_t extended : {3, 4, 5})
        masks[extended] = message.number(SensorMasks::fieldNames[extended]);
    status.masks = SensorMasks::of(masks);
    return status;
}

std::optional<double> packVoltageOf(const Message &batteryStatus)
{
    double millivolts = 0;
    for (const std::string_view name : {"voltages", "voltages_ext"}) {
        const FieldDefinition *cells = batteryStatus.definition().find(name);
        for (std::size_t cell = 0; cells && cell < cells->sizeBytes() / sizeof(std::uint16_t); ++cell) {
            if (const double sent = toDouble(batteryStatus.element(*cells, cell)); sent != 0xFFFF)
                millivolts += sent;
        }
    }
    return millivolts > 0 ? std::optional(millivolts / 1000) : std::nullopt;
}

} // namespace binnacle::mavlink
