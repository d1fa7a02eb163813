#pragma once

#include "widgets/common/tree_widget.h"
#include "widgets/families/helm/helm_panel.h"

class QMenu;
class QStackedLayout;

namespace binnacle {
class Banner;
}

namespace binnacle::helm {

class PondWidget;
class Scoreboard;

/// Shows the admiral every pair, the game's commands, and the score.
class AdmiralPanel : public HelmPanel {
    Q_OBJECT

public:
    explicit AdmiralPanel(QWidget *parent = nullptr);

private:
    void onSessionChanged() override { comeForwardFor(Role::Admiral); }
    void refresh() override;

    QWidget *makeInvitation();
    QWidget *makeControls();
    QLayout *makeGameButtons();
    QLayout *makePairButtons();
    void fillPairMenu(QMenu *menu);
    [[nodiscard]] std::optional<Pair> chosenPair() const;

    QStackedLayout *m_pages;
    Scoreboard *m_board;
    Banner *m_blockers;
    TreeWidget *m_table;
    PondWidget *m_pond;
    std::array<QPushButton *, 2> m_goals{};
    QPushButton *m_bypass = nullptr;
};

} // namespace binnacle::helm
