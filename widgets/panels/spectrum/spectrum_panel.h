#pragma once

#include "core/flight/reading/batch_samples.h"
#include "widgets/panels/analysis_panel.h"

class QComboBox;
class QLabel;
class QMenu;

namespace binnacle {

class Banner;
class ExpressionEdit;
class SpectrumChart;

/// Shows the frequencies in a field, an expression, or a log's batch samples.
class SpectrumPanel final : public AnalysisPanel {
    Q_OBJECT

public:
    explicit SpectrumPanel(Station &station);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void listSignals();
    void choose(const QString &text);
    void readBatches();
    void analyse(const std::function<SampleRuns()> &samples, const QString &unit);
    void showNothing(const QString &reason);

    /// This is the name of a channel of batch samples, a field or an expression.
    QString m_text;
    std::shared_ptr<const Series> m_held;
    /// This is null until the log has been read for them.
    std::shared_ptr<const BatchSamples> m_batches;
    bool m_hasAskedForBatches = false;
    ExpressionEdit *m_edit;
    QMenu *m_signalMenu = nullptr;
    QComboBox *m_viewBox;
    Banner *m_warning;
    SpectrumChart *m_chart;
    QLabel *m_result;
    BackgroundJob m_batchJob;
};

} // namespace binnacle
