#pragma once

#include "core/base/shared.h"
#include "core/families/srv1/sim/room_plan.h"

#include <QWidget>

namespace binnacle::srv1 {

/// Shows a simulator's room from above. It takes no space for a real robot.
class RoomMap : public QWidget {
    Q_OBJECT

public:
    explicit RoomMap(QWidget *parent = nullptr);

    void showPlan(const Shared<RoomPlan> &plan);
    [[nodiscard]] QSize sizeHint() const override { return {180, 40}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Shared<RoomPlan> m_plan;
};

} // namespace binnacle::srv1
