#pragma once

#include "core/families/mavlink/health/health_reader.h"
#include "core/families/mavlink/models/health_change_model.h"
#include "widgets/families/mavlink/vehicle_panel.h"

class QPushButton;

namespace binnacle {
class TreeView;
}

namespace binnacle::mavlink {

class HealthLanes;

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

    std::optional<ComponentId> m_vehicleId;
    HealthReader m_reader;
    HealthChangeModel *m_model;
    HealthLanes *m_lanes;
    TreeView *m_changes;
    QPushButton *m_saveButton;
};

} // namespace binnacle::mavlink
