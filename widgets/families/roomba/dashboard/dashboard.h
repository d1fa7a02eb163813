#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QLabel;
class QSlider;

namespace binnacle {
class Banner;
class DrivePad;
} // namespace binnacle

namespace binnacle::roomba {

class Gauges;
class ModeDiagram;
class TopView;

class Dashboard : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit Dashboard(QWidget *parent = nullptr);

private:
    void refresh() override;

    QLayout *makeDriveRow();
    void chooseMode(Mode mode);
    /// Asks first, once for each robot.
    void submitInFull(const Command &command, const QString &agreeLabel);
    void showBanner();

    Banner *m_banner;
    QPushButton *m_backToSafe;
    QPushButton *m_wake;
    QPushButton *m_undock;
    QPushButton *m_letCharge;
    TopView *m_topView;
    ModeDiagram *m_modes;
    Gauges *m_gauges;
    DrivePad *m_pad;
    QSlider *m_speed;
    QLabel *m_speedText;
    /// The question is not asked again after a rewind.
    QPointer<Session> m_fullConfirmedFor;
};

} // namespace binnacle::roomba
