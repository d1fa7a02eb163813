#pragma once

#include "core/base/shared.h"
#include "core/device/api/command.h"
#include "core/families/srv1/sim/room_plan.h"

#include <QWidget>

namespace binnacle::srv1 {

/// Shows a simulator's room from above, where balls and robots can be moved by hand. It takes no space for a real
/// robot.
class RoomMap : public QWidget {
    Q_OBJECT

public:
    explicit RoomMap(QWidget *parent = nullptr);

    void showPlan(const Shared<RoomPlan> &plan);
    /// Returns where a point of the room, in millimetres, is drawn.
    [[nodiscard]] QPointF placeOf(QPoint position) const { return toWidget().map(QPointF(position)); }
    [[nodiscard]] QSize sizeHint() const override { return {180, 40}; }

signals:
    void commanded(const binnacle::Command &command);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    struct Thing {
        bool isBall = false;
        std::size_t place = 0;
    };

    [[nodiscard]] QTransform toWidget() const;
    [[nodiscard]] std::optional<Thing> thingAt(QPointF point) const;

    Shared<RoomPlan> m_plan;
    std::optional<Thing> m_dragged;
};

} // namespace binnacle::srv1
