#include "widgets/flight/map/track_coloring.h"

#include "core/base/text.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/flight/mode_bands.h"

namespace binnacle {

namespace {

/// They grow lighter step by step, so that the order shows without the hues.
constexpr std::array<QRgb, 4> rampColors{0x4f5bdc, 0xb044bc, 0xf0685a, 0xf2c218};

QColor rampColorAt(double share)
{
    const double place = std::clamp(share, 0.0, 1.0) * double(rampColors.size() - 1);
    const std::size_t below = std::min(std::size_t(place), rampColors.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return int(std::lerp(channel(rampColors[below]), channel(rampColors[below + 1]), place - double(below)));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

} // namespace

QGradientStops TrackColoring::ramp()
{
    QGradientStops stops;
    for (std::size_t i = 0; i < rampColors.size(); ++i)
        stops.emplace_back(double(i) / double(rampColors.size() - 1), QColor(rampColors[i]));
    return stops;
}

TrackColoring::TrackColoring(std::shared_ptr<const VehicleTrack> track, std::string name)
    : m_track(std::move(track))
    , m_name(std::move(name))
    , m_reader(m_track->modes().vehicle(), m_name)
{
}

bool TrackColoring::update(Session &session)
{
    if (isByMode())
        return false;
    m_schema = session.schema();
    const bool isReplaced = m_reader.update(session);
    const std::vector<TrackPoint> &points = m_track->track().points();
    const Series::Extent before =
        std::exchange(m_range, points.empty() ? Series::Extent() : extentIn({points.front().time, points.back().time}));
    return isReplaced || before.lowest != m_range.lowest || before.highest != m_range.highest;
}

Series::Extent TrackColoring::extentIn(TimeRange time) const
{
    // The slowest quantities are logged every ten seconds.
    constexpr Duration longestHold = 15s;
    std::size_t first = series().countUpTo(time.from);
    if (first > 0 && time.from - series()[first - 1].time <= longestHold)
        --first;
    return series().extent(first, series().countUpTo(time.to));
}

QColor TrackColoring::colorOf(TimeRange time) const
{
    if (isByMode())
        return modeColor(m_track->modes(), m_track->modes().modeAt(time.from + time.length() / 2));
    const Series::Extent here = extentIn(time);
    if (here.isEmpty() || m_range.isEmpty())
        return theme::color(theme::Role::Muted);
    const double value = m_range.highest - here.highest < here.lowest - m_range.lowest ? here.highest : here.lowest;
    return rampColorAt(m_range.highest > m_range.lowest ? (value - m_range.lowest) / (m_range.highest - m_range.lowest)
                                                        : 0);
}

QString TrackColoring::valueText(double value) const
{
    const SeriesKey key{m_schema->derivedTopic().name, m_name, m_track->modes().vehicle().label()};
    if (const QString name = m_schema->valueName(key, value); !name.isEmpty())
        return name;
    // The decimals tell apart about a hundred steps of the range.
    const double spread = m_range.highest - m_range.lowest;
    const bool isWhole = m_range.lowest == std::round(m_range.lowest) && value == std::round(value)
        && m_range.highest == std::round(m_range.highest);
    const int decimals = spread > 0 ? int(std::clamp(std::ceil(2 - std::log10(spread)), 0.0, 7.0)) : 2;
    return formatValue(value, isWhole ? 0 : decimals, m_schema->unitOf(key).unit);
}

QString TrackColoring::describeAt(Timestamp time) const
{
    const Series::Extent here = extentIn({time, time});
    if (here.isEmpty())
        return {};
    const DerivedTopic &quantities = m_schema->derivedTopic();
    return quantities.find(quantities.name, m_name)->titleText() + u": "_s + valueText(here.highest);
}

} // namespace binnacle
