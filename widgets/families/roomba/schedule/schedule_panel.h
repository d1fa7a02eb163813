#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QCheckBox;
class QTimeEdit;

namespace binnacle::roomba {

/// Shows the clock and the weekly cleaning times of the 500 series and later.
class SchedulePanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit SchedulePanel(QWidget *parent = nullptr);

private:
    struct Day {
        QCheckBox *isOn = nullptr;
        QTimeEdit *start = nullptr;
    };

    void refresh() override;
    [[nodiscard]] Schedule edited() const;
    [[nodiscard]] QString remark() const;
    void send();

    /// The days begin with Sunday, as the robot counts them.
    std::array<Day, daysPerWeek> m_days;
    QLabel *m_remark;
    std::optional<Schedule> m_shown;
};

} // namespace binnacle::roomba
