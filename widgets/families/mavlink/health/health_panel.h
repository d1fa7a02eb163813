#pragma once

#include "core/families/mavlink/health/health_reader.h"
#include "widgets/families/mavlink/vehicle_panel.h"

class QLabel;
class QPushButton;

namespace binnacle {
class TreeView;
}

namespace binnacle::mavlink {

class HealthLanes;

/// Sensor health over the whole flight: lanes, the changes with what the vehicle said then, and a report to save.
class HealthPanel final : public VehiclePanel {
    Q_OBJECT

public:
    HealthPanel();

    [[nodiscard]] const HealthReader &reader() const { return m_reader; }

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void listChanges(const Component &component);
    void saveReport();

    std::optional<ComponentId> m_vehicleId;
    HealthReader m_reader;
    /// The numbers of changes and of events when the list was filled.
    std::optional<std::pair<std::size_t, std::size_t>> m_listed;

    HealthLanes *m_lanes;
    TreeView *m_changes;
    QLabel *m_count;
    QPushButton *m_saveButton;
};

} // namespace binnacle::mavlink
