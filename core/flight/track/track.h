#pragma once

#include "core/flight/track/projection.h"
#include "core/series/series.h"

#include <array>

namespace binnacle {

struct TrackPoint {
    Timestamp time;
    /// This counts from the track's first place, or without places from the estimator's origin.
    LocalPoint position;
    std::optional<GeoPoint> place;
    /// The number rises after each gap. The way between points of different segments is not known.
    int segment = 0;
};

/// Represents a rectangle on the ground, in metres.
struct LocalBox {
    void include(const LocalPoint &point);
    [[nodiscard]] bool isEmpty() const { return north.isEmpty(); }
    [[nodiscard]] bool intersects(const LocalBox &other) const;
    [[nodiscard]] double longerSideM() const;

    Series::Extent north;
    Series::Extent east;
};

/// Holds the flight quantities that a track is made of. One that the vehicle does not give is an empty series.
struct TrackSeries {
    const Series &latitude;
    const Series &longitude;
    const Series &north;
    const Series &east;
};

/// Holds the way that a vehicle took over the ground. It is made of latitudes and longitudes if there are any, and
/// otherwise of local positions. A lone point that no vehicle could have reached is damage, and is left out.
class Track {
public:
    /// A longer silence is a gap.
    static constexpr Duration longestStep = 10s;

    Track() = default;
    explicit Track(const TrackSeries &series) { update(series); }

    /// Reads what the same series have gained since the last call. Returns whether the track has changed.
    bool update(const TrackSeries &series);

    [[nodiscard]] const std::vector<TrackPoint> &points() const { return m_points; }
    [[nodiscard]] bool isEmpty() const { return m_points.empty(); }
    /// A track of local positions has no projection.
    [[nodiscard]] const std::optional<Projection> &projection() const { return m_projection; }
    [[nodiscard]] LocalBox bounds() const { return boundsOf(0, m_points.size()); }
    /// Returns the latest point at or before `time`, however old, or null.
    [[nodiscard]] const TrackPoint *pointAt(Timestamp time) const;
    /// Returns the distance covered over the ground. It is summed in steps of at least a metre, so that the noise of a
    /// hover adds nothing. A gap between two places counts as a straight line.
    [[nodiscard]] double distanceM(Timestamp from = Timestamp::min(), Timestamp to = Timestamp::max()) const;

    /// Returns the indices of at most `limit` points whose line, inside `view`, is within `toleranceM` of the track,
    /// or as near as that many allow. The cost does not grow with the track.
    [[nodiscard]] std::vector<std::size_t> outline(const LocalBox &view, double toleranceM,
                                                   std::size_t limit = 4096) const;

private:
    void read(const Series &first, const Series &second, bool arePlaces);
    void offer(const TrackPoint &point);
    void append(TrackPoint point, bool isLeap);
    [[nodiscard]] LocalBox boundsOf(std::size_t first, std::size_t end) const;

    std::vector<TrackPoint> m_points;
    /// These repeat the positions, for the sake of their min/max pyramids.
    Series m_north{std::numeric_limits<std::size_t>::max()};
    Series m_east{std::numeric_limits<std::size_t>::max()};
    std::optional<Projection> m_projection;
    /// This point is out of reach of the last, and waits for the next to agree with it.
    std::optional<TrackPoint> m_doubted;
    bool m_isAfterGap = false;

    std::array<std::uint64_t, 4> m_revisions{};
    std::size_t m_placesSearched = 0;
    bool m_usesPlaces = false;
    std::size_t m_samplesRead = 0;
};

} // namespace binnacle
