#pragma once

#include "core/flight/sensor_states.h"
#include "widgets/common/theme.h"

#include <QWidget>

namespace binnacle {

theme::Role roleOf(SensorState state);

/// Shows the sensors of the masks, faults first. Each state has its own sign. Absent ones are shown only on request.
class SensorGrid final : public QWidget {
    Q_OBJECT

public:
    struct Cell {
        int bit = 0;
        SensorState state = SensorState::Absent;
        QRectF box;
    };

    SensorGrid();

    /// Where the masks are inferred, an absent sensor may only not have been logged, and is left out.
    void setMasks(const SensorMasks &masks, Autopilot autopilot, bool isStale, bool areInferred);
    void setShowsAbsent(bool showsAbsent);
    /// Words in place of the grid.
    void setEmpty(const QString &text);

    /// Returns the cells that are on screen.
    [[nodiscard]] const std::vector<Cell> &cells() const { return m_cells; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 70}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void layOut();
    [[nodiscard]] bool tryLayOut(int columns, double rowHeight);
    [[nodiscard]] QString describeBit(const Cell &cell) const;

    SensorMasks m_masks;
    Autopilot m_autopilot = Autopilot::Generic;
    bool m_isStale = false;
    bool m_areInferred = false;
    bool m_showsAbsent = false;
    QString m_emptyText;
    std::vector<Cell> m_cells;
    int m_leftOutCount = 0;
    QRectF m_leftOutBox;
};

} // namespace binnacle
