#pragma once

#include "core/families/mavlink/health/health_history.h"
#include "widgets/families/mavlink/vehicle_panel.h"

#include <thread>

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

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void extendHistory(const Component &component);
    void listChanges(const Component &component);
    void saveReport();

    std::optional<std::pair<ComponentId, Autopilot>> m_subject;
    std::array<std::shared_ptr<const Series>, 6> m_masks;
    HealthHistory m_history;
    std::size_t m_samplesRead = 0;
    /// The numbers of changes and of events when the list was filled.
    std::optional<std::pair<std::size_t, std::size_t>> m_listed;

    HealthLanes *m_lanes;
    TreeView *m_changes;
    QLabel *m_count;
    QPushButton *m_saveButton;
    std::jthread m_reportThread;
};

} // namespace binnacle::mavlink
