#include "widgets/roomba/gauges.h"

#include "core/base/text.h"
#include "widgets/common/gauge.h"
#include "widgets/common/painting.h"

#include <QGridLayout>

namespace binnacle::roomba {

Gauges::Gauges(QWidget *parent)
    : QWidget(parent)
    , m_battery(new Gauge(tr("Battery"), tr("Charge as a share of capacity")))
    , m_charge(new Gauge(tr("Charge, mAh"), tr("Charge and capacity, as the robot estimates them")))
    , m_charging(new Gauge(tr("Charger"), tr("The charging state")))
    , m_voltage(new Gauge(tr("Voltage"), tr("Battery voltage. The bar runs from 13 V to 18.5 V.")))
    , m_current(new Gauge(tr("Current"), tr("Battery current, negative while discharging")))
    , m_temperature(new Gauge(tr("Temperature"), tr("Battery temperature")))
    , m_distance(new Gauge(tr("Distance"), tr("The sum of the distance readings, in either direction")))
    , m_heading(new Gauge(tr("Angle"), tr("The sum of the angle readings, counter-clockwise")))
    , m_infrared(new Gauge(tr("Infrared"), tr("The code received from a remote control or a dock")))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    int place = 0;
    for (Gauge *gauge :
         {m_battery, m_charge, m_charging, m_voltage, m_current, m_temperature, m_distance, m_heading, m_infrared}) {
        grid->addWidget(gauge, place / 3, place % 3);
        grid->setColumnStretch(place++ % 3, 1);
    }
}

void Gauges::setState(const RoombaState &state, Timestamp now)
{
    const std::optional<int> infrared = state.sensors[PacketId::Infrared];
    const bool hasValues = infrared && state.sensors[PacketId::Voltage];
    for (Gauge *gauge : findChildren<Gauge *>()) {
        gauge->setStale(!state.isAnswering(now));
        if (!hasValues)
            gauge->setAbsent(u"–"_s);
    }
    if (!hasValues)
        return;
    showBattery(state.sensors);
    m_distance->setValue(formatValue(state.odometry.travelledMm() / 1000, 2, u"m"_s));
    m_heading->setValue(formatValue(world::toDegrees(state.odometry.pose().headingRad), 0, u"°"_s));
    if (infrared == noInfraredCode(state.spokenDialect()))
        m_infrared->setAbsent(tr("none"));
    else
        m_infrared->setValue(QString::number(*infrared));
}

void Gauges::showBattery(const SensorValues &sensors)
{
    using theme::Role;
    const auto value = [&sensors](PacketId id) { return sensors[id].value_or(0); };
    if (const std::optional<double> share = sensors.batteryShare())
        m_battery->setValue(formatValue(*share * 100, 0, u"%"_s), share, *share < 0.15 ? Role::Warning : Role::Good);
    else
        m_battery->setAbsent(tr("unknown"));
    m_charge->setValue(u"%1/%2"_s.arg(value(PacketId::Charge)).arg(value(PacketId::Capacity)));

    const QStringList states{tr("Off"), tr("Recovery"), tr("Charging"), tr("Trickle"), tr("Waiting"), tr("Fault")};
    const int charging = value(PacketId::ChargingState);
    m_charging->setValue(states.value(charging), {},
                         ChargingState(charging) == ChargingState::Fault ? Role::Fault : Role::Accent);

    const double volts = value(PacketId::Voltage) / 1000.0;
    m_voltage->setValue(formatValue(volts, 2, u"V"_s), (volts - 13) / 5.5);
    const double amperes = value(PacketId::Current) / 1000.0;
    m_current->setValue(formatValue(amperes, 2, u"A"_s), std::abs(amperes) / 2,
                        amperes > 0 ? Role::Good : Role::Accent);
    const int celsius = value(PacketId::Temperature);
    m_temperature->setValue(formatValue(celsius, 0, u"°C"_s), celsius / 60.0);
}

} // namespace binnacle::roomba
