#pragma once

#include "core/flight/health/health_reader.h"
#include "core/flight/models/health_change_model.h"
#include "core/flight/reading/mode_history.h"
#include "widgets/flight/vehicle_panel.h"

class QLabel;
class QPushButton;

namespace binnacle {

class HealthLanes;
class TreeView;

/// Shows sensor health over the whole flight: lanes, the changes with what the vehicle said then, and a report to save.
class HealthPanel final : public VehiclePanel {
    Q_OBJECT

public:
    HealthPanel();

    [[nodiscard]] const HealthReader &reader() const { return m_reader; }

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void saveReport();

    std::optional<Origin> m_vehicle;
    HealthReader m_reader;
    ModeHistory m_modes;
    HealthChangeModel *m_model;
    HealthLanes *m_lanes;
    QLabel *m_inferredHint;
    TreeView *m_changes;
    QPushButton *m_saveButton;
};

} // namespace binnacle
