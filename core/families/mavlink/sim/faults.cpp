#include "core/families/mavlink/sim/faults.h"

#include "core/world/fault_table.h"

namespace binnacle::mavlink {

namespace {
constexpr std::array<world::FaultSpec<VehicleFaults>, 14> faultTable{{
    {"silent", &VehicleFaults::isSilent},
    {"old-firmware", &VehicleFaults::isOldFirmware},
    {"version1-only", &VehicleFaults::isVersion1Only},
    {"starts-in-version1", &VehicleFaults::startsInVersion1},
    {"no-intervals", &VehicleFaults::lacksIntervals},
    {"needs-station", &VehicleFaults::needsStation},
    {"peripherals", &VehicleFaults::hasPeripherals},
    {"high-latency", &VehicleFaults::isHighLatency},
    {"dropout", &VehicleFaults::dropoutSeconds, 15, 3600},
    {"late-status", &VehicleFaults::lateStatusSeconds, 3, 3600},
    {"reboot", &VehicleFaults::rebootSeconds, 20, 3600},
    {"clock-ahead", &VehicleFaults::clockAheadSeconds, 120, 86400},
    {"loss", &VehicleFaults::lossShare, 0.1, 1},
    {"corrupt", &VehicleFaults::corruptShare, 0.1, 1},
}};
} // namespace

QStringList VehicleFaults::names()
{
    return world::namesOf(faultTable);
}

Result<VehicleFaults> VehicleFaults::with(const Options &options) const
{
    return options.allowOnly(names(), Text::tr("fault")).and_then([&] {
        return world::withFaults(*this, faultTable, options);
    });
}

} // namespace binnacle::mavlink
