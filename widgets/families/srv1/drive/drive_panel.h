#pragma once

#include "core/families/srv1/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QSlider;

namespace binnacle {
class DrivePad;
}

namespace binnacle::srv1 {

class TopView;

/// Shows the top view, and every way of moving the robot by hand.
class DrivePanel : public FamilyPanel<Srv1Tracker> {
    Q_OBJECT

public:
    explicit DrivePanel(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    QLayout *makeKeypad();
    QLayout *makeModes();

    TopView *m_topView;
    DrivePad *m_pad;
    QSlider *m_speed;
};

} // namespace binnacle::srv1
