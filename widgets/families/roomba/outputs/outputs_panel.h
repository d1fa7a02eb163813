#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QCheckBox;
class QGridLayout;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace binnacle::roomba {

/// Brushes, vacuum, lights and digits. The controls show what the robot was last told.
class OutputsPanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit OutputsPanel(QWidget *parent = nullptr);

private:
    struct Motor {
        QCheckBox *isOn = nullptr;
        QSpinBox *percent = nullptr;
    };

    void onSessionChanged() override { m_shownModel.reset(); }
    void refresh() override;

    void addMotors(QGridLayout *grid);
    void addLights(QGridLayout *grid);
    void fitTo(Model model);
    void submitBrushes();
    void submitLeds();

    std::array<Motor, 3> m_motors;
    std::array<QCheckBox *, 6> m_leds{};
    QSlider *m_color;
    QSlider *m_brightness;
    QLineEdit *m_digits;
    QLabel *m_remark;
    std::optional<Model> m_shownModel;
    std::optional<Outputs> m_shown;
};

} // namespace binnacle::roomba
