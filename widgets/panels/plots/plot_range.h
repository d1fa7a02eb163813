#pragma once

#include "core/log/index/log_overview.h"
#include "widgets/common/trace.h"

namespace binnacle {

/// Represents the stretch of time that plots show, as the user has zoomed and panned it.
class PlotRange {
public:
    enum class Mode { Following, Whole, Fixed };

    /// Holds what there is to show.
    struct Clock {
        TimeRange whole;
        Timestamp now;
    };

    [[nodiscard]] Mode mode() const { return m_mode; }
    void setMode(Mode mode) { m_mode = mode; }
    [[nodiscard]] Duration followedSpan() const { return m_followedSpan; }
    void setFollowedSpan(Duration span) { m_followedSpan = span; }

    [[nodiscard]] PlotView view(const Clock &clock) const;
    /// Returns whether it is fixed on a time that the data does not reach, as after another log was opened.
    [[nodiscard]] bool isOutside(TimeRange whole) const;

    /// A factor above 1 zooms in. While following, the playhead is the anchor.
    void zoomAbout(Timestamp anchor, double factor, const Clock &clock);
    void zoomTo(TimeRange range);
    void pan(Duration shift, const Clock &clock);

private:
    Mode m_mode = Mode::Following;
    Duration m_followedSpan = 60s;
    TimeRange m_fixed;
};

} // namespace binnacle
