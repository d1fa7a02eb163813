#pragma once

#include "core/families/roomba/tracker/tracker.h"
#include "widgets/common/family_panel.h"

class QComboBox;
class QDoubleSpinBox;

namespace binnacle {
class TreeWidget;
}

namespace binnacle::roomba {

/// Shows how the sensors are read, and how well that is going.
class LinkPanel : public FamilyPanel<RoombaTracker> {
    Q_OBJECT

public:
    explicit LinkPanel(QWidget *parent = nullptr);

    /// Returns what reading distance and angle at the present rate costs at the present speed.
    [[nodiscard]] static QString truncationText(const RoombaState &state, Timestamp now);

private:
    void onSessionChanged() override { m_shownPolling.reset(); }
    void refresh() override;

    QLayout *makeSettings();
    void chooseModel(Model model);
    void submitPolling();
    void showSettings();

    QComboBox *m_model;
    QComboBox *m_baud;
    QComboBox *m_style;
    std::array<QDoubleSpinBox *, 3> m_rates{};
    TreeWidget *m_table;
    QLabel *m_truncation;
    QLabel *m_text;
    std::optional<Polling> m_shownPolling;
};

} // namespace binnacle::roomba
