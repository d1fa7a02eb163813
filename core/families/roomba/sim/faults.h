#pragma once

#include "core/base/options.h"
#include "core/families/roomba/protocol/opcodes.h"

namespace binnacle::roomba {

/// Holds the ways in which real robots and cables differ from the documents. The manual has the names.
struct Faults {
    /// Says what pulls the wake pin low.
    enum class Wiring { RtsSet, RtsCleared, DtrSet, DtrCleared, None };

    static QStringList names();

    explicit Faults(Model model);
    /// Changes only those that `options` names, and none after an error.
    Result<> apply(const Options &options);

    bool isSilent = false;
    /// Bytes that follow a mode change too soon are lost.
    bool hasDeafTime = false;
    bool printsCharging = false;
    bool printsBanner = false;
    bool printsSleep = false;
    bool hasModeOffset = false;
    bool hasOldChecksum = false;
    bool hasOldDistance = false;
    bool hasOldAngle = false;
    bool hasOldStream = false;
    bool hasNoCapacity = false;
    bool staysSafeOnDock = false;
    /// Bytes at a wrong baud rate arrive as other bytes, rather than not at all.
    bool misreadsWrongBaud = false;
    /// The charging state in a stream frame has a value that no document lists.
    bool hasImpossibleField = false;

    /// This share of all replies and frames loses a byte.
    double lostByteShare = 0;
    double strayByteShare = 0;
    double lostReplyShare = 0;
    /// This is what a radio adds to each round trip.
    double delayMs = 0;
    /// A period of 0 means never.
    double flashTextPeriodS = 0;
    double sleepAfterS = 0;
    /// These three count only at the start.
    double encoderStart = 0;
    double batteryPercent = 87;
    int baud = 0;
    Wiring wiring = Wiring::RtsSet;
};

} // namespace binnacle::roomba
