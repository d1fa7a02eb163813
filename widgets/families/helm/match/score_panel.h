#pragma once

#include "widgets/common/tree_widget.h"
#include "widgets/families/helm/helm_panel.h"

namespace binnacle::helm {

class Scoreboard;

/// Shows the scoreboard, and the results of earlier matches.
class ScorePanel : public HelmPanel {
    Q_OBJECT

public:
    explicit ScorePanel(QWidget *parent = nullptr);

private:
    void refresh() override;
    void onSessionChanged() override;

    /// Runs even while the panel is behind another.
    void follow();
    void showResults();

    Scoreboard *m_board;
    Scoreboard *m_fullScreen;
    TreeWidget *m_players;
    TreeWidget *m_results;
    QMetaObject::Connection m_following;
    std::optional<MatchResult> m_kept;
};

} // namespace binnacle::helm
