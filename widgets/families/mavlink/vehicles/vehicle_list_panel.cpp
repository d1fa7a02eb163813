#include "widgets/families/mavlink/vehicles/vehicle_list_panel.h"

#include "core/base/text.h"
#include "core/families/mavlink/tracker/vehicle_readings.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/common/tree_widget.h"

namespace binnacle::mavlink {

namespace {

TreeRow vehicleRow(const MavlinkTracker &tracker, const Component &vehicle, Timestamp now)
{
    const VehicleStatus readings = readVehicleStatus(tracker, vehicle);
    const SensorMasks masks = vehicle.masks.value_or(SensorMasks());
    const auto valueOf = [](const std::optional<Sample> &sample) {
        return sample ? std::optional(sample->value) : std::nullopt;
    };
    const auto figure = [](std::optional<double> value, int decimals, const QString &unit) {
        return value ? formatValue(*value, decimals, unit) : u"–"_s;
    };
    QStringList faults;
    for (const int bit : masks.faultyBits(vehicle.autopilot()))
        faults << sensorName(bit);
    const bool isStale = now - vehicle.lastHeard > vehicle.timeout();
    QString state = vehicle.identity() ? vehicle.identity()->modeName() : u"–"_s;
    if (isStale)
        state = VehicleListPanel::tr("Silent for %1").arg(formatAge(now - vehicle.lastHeard));
    else if (vehicle.isArmed())
        state = VehicleListPanel::tr("%1, armed").arg(state);
    const QString sensors = masks.isEmpty() ? VehicleListPanel::tr("not reported")
        : faults.isEmpty()                  ? VehicleListPanel::tr("none")
                                            : faults.join(u", "_s);

    using enum Tone;
    return {.key = toQString(vehicle.id.origin().label()),
            .cells = {vehicle.name(), state, sensors, figure(valueOf(readings.voltageV), 1, u"V"_s),
                      figure(valueOf(readings.remainingPercent), 0, u"%"_s),
                      figure(valueOf(readings.loadPercent), 0, u"%"_s), figure(vehicle.loss.lostPercent(), 0, u"%"_s)},
            .toolTip = VehicleListPanel::tr("GPS: %1. Altitude: %2. Click to show this vehicle in the other panels.")
                           .arg(readings.gps ? readings.gps->text : u"–"_s,
                                readings.altitude ? readings.altitude->text : u"–"_s),
            .tone = isStale         ? Muted
                : faults.isEmpty()  ? Normal
                : vehicle.isArmed() ? Fault
                                    : Warning,
            .payload = QVariant::fromValue(vehicle.id.origin()),
            .numbers = {{0, vehicle.id.system * 256 + vehicle.id.component},
                        {3, valueOf(readings.voltageV).value_or(qQNaN())},
                        {4, valueOf(readings.remainingPercent).value_or(qQNaN())},
                        {5, valueOf(readings.loadPercent).value_or(qQNaN())},
                        {6, vehicle.loss.lostPercent()}}};
}

} // namespace

VehicleListPanel::VehicleListPanel()
    : m_table(new TreeWidget(
        tr("Vehicles"),
        {tr("Vehicle"), tr("State"), tr("Faults"), tr("Battery"), tr("Remaining"), tr("Load"), tr("Lost")},
        tr("No vehicle has been heard yet.")))
{
    setRefreshInterval(250ms);
    m_table->setRootIsDecorated(false);
    m_table->setColumnWidths({11, 12, 0, 5, 4, 4, 4});
    m_table->rows().alignRight({3, 4, 5, 6});
    const auto chooseRow = [this](const QModelIndex &index) { choose(index.data(PayloadRole).value<Origin>()); };
    connect(m_table, &TreeWidget::clicked, this, chooseRow);
    connect(m_table, &TreeWidget::activated, this, chooseRow);
    setLayout(makeColumn({m_table}, {.margins = QMargins()}));
}

void VehicleListPanel::refresh()
{
    std::vector<TreeRow> rows;
    const auto &link = session()->tracker<MavlinkTracker>();
    for (const Component *each : link.vehicles())
        rows.push_back(vehicleRow(link, *each, session()->now()));
    m_table->setRows(std::move(rows));
}

} // namespace binnacle::mavlink
