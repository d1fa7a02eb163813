#include "core/flight/track/track.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace binnacle {

namespace {

double metresBetween(const TrackPoint &one, const TrackPoint &other)
{
    return one.place && other.place ? one.place->distanceM(*other.place) : one.position.distanceM(other.position);
}

/// The allowance covers an estimator's reset, and records that a ground station has stamped in a bunch.
bool isWithinReach(const TrackPoint &earlier, const TrackPoint &later)
{
    constexpr double allowanceM = 200;
    constexpr double fastestMPerS = 350;
    return metresBetween(earlier, later) <= allowanceM + fastestMPerS * toSeconds(later.time - earlier.time);
}

/// Both series come from the same records, though a live one may have begun later than the other.
double partnerOf(const Series &first, std::size_t index, const Series &second)
{
    return first.size() == second.size() ? second[index].value
                                         : second.valueAt(first[index].time).value_or(std::nan(""));
}

} // namespace

void LocalBox::include(const LocalPoint &point)
{
    north.include({point.northM, point.northM});
    east.include({point.eastM, point.eastM});
}

bool LocalBox::intersects(const LocalBox &other) const
{
    return north.lowest <= other.north.highest && other.north.lowest <= north.highest
        && east.lowest <= other.east.highest && other.east.lowest <= east.highest;
}

double LocalBox::longerSideM() const
{
    return isEmpty() ? 0 : std::max(north.highest - north.lowest, east.highest - east.lowest);
}

bool Track::update(const TrackSeries &series)
{
    const std::array revisions{series.latitude.revision(), series.longitude.revision(), series.north.revision(),
                               series.east.revision()};
    bool isAfresh = revisions != m_revisions;
    if (isAfresh)
        *this = {};
    // One place alone may be damage, which must not hide the local positions.
    const auto placeAt = [&series](std::size_t i) {
        return GeoPoint{series.latitude[i].value, partnerOf(series.latitude, i, series.longitude)};
    };
    while (!m_usesPlaces && m_placesSearched + 1 < series.latitude.size()) {
        const std::size_t i = m_placesSearched++;
        if (placeAt(i).isValid() && placeAt(i + 1).isValid()) {
            *this = {};
            m_usesPlaces = isAfresh = true;
        }
    }
    m_revisions = revisions;
    const std::size_t countBefore = m_points.size();
    if (m_usesPlaces)
        read(series.latitude, series.longitude, true);
    else
        read(series.north, series.east, false);
    return isAfresh || m_points.size() != countBefore;
}

void Track::read(const Series &first, const Series &second, bool arePlaces)
{
    constexpr double farthestM = 2e7;
    for (; m_samplesRead < first.size(); ++m_samplesRead) {
        const auto [time, one] = first[m_samplesRead];
        const double other = partnerOf(first, m_samplesRead, second);
        if (arePlaces && GeoPoint{one, other}.isValid())
            offer({time, {}, GeoPoint{one, other}});
        else if (!arePlaces && std::abs(one) < farthestM && std::abs(other) < farthestM)
            offer({time, {one, other}});
        else
            m_isAfterGap = true;
    }
}

void Track::offer(const TrackPoint &point)
{
    const std::optional<TrackPoint> doubted = std::exchange(m_doubted, std::nullopt);
    if (!m_points.empty() && isWithinReach(m_points.back(), point)) {
        append(point, false);
    } else if (doubted && isWithinReach(*doubted, point)) {
        append(*doubted, true);
        append(point, false);
    } else {
        m_doubted = point;
    }
}

void Track::append(TrackPoint point, bool isLeap)
{
    if (point.place) {
        if (!m_projection)
            m_projection.emplace(*point.place);
        point.position = m_projection->toLocal(*point.place);
    }
    const bool isAfterGap = std::exchange(m_isAfterGap, false);
    if (!m_points.empty()) {
        const TrackPoint &last = m_points.back();
        point.segment = last.segment + (isLeap || isAfterGap || point.time - last.time > longestStep ? 1 : 0);
    }
    m_north.append({point.time, point.position.northM});
    m_east.append({point.time, point.position.eastM});
    m_points.push_back(point);
}

LocalBox Track::boundsOf(std::size_t first, std::size_t end) const
{
    return {m_north.extent(first, end), m_east.extent(first, end)};
}

const TrackPoint *Track::pointAt(Timestamp time) const
{
    const std::size_t count = m_north.countUpTo(time);
    return count == 0 ? nullptr : &m_points[count - 1];
}

double Track::distanceM(Timestamp from, Timestamp to) const
{
    constexpr double shortestStepM = 1;
    double totalM = 0;
    const TrackPoint *counted = nullptr;
    for (auto point = std::ranges::lower_bound(m_points, from, {}, &TrackPoint::time);
         point != m_points.end() && point->time <= to; ++point) {
        const bool isJoined = counted
            && (counted->segment == point->segment || (point->place && isWithinReach(*std::prev(point), *point)));
        if (isJoined && counted->segment == point->segment
            && counted->position.distanceM(point->position) < shortestStepM)
            continue;
        totalM += isJoined ? metresBetween(*counted, *point) : 0;
        counted = &*point;
    }
    return totalM;
}

// Each round halves the stretches that are in view and still too large, on the boundaries of the pyramid's blocks.
std::vector<std::size_t> Track::outline(const LocalBox &view, double toleranceM, std::size_t limit) const
{
    if (m_points.size() < 2)
        return std::vector<std::size_t>(m_points.size(), 0);
    std::vector<std::size_t> kept{0, m_points.size() - 1};
    std::vector<std::size_t> openStarts{0};
    for (std::size_t length = std::bit_ceil(m_points.size() - 1); length > 1; length /= 2) {
        std::vector<std::size_t> halves;
        std::vector<std::size_t> middles;
        for (const std::size_t first : openStarts) {
            const LocalBox box = boundsOf(first, std::min(first + length + 1, m_points.size()));
            if (!box.intersects(view) || box.longerSideM() <= toleranceM)
                continue;
            halves.push_back(first);
            if (const std::size_t middle = first + length / 2; middle < m_points.size() - 1) {
                halves.push_back(middle);
                middles.push_back(middle);
            }
        }
        if (kept.size() + middles.size() > limit)
            break;
        kept.insert(kept.end(), middles.begin(), middles.end());
        openStarts = std::move(halves);
    }
    std::ranges::sort(kept);
    return kept;
}

} // namespace binnacle
