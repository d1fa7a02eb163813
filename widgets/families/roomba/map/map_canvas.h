#pragma once

#include "core/families/roomba/tracker/state.h"
#include "core/series/series.h"

#include <QPolygonF>
#include <QWidget>

namespace binnacle::roomba {

/// Shows the path that the wheels report, with the robot's first heading up the screen.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    struct Mark {
        MarkKind kind;
        /// The place is in metres.
        world::Vec2 place;
    };

    struct History {
        std::shared_ptr<const Series> xMm;
        std::shared_ptr<const Series> yMm;
        std::shared_ptr<const Series> markKinds;
        std::shared_ptr<const Series> markXMm;
        std::shared_ptr<const Series> markYMm;
    };

    explicit MapCanvas(QWidget *parent = nullptr);

    void setHistory(History history);
    void setState(const RoombaState &state, Timestamp now);
    /// A zoom of 1 shows everything. Closer than that, the view follows the robot.
    void setZoom(double zoom);
    [[nodiscard]] double zoom() const { return m_zoom; }

    [[nodiscard]] const std::vector<Mark> &marks() const { return m_marks; }
    [[nodiscard]] const QPolygonF &trail() const { return m_trail; }
    /// Returns where a point of the simulator's room is drawn.
    [[nodiscard]] QPointF placeOf(world::Vec2 point) const { return toWidget().map(inRoom(point)); }
    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 130}; }

signals:
    /// The user has dragged the simulated robot to this place of its room.
    void carried(const binnacle::world::Pose &pose);

protected:
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    /// Returns whether anything was added or removed.
    bool readHistory(Timestamp from, Timestamp to);
    /// Returns the trail right up to the robot.
    [[nodiscard]] QPolygonF wholeTrail() const;
    [[nodiscard]] QPointF inRoom(world::Vec2 point) const;
    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] bool isOnSimulatedRobot(QPointF point) const;
    [[nodiscard]] int legendHeight() const { return (m_truth ? 2 : 1) * fontMetrics().height() + 4; }
    void paintGrid(QPainter &painter, const QTransform &view) const;
    void paintRoom(QPainter &painter, const QTransform &view) const;
    void paintLegend(QPainter &painter) const;

    History m_history;
    /// The trail is in metres, with x to the right of the screen and y down it.
    QPolygonF m_trail;
    double m_trailStep = 0;
    std::vector<Mark> m_marks;
    Timestamp m_readFrom;
    Timestamp m_readTo;
    std::size_t m_posesRead = 0;
    std::size_t m_marksRead = 0;
    world::Pose m_pose;
    std::optional<SimulatedTruth> m_truth;
    world::Pose m_truthAtReset;
    double m_zoom = 1;
    std::optional<QPointF> m_draggedTo;
};

} // namespace binnacle::roomba
