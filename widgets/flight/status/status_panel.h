#pragma once

#include "widgets/flight/vehicle_panel.h"

class QCheckBox;
class QLabel;

namespace binnacle {

class Gauge;
class Plot;
class SensorGrid;

/// Shows a vehicle at a glance: its state, its sensors, and its load and battery over the last minute.
class StatusPanel final : public VehiclePanel {
    Q_OBJECT

public:
    StatusPanel();

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    void showGauges(const VehicleStatus &status, const VehicleStatus &last);
    void showSensors(const VehicleStatus &status, const QString &whenUnknown);
    void showPlot(const Origin &vehicle);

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
    QCheckBox *m_details;
    QLabel *m_masks;
    QLabel *m_errors;
    QLabel *m_lastText;
};

} // namespace binnacle
