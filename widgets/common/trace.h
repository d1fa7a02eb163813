#pragma once

#include "core/device/api/family.h"
#include "core/series/series.h"

#include <QList>
#include <QPointF>

namespace binnacle {

struct Trace {
    bool operator==(const Trace &) const = default;

    QString label;
    /// The series is null while its device is away.
    std::shared_ptr<const Series> series;
    FieldUnit unit;
    bool isOnRightAxis = false;
    /// A sample's time, plus the offset, is its place on the plot.
    Duration timeOffset{};
    /// The playhead is past the end of the trace's log, so it has no present value.
    bool hasEnded = false;
};

struct PlotView {
    [[nodiscard]] PlotView shifted(Duration offset) const
    {
        return {from + offset, to + offset, origin + offset, cursor + offset};
    }

    Timestamp from;
    Timestamp to;
    /// This is what the axis calls zero seconds. Keep it at `to` while following, so that the axis never has to be laid
    /// out anew.
    Timestamp origin;
    /// This is the playhead. The legend shows the values at this time.
    Timestamp cursor;
};

/// Returns the unbroken stretches of a trace, decimated to `columns`: seconds from the origin, and scaled values.
QList<QList<QPointF>> stretchesOf(const Trace &trace, const PlotView &view, int columns);
/// Returns the value at `cursor`, with its unit.
QString readoutOf(const Trace &trace, Timestamp cursor);
/// Latitudes and longitudes are read out with more decimals.
bool isCoordinate(const FieldUnit &unit);

} // namespace binnacle
