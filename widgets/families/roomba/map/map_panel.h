#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QDoubleSpinBox;

namespace binnacle {
class Banner;
class Gauge;
} // namespace binnacle

namespace binnacle::roomba {

class MapCanvas;

/// Shows the odometry: its map and numbers, measured moves, and calibration.
class MapPanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit MapPanel(QWidget *parent = nullptr);

private:
    void onSessionChanged() override;
    void refresh() override;

    QLayout *makeSideBar();
    QLayout *makeMoveRow();
    QWidget *makeCalibrationRow();

    Banner *m_degraded;
    MapCanvas *m_canvas;
    Gauge *m_ahead;
    Gauge *m_left;
    Gauge *m_heading;
    Gauge *m_travelled;
    QDoubleSpinBox *m_distanceFactor;
    QDoubleSpinBox *m_turnFactor;
    QWidget *m_calibrationRow;
    std::optional<Calibration> m_shownCalibration;
};

} // namespace binnacle::roomba
