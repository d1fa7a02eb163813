#pragma once

#include "core/base/options.h"

namespace binnacle::mavlink {

/// Represents the ways in which the simulated vehicle can misbehave.
struct VehicleFaults {
    static QStringList names();
    /// Returns these faults with the changes that `options` names.
    [[nodiscard]] Result<VehicleFaults> with(const Options &options) const;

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
