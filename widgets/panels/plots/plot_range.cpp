#include "widgets/panels/plots/plot_range.h"

#include <algorithm>

namespace binnacle {

PlotView PlotRange::view(const Clock &clock) const
{
    if (m_mode == Mode::Following)
        return {clock.now - m_followedSpan, clock.now, clock.whole.from, clock.now};
    const TimeRange shown = m_mode == Mode::Whole ? clock.whole : m_fixed;
    return {shown.from, shown.to, clock.whole.from, clock.now};
}

bool PlotRange::isOutside(TimeRange whole) const
{
    return m_mode == Mode::Fixed && (m_fixed.to < whole.from || m_fixed.from > whole.to);
}

void PlotRange::zoomAbout(Timestamp anchor, double factor, const Clock &clock)
{
    const PlotView shown = view(clock);
    const Duration span = std::clamp<Duration>(fromSeconds(toSeconds(shown.to - shown.from) / factor), 2ms, 240h);
    if (m_mode == Mode::Following) {
        m_followedSpan = span;
        return;
    }
    const Timestamp from =
        anchor - fromSeconds(toSeconds(span) * toSeconds(anchor - shown.from) / toSeconds(shown.to - shown.from));
    m_fixed = {from, from + span};
    m_mode = span >= clock.whole.length() ? Mode::Whole : Mode::Fixed;
}

void PlotRange::zoomTo(TimeRange range)
{
    m_fixed = {range.from, std::max(range.to, range.from + 2ms)};
    m_mode = Mode::Fixed;
}

void PlotRange::pan(Duration shift, const Clock &clock)
{
    const PlotView shown = view(clock);
    const Duration half = (shown.to - shown.from) / 2;
    const Timestamp middle = std::clamp(shown.from + half + shift, clock.whole.from, clock.whole.to);
    m_fixed = {middle - half, middle + half};
    m_mode = Mode::Fixed;
}

} // namespace binnacle
