#pragma once

#include "widgets/families/mavlink/vehicle_panel.h"

class QLabel;

namespace binnacle {
class Gauge;
class Plot;
} // namespace binnacle

namespace binnacle::mavlink {

class SensorGrid;

/// Shows SYS_STATUS at a glance: the vehicle's state, its sensors, and its load and battery over the last minute.
class StatusPanel final : public VehiclePanel {
    Q_OBJECT

public:
    StatusPanel();

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void showVehicle(const Component &component);
    void showStatus(const Component &component);
    void showPlot(const Component &component);
    void showNothing(const QString &reason);

    Gauge *m_state;
    Gauge *m_mode;
    Gauge *m_gps;
    Gauge *m_altitude;
    Gauge *m_radio;
    Gauge *m_load;
    Gauge *m_voltage;
    Gauge *m_current;
    Gauge *m_remaining;
    Gauge *m_dropRate;
    SensorGrid *m_grid;
    Plot *m_plot;
    QLabel *m_masks;
    QLabel *m_errors;
    QLabel *m_lastText;
    std::optional<ComponentId> m_plotted;
};

} // namespace binnacle::mavlink
