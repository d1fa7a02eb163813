#pragma once

#include "core/log/replay/player.h"
#include "widgets/common/time_axis.h"
#include "widgets/shell/timeline/timeline_modes.h"

#include <QPointer>
#include <QWidget>

namespace binnacle {

/// Shows a log drawn linearly in time: a lane of activity and events for each device, flight modes, gaps, bookmarks and
/// the playhead.
class TimelineTrack final : public QWidget {
    Q_OBJECT

public:
    explicit TimelineTrack(Player &player, QWidget *parent = nullptr);

    /// Zooms about the playhead. A factor above 1 zooms in.
    void zoom(double factor);
    void zoomToFit();
    /// Highlights a span of the session's own clock, until another is marked or the session is gone.
    void markSpan(const Session *session, std::optional<TimeRange> span);
    /// Returns the highlighted span on the timeline's clock.
    [[nodiscard]] std::optional<TimeRange> markedSpan() const;

    [[nodiscard]] TimeAxis axis() const;
    /// Returns the tool tip for this column of pixels.
    [[nodiscard]] QString describeAt(double x) const;
    [[nodiscard]] QSize sizeHint() const override { return {400, 54}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 54}; }

signals:
    void seekRequested(binnacle::Timestamp time);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void zoomAbout(Timestamp anchor, double factor);
    void setView(TimeRange view);
    void followPlayhead();

    Player &m_player;
    const Timeline &m_timeline;
    TimelineModes m_modes{m_timeline};
    /// This is unset while the whole log is in view.
    std::optional<TimeRange> m_view;
    QPointer<const Session> m_markedSession;
    std::optional<TimeRange> m_markedSpan;
    std::optional<Timestamp> m_loopAnchor;
    bool m_resumesAfterDrag = false;
    /// This holds all but the playhead, which moves far more often.
    QPixmap m_backdrop;
};

} // namespace binnacle
