#include "widgets/families/roomba/dashboard/gauges.h"

#include "core/base/text.h"
#include "core/families/roomba/protocol/sensor_names.h"
#include "widgets/common/gauge.h"
#include "widgets/common/painting.h"

#include <QEvent>
#include <QGridLayout>

namespace binnacle::roomba {

using theme::Role;

Gauges::Gauges(QWidget *parent)
    : QWidget(parent)
    , m_battery(add(tr("Battery"), tr("Charge as a share of capacity."), {"battery", "charge_percent"}))
    , m_timeLeft(add(tr("Time left"), tr("The charge divided by the current of the last few seconds."),
                     {"battery", "time_left_s"}))
    , m_charging(add(tr("Charger"), tr("The charging state."), {"sensors", "charging_state"}))
    , m_voltage(add(tr("Voltage"), tr("The bar runs from 13 V to 18.5 V."), {"sensors", "voltage_mv"}))
    , m_current(add(tr("Current"), tr("Negative while the battery discharges."), {"sensors", "current_ma"}))
    , m_temperature(add(tr("Temperature"), tr("The battery's temperature."), {"sensors", "temperature_c"}))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    int place = 0;
    for (Gauge *gauge : {m_battery, m_timeLeft, m_charging, m_voltage, m_current, m_temperature}) {
        grid->addWidget(gauge, place / 3, place % 3);
        grid->setColumnStretch(place++ % 3, 1);
    }
}

Gauge *Gauges::add(const QString &caption, const QString &meaning, const SeriesKey &key)
{
    auto *gauge = new Gauge(caption, meaning + u'\n' + tr("Double-click to plot it."));
    gauge->installEventFilter(this);
    m_keys.emplace(gauge, key);
    return gauge;
}

bool Gauges::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonDblClick)
        emit plotWanted(m_keys.at(watched));
    return false;
}

void Gauges::setState(const RoombaState &state, Timestamp now)
{
    const SensorValues &sensors = state.sensors;
    const bool hasValues = sensors[PacketId::ChargingState] && sensors[PacketId::Voltage] && sensors[PacketId::Current]
        && sensors[PacketId::Temperature];
    for (Gauge *gauge : findChildren<Gauge *>()) {
        gauge->setStale(!state.isFresh(PacketId::Voltage, now));
        if (!hasValues)
            gauge->setAbsent(u"–"_s);
    }
    if (!hasValues)
        return;
    showCharge(state);
    const double volts = *sensors[PacketId::Voltage] / 1000.0;
    m_voltage->setValue(formatValue(volts, 2, u"V"_s), (volts - 13) / 5.5);
    const double amperes = *sensors[PacketId::Current] / 1000.0;
    m_current->setValue(formatValue(amperes, 2, u"A"_s), std::abs(amperes) / 2,
                        amperes > 0 ? Role::Good : Role::Accent);
    const int celsius = *sensors[PacketId::Temperature];
    m_temperature->setValue(formatValue(celsius, 0, u"°C"_s), celsius / 60.0);
}

void Gauges::showCharge(const RoombaState &state)
{
    if (const std::optional<double> share = state.sensors.batteryShare())
        m_battery->setValue(formatValue(*share * 100, 0, u"%"_s), share,
                            *share < lowBatteryShare ? Role::Warning : Role::Good);
    else
        m_battery->setAbsent(tr("unknown"));
    if (const std::optional<Duration> left = state.timeLeft()) {
        const int minutes = int(toSeconds(*left) / 60);
        m_timeLeft->setValue(minutes < 100 ? tr("%1 min").arg(minutes)
                                           : tr("%1 h").arg(formatValue(minutes / 60.0, 1)));
    } else {
        m_timeLeft->setAbsent(u"–"_s);
    }
    const auto charging = ChargingState(*state.sensors[PacketId::ChargingState]);
    m_charging->setValue(titleOf(charging), {}, charging == ChargingState::Fault ? Role::Fault : Role::Accent);
}

} // namespace binnacle::roomba
