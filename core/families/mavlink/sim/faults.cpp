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

constexpr double latestOnsetS = 150;
constexpr std::array<world::FaultSpec<FlightFaults>, 22> flightFaultTable{{
    {"none", &FlightFaults::isFaultless},
    {"vibration", &FlightFaults::vibration, 45, latestOnsetS},
    {"clipping", &FlightFaults::clipping, 45, latestOnsetS},
    {"estimator", &FlightFaults::estimator, 45, latestOnsetS},
    {"resets", &FlightFaults::resets, 45, latestOnsetS},
    {"gps", &FlightFaults::gps, 45, latestOnsetS},
    {"jamming", &FlightFaults::jamming, 45, latestOnsetS},
    {"compass", &FlightFaults::compass, 1, latestOnsetS},
    {"compass-mismatch", &FlightFaults::compassMismatch, 45, latestOnsetS},
    {"battery", &FlightFaults::battery, 45, latestOnsetS},
    {"power", &FlightFaults::power, 45, latestOnsetS},
    {"ended-in-flight", &FlightFaults::endedInFlight, 45, latestOnsetS},
    {"attitude", &FlightFaults::attitude, 45, latestOnsetS},
    {"motors", &FlightFaults::motors, 45, latestOnsetS},
    {"imbalance", &FlightFaults::imbalance, 1, latestOnsetS},
    {"crash", &FlightFaults::crash, 45, latestOnsetS},
    {"rc", &FlightFaults::rc, 45, latestOnsetS},
    {"link", &FlightFaults::link, 45, latestOnsetS},
    {"failsafe", &FlightFaults::failsafe, 45, latestOnsetS},
    {"load", &FlightFaults::load, 45, latestOnsetS},
    {"prearm", &FlightFaults::prearm, 2, latestOnsetS},
    {"sensor", &FlightFaults::sensor, 45, latestOnsetS},
}};
} // namespace

QStringList VehicleFaults::names()
{
    return world::namesOf(faultTable) + world::namesOf(flightFaultTable);
}

Result<VehicleFaults> VehicleFaults::with(const Options &options) const
{
    return options.allowOnly(names(), Text::tr("fault"))
        .and_then([&] { return world::withFaults(flight, flightFaultTable, options); })
        .and_then([&](const FlightFaults &changed) {
            VehicleFaults faults = *this;
            faults.flight = changed;
            return world::withFaults(faults, faultTable, options);
        });
}

} // namespace binnacle::mavlink
