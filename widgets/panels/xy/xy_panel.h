#pragma once

#include "widgets/panels/analysis_panel.h"

class QLabel;
class QMenu;

namespace binnacle {

class ExpressionEdit;
class XyChart;

/// Plots one field or expression against another, and fits a line.
class XyPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit XyPanel(Station &station);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void listPresets();
    void choose(const QString &x, const QString &y);
    void showNothing(const QString &reason);

    /// The x axis comes first. The texts are those that were last committed.
    std::array<ExpressionEdit *, 2> m_edits;
    std::array<QString, 2> m_texts;
    Inputs m_held;
    QMenu *m_presetMenu = nullptr;
    XyChart *m_chart;
    QLabel *m_result;
};

} // namespace binnacle
