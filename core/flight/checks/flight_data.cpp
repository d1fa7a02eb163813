#include "core/flight/checks/flight_data.h"

namespace binnacle {

const std::shared_ptr<const Series> &FlightData::shared(QuantityId id) const
{
    static const auto none = std::make_shared<const Series>();
    const auto found = series.find(id);
    return found == series.end() ? none : found->second;
}

Quantity FlightData::firstOf(std::initializer_list<Quantity> choices) const
{
    return *std::find_if(choices.begin(), choices.end() - 1, [this](Quantity each) { return series.contains(each); });
}

Quantity FlightData::height() const
{
    return firstOf({Quantity::Altitude, Quantity::AltitudeBarometer, Quantity::AltitudeMsl});
}

std::optional<std::pair<double, const char *>>
FlightData::positiveParameter(std::initializer_list<const char *> names) const
{
    for (const char *each : names) {
        if (const std::optional<double> value = parameters.valueOf(each); value > 0)
            return std::pair(*value, each);
    }
    return std::nullopt;
}

QString FlightData::modeNameAt(Timestamp time) const
{
    const std::optional<double> mode = (*this)[Quantity::Mode].valueAt(time);
    return mode >= 0 && mode <= 0xFFFF'FFFF ? firmware.modeName(std::uint32_t(*mode)) : QString();
}

} // namespace binnacle
