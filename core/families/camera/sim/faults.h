#pragma once

#include "core/base/options.h"

namespace binnacle::camera {

/// Holds the quirks of real cameras that the simulator can be given.
struct Faults {
    static QStringList names();
    [[nodiscard]] Result<Faults> with(const Options &options) const;

    bool lacksFirstBoundary = false;
    bool hasBareLineFeeds = false;
    bool lacksLength = false;
    bool hasQuotedBoundary = false;
    bool hasTrailingBytes = false;
    bool lacksHuffmanTables = false;
    bool hasThumbnail = false;
    bool changesSize = false;
    /// Another viewer has the stream, so that only snapshots are answered.
    bool isHeld = false;
    bool answersWithWebPage = false;
    bool needsBasicLogin = false;
    bool needsDigestLogin = false;
    /// These happen once in so many pictures.
    int cutEvery = 0;
    int hangUpEvery = 0;
};

} // namespace binnacle::camera
