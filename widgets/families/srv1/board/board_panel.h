#pragma once

#include "core/families/srv1/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace binnacle {
class Lamp;
}

namespace binnacle::srv1 {

/// Shows the firmware, the pins, timed moves, the text in flash, and what only a Blackfin has.
class BoardPanel : public FamilyPanel<Srv1Tracker> {
    Q_OBJECT

public:
    explicit BoardPanel(QWidget *parent = nullptr);

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    static constexpr int pinCount = 5;

    QLayout *makePins();
    QLayout *makeTimedMove();
    QLayout *makeBlackfinRow();
    QLayout *makeFlash();
    void setPin(int pin, int mode);

    QLabel *m_version;
    std::array<QComboBox *, pinCount> m_pinModes{};
    std::array<Lamp *, pinCount> m_pinLevels{};
    QComboBox *m_quality;
    QLabel *m_range;
    QPlainTextEdit *m_flash;
    Shared<std::string> m_shownFlash;
    /// This is what was last asked for, which a second click must build on before the robot has confirmed it.
    std::optional<Pins> m_askedPins;
    Pins m_seenPins;
};

} // namespace binnacle::srv1
