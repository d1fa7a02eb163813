#pragma once

#include "core/base/options.h"

namespace binnacle::srv1 {

/// Holds what can be made to go wrong with a simulated robot. A count of N means one time in N, and 0 never.
struct Faults {
    static QStringList names();
    /// Changes the faults that `options` names, and keeps the rest. After an error none has changed.
    Result<> apply(const Options &options);

    bool isSilent = false;
    /// An ARM7 throws away what arrives during a command, as a Blackfin always does.
    bool dropsInputWhenBusy = false;
    /// Each JPEG carries a comment that looks like replies.
    bool hasRepliesInJpeg = false;
    /// Each JPEG has spare bytes before its end marker, after it, or between two segments of its header.
    bool padsBeforeJpegEnd = false;
    bool padsAfterJpegEnd = false;
    bool hasStrayHeaderByte = false;
    bool hasTooManyBlobs = false;
    bool hasBadFlash = false;
    /// An ARM7 ignores `B`, and the pin and vision commands.
    bool hasOldFirmware = false;
    bool hasLowBattery = false;
    int ignoredPictures = 0;
    int cutPictures = 0;
    int lostReplies = 0;
    int noisyReplies = 0;
    /// The robot restarts halfway through this picture, counted from when it was made.
    int restartAtPicture = 0;
    /// The vision routines see this added to U and taken from V. The JPEG stays as it is.
    int yuvOffset = 0;
    /// Every hex field is padded with ' ' or '0'. A value of 0 gives the usual mix.
    char padding = 0;
};

} // namespace binnacle::srv1
