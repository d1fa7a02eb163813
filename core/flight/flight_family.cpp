#include "core/flight/flight_family.h"

#include "core/base/text.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/quantities.h"

#include <cmath>

namespace binnacle {

namespace {

bool isKeyOf(const SeriesKey &key, Quantity quantity)
{
    const SeriesKey own = quantityKey(quantity);
    return key.topic == own.topic && key.field == own.field;
}

} // namespace

QString FlightFamily::valueName(const Tracker &tracker, const SeriesKey &key, double value) const
{
    const auto is = std::bind_front(isKeyOf, key);
    if (std::isnan(value) || value < 0 || value > 0xFFFF'FFFF)
        return {};
    using enum Quantity;
    if (std::ranges::any_of(std::array{Armed, Airborne, Failsafe, GpsJammed, RcLost, LinkLost}, is))
        return value == 0 ? Text::tr("no") : Text::tr("yes");
    if (is(GpsFix) || is(SecondGpsFix))
        return gpsFixName(int(std::min(value, 255.0)));
    if (!is(Quantity::Mode))
        return {};
    const auto &flight = dynamic_cast<const FlightTracker &>(tracker);
    const std::vector<Origin> vehicles = flight.vehicleOrigins();
    const auto vehicle = std::ranges::find(vehicles, key.origin, &Origin::label);
    return (vehicle == vehicles.end() ? Firmware() : flight.firmwareOf(*vehicle)).modeName(std::uint32_t(value));
}

ValueNames FlightFamily::valueNamesOf(const Tracker & /*tracker*/, const SeriesKey &key) const
{
    using enum Quantity;
    ValueNames found{.areFlags = std::ranges::any_of(std::array{SensorsPresent, SensorsEnabled, SensorsHealthy},
                                                     std::bind_front(isKeyOf, key))};
    for (int bit = 0; found.areFlags && bit < SensorMasks::namedBitCount; ++bit)
        found.names[1ULL << bit] = sensorName(bit);
    return found;
}

std::optional<Location> FlightFamily::locationIn(const Record &record) const
{
    const auto valueOf = [&](Quantity quantity) {
        const SeriesKey key = quantityKey(quantity);
        const Formula &best = info().derivedTopic.find(key.topic, key.field)->formulas.front();
        return best.topic == record.topic ? best.evaluate(record).value_or(std::nan("")) : std::nan("");
    };
    const double latitude = valueOf(Quantity::Latitude);
    if (!std::isfinite(latitude))
        return std::nullopt;
    const Location location{latitude, valueOf(Quantity::Longitude), valueOf(Quantity::AltitudeMsl)};
    return std::isfinite(location.longitudeDeg + location.altitudeM) ? std::optional(location) : std::nullopt;
}

} // namespace binnacle
