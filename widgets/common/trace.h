#pragma once

#include "core/device/api/family.h"
#include "core/series/series.h"

#include <QList>
#include <QPointF>

namespace binnacle {

struct Trace {
    struct Flag {
        QString name;
        std::uint64_t mask = 0;
    };

    [[nodiscard]] bool hasLanes() const { return nameOf != nullptr; }
    [[nodiscard]] bool canShareAxisWith(const Trace &other) const
    {
        return !hasLanes() && !other.hasLanes() && unit.canShareAxisWith(other.unit);
    }

    QString label;
    /// The series is null while its device is away.
    std::shared_ptr<const Series> series;
    FieldUnit unit;
    bool isOnRightAxis = false;
    /// A sample's time, plus the offset, is its place on the plot.
    Duration timeOffset{};
    /// The trace has no value after its log has ended. The time is on the log's own clock.
    std::optional<Timestamp> logEnd;
    /// This says why there is nothing to draw.
    QString absence;
    /// A trace whose values have names is drawn as a lane, or as one for each of these flags.
    std::function<QString(double)> nameOf;
    std::vector<Flag> flags;
};

struct PlotView {
    [[nodiscard]] PlotView shifted(Duration offset) const
    {
        return {from + offset, to + offset, origin + offset, cursor + offset};
    }

    Timestamp from;
    Timestamp to;
    /// This is what the axis calls 00:00.
    Timestamp origin;
    /// This is the playhead. The legend shows the values at this time.
    Timestamp cursor;
    /// While the mouse is over a plot, the legend shows the values at its time instead.
    std::optional<Timestamp> pointer;
};

/// Returns the unbroken stretches of a trace, decimated to `columns`: seconds from the origin, and scaled values.
QList<QList<QPointF>> stretchesOf(const Trace &trace, const PlotView &view, int columns);
/// Returns the latest raw value at this time of the plot.
std::optional<double> valueOf(const Trace &trace, Timestamp time);
/// Returns the bits of an enum or of flags. A value that cannot be one has none.
std::uint64_t bitsOfSample(double value);
/// Returns the value at `cursor`, with its unit.
QString readoutOf(const Trace &trace, Timestamp cursor);
/// Latitudes and longitudes are read out with more decimals.
bool isCoordinate(const FieldUnit &unit);

} // namespace binnacle
