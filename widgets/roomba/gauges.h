#pragma once

#include "core/roomba/tracker.h"

#include <QWidget>

namespace binnacle {
class Gauge;
}

namespace binnacle::roomba {

/// The numbers of the 26-byte packet.
class Gauges : public QWidget {
    Q_OBJECT

public:
    explicit Gauges(QWidget *parent = nullptr);

    void setState(const RoombaState &state, Timestamp now);

private:
    void showBattery(const SensorValues &sensors);

    Gauge *m_battery;
    Gauge *m_charge;
    Gauge *m_charging;
    Gauge *m_voltage;
    Gauge *m_current;
    Gauge *m_temperature;
    Gauge *m_distance;
    Gauge *m_heading;
    Gauge *m_infrared;
};

} // namespace binnacle::roomba
