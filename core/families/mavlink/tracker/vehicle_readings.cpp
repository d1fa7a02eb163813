#include "core/families/mavlink/tracker/vehicle_readings.h"

#include "core/base/text.h"

#include <QLocale>

namespace binnacle::mavlink {

namespace {

using Reading = VehicleReadings::Reading;

std::optional<Reading> gpsOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    constexpr qsizetype threeDimensional = 3;
    const std::optional<Message> message = tracker.latest(vehicle, ids::gpsRawInt);
    if (!message)
        return std::nullopt;
    const QStringList names{Text::tr("No GPS"), Text::tr("No fix"), u"2D"_s, u"3D"_s, u"DGPS"_s, u"RTK float"_s,
                            u"RTK"_s,           Text::tr("Static"), u"PPP"_s};
    const auto fix = qsizetype(toBits(message->number("fix_type")) & 0xFF);
    const std::optional<double> satellites = message->validNumber("satellites_visible");
    const QString name = names.value(fix, QString::number(fix));
    return Reading{satellites && fix > 0 ? Text::tr("%1, %2 sats").arg(name).arg(*satellites) : name,
                   vehicle.find(ids::gpsRawInt)->time,
                   {},
                   fix < threeDimensional};
}

std::optional<Reading> altitudeOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    if (const std::optional<Message> position = tracker.latest(vehicle, ids::globalPositionInt))
        return Reading{QLocale().toString(position->number("relative_alt") / 1000, 'f', 1) + u" m"_s,
                       vehicle.find(ids::globalPositionInt)->time};
    if (const std::optional<Message> hud = tracker.latest(vehicle, ids::vfrHud))
        return Reading{Text::tr("%1 m MSL").arg(QLocale().toString(hud->number("alt"), 'f', 0)),
                       vehicle.find(ids::vfrHud)->time};
    return std::nullopt;
}

std::optional<Reading> radioOf(const MavlinkTracker &tracker, const Component &vehicle)
{
    for (const Component &component : tracker.components()) {
        const std::uint32_t id = component.find(ids::radioStatus) ? ids::radioStatus : ids::radio;
        const bool couldBeOurs =
            component.peer == vehicle.peer && (component.id.system == vehicle.id.system || !component.isVehicle());
        const std::optional<Message> message = couldBeOurs ? tracker.latest(component, id) : std::nullopt;
        // Its unit differs from radio to radio, so it is shown as a share of its range.
        if (const std::optional<double> strength = message ? message->validNumber("rssi") : std::nullopt)
            return Reading{u"%1/254"_s.arg(*strength), component.find(id)->time, *strength / 254};
    }
    return std::nullopt;
}

} // namespace

VehicleReadings VehicleReadings::of(const MavlinkTracker &tracker, const Component &vehicle)
{
    return {gpsOf(tracker, vehicle), altitudeOf(tracker, vehicle), radioOf(tracker, vehicle)};
}

} // namespace binnacle::mavlink
