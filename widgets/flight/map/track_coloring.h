#pragma once

#include "core/device/api/schema.h"
#include "core/flight/track/vehicle_track.h"

#include <QGradient>

namespace binnacle {

/// Colours a vehicle's track by its flight mode, or by one flight quantity.
class TrackColoring {
public:
    /// Returns the colours of a quantity, from its lowest value at 0 to its highest at 1.
    static QGradientStops ramp();

    /// The name is like "altitude". An empty one means the mode.
    TrackColoring(std::shared_ptr<const VehicleTrack> track, std::string name);

    /// `session` is the track's. Returns whether the colours may have changed.
    bool update(Session &session);

    [[nodiscard]] bool isByMode() const { return m_name.empty(); }
    [[nodiscard]] bool isLoading() const { return m_reader.isLoading(); }
    /// Returns the quantity's range while the track lasts.
    [[nodiscard]] Series::Extent range() const { return m_range; }
    /// A spike within the time gives its colour to all of it, so that it shows at any zoom. What is not known is muted.
    [[nodiscard]] QColor colorOf(TimeRange time) const;
    /// Returns text like "12.5 m".
    [[nodiscard]] QString valueText(double value) const;
    /// Returns text like "Altitude above home: 12.5 m", or nothing.
    [[nodiscard]] QString describeAt(Timestamp time) const;

private:
    [[nodiscard]] const Series &series() const { return m_reader.series(m_name); }
    [[nodiscard]] Series::Extent extentIn(TimeRange time) const;

    std::shared_ptr<const VehicleTrack> m_track;
    std::string m_name;
    QuantityReader m_reader;
    std::optional<Schema> m_schema;
    Series::Extent m_range;
};

} // namespace binnacle
