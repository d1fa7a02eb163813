#pragma once

#include "core/base/options.h"

namespace binnacle::mavlink {

/// Holds the second after switching on at which each fault of the mission begins. It is 0 for one that does not happen.
struct FlightFaults {
    bool operator==(const FlightFaults &) const = default;

    /// The vehicle flies the mission even though no fault is set.
    bool isFaultless = false;
    double vibration = 0;
    double clipping = 0;
    double estimator = 0;
    double resets = 0;
    double gps = 0;
    double jamming = 0;
    double compass = 0;
    double compassMismatch = 0;
    double battery = 0;
    double power = 0;
    double endedInFlight = 0;
    double attitude = 0;
    double motors = 0;
    double imbalance = 0;
    double crash = 0;
    double rc = 0;
    double link = 0;
    double failsafe = 0;
    double load = 0;
    double prearm = 0;
    double sensor = 0;
    /// A live vehicle has `VehicleFaults::rebootSeconds` instead.
    double reboot = 0;
};

/// Represents the ways in which the simulated vehicle can misbehave.
struct VehicleFaults {
    static QStringList names();
    /// Returns these faults with the changes that `options` names.
    [[nodiscard]] Result<VehicleFaults> with(const Options &options) const;

    [[nodiscard]] bool fliesMission() const { return flight != FlightFaults(); }

    FlightFaults flight;
    bool isSilent = false;
    /// The firmware predates SET_MESSAGE_INTERVAL. It speaks version 1 and does not answer that command.
    bool isOldFirmware = false;
    /// Its parser knows only version 1, and is led astray by that start byte inside a version 2 frame.
    bool isVersion1Only = false;
    /// It speaks version 1 until it hears version 2.
    bool startsInVersion1 = false;
    /// It answers SET_MESSAGE_INTERVAL with "unsupported".
    bool lacksIntervals = false;
    /// Like PX4, it sends texts only while it hears a ground station.
    bool needsStation = false;
    /// A gimbal and an ADS-B receiver send heartbeats that name autopilot 0.
    bool hasPeripherals = false;
    /// It sends only HIGH_LATENCY2.
    bool isHighLatency = false;
    /// The link carries nothing for this long, from 10 s after each start.
    double dropoutSeconds = 0;
    /// The first SYS_STATUS comes this long after each start.
    double lateStatusSeconds = 0;
    /// It restarts whenever it has run for this long.
    double rebootSeconds = 0;
    /// Its signing clock is this far ahead.
    double clockAheadSeconds = 0;
    double lossShare = 0;
    double corruptShare = 0;
};

} // namespace binnacle::mavlink
