#pragma once

#include "widgets/families/helm/helm_panel.h"

class QPushButton;

namespace binnacle {
class Banner;
struct Stick;
} // namespace binnacle

namespace binnacle::helm {

class KeyBar;
class LampPanel;
class PondWidget;
class Wheel;

/// Shows one helm: its lamps and controls, and the pond where that is simulated.
class ConsolePanel : public HelmPanel {
    Q_OBJECT

public:
    explicit ConsolePanel(QWidget *parent = nullptr);

private:
    void onSessionChanged() override { comeForwardFor(Role::Helm); }
    void refresh() override;

    QWidget *makeControls();
    void connectControls();
    void showLabels(bool isSimulated);
    void steer(Stick stick);

    LampPanel *m_lamps;
    PondWidget *m_pond;
    Wheel *m_wheel;
    QPushButton *m_pump;
    std::array<QPushButton *, 2> m_specials;
    QPushButton *m_sensors;
    QWidget *m_controls;
    Banner *m_sentence;
    KeyBar *m_keys;
    /// These two lie on the pond.
    QPushButton *m_touch;
    QPushButton *m_rematch;
};

} // namespace binnacle::helm
