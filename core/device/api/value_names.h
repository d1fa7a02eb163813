#pragma once

#include "core/device/api/tracker.h"
#include "core/series/series_key.h"

#include <QMap>

namespace binnacle {

/// Holds what the values of an enum are called, or the bits of a set of flags.
struct ValueNames {
    QMap<std::uint64_t, QString> names;
    bool areFlags = false;
};

/// A family whose definitions name the values of its fields also derives from this.
class ValueNameSource {
public:
    virtual ~ValueNameSource() = default;

    /// Returns no names for a plain number.
    [[nodiscard]] virtual ValueNames valueNamesOf(const Tracker &tracker, const SeriesKey &key) const = 0;
};

} // namespace binnacle
