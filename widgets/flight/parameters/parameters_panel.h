#pragma once

#include "core/base/background_job.h"
#include "core/flight/models/parameter_model.h"
#include "core/flight/parameters/parameter_source.h"
#include "widgets/flight/vehicle_panel.h"

class QLabel;
class QProgressBar;

namespace binnacle {

class TreeView;

/// Shows a vehicle's parameters with their defaults and changes, compares them, and saves them. It never writes any.
class ParametersPanel final : public VehiclePanel {
    Q_OBJECT

public:
    ParametersPanel();

    /// Compares with the parameters of a log or a parameter file.
    void compareWith(const QString &path);
    void save(const QString &path, ParameterFileFormat format);

protected:
    void onSessionChanged() override { stopComparing(); }
    void refresh() override;

private:
    QLayout *makeButtonRow();
    void stopComparing();
    /// A log's parameters are those at its end, wherever the playhead is.
    [[nodiscard]] ParameterSource shownSource() const;
    [[nodiscard]] QString summaryOf(const ParameterSource &source) const;

    ParameterModel *m_model;
    TreeView *m_table;
    QComboBox *m_shownChooser;
    QLabel *m_summary;
    QProgressBar *m_progress;
    QPushButton *m_readButton = nullptr;
    QPushButton *m_compareButton = nullptr;
    QPushButton *m_saveButton = nullptr;
    std::optional<ParameterSet> m_other;
    QString m_otherName;
    BackgroundJob m_compareJob;
};

} // namespace binnacle
