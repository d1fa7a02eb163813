#pragma once

#include "core/roomba/tracker.h"
#include "widgets/common/panel.h"

class QLabel;
class QPushButton;

namespace binnacle {
class Banner;
class DrivePad;
} // namespace binnacle

namespace binnacle::roomba {

class Gauges;
class ModeBar;
class TopView;

class Dashboard : public Panel {
    Q_OBJECT

public:
    explicit Dashboard(QWidget *parent = nullptr);

private:
    void refresh() override;
    void onSessionChanged() override { m_isFullConfirmed = false; }

    QLayout *makeDriveRow();
    void chooseMode(Mode mode);
    [[nodiscard]] QString hint(const RoombaState &state) const;

    Banner *m_banner;
    QPushButton *m_backToSafe;
    TopView *m_topView;
    ModeBar *m_modeBar;
    Gauges *m_gauges;
    DrivePad *m_pad;
    QPushButton *m_clean;
    QPushButton *m_dock;
    QLabel *m_hint;
    bool m_isFullConfirmed = false;
};

} // namespace binnacle::roomba
