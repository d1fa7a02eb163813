#include "core/flight/onboard/onboard_family.h"

#include "core/base/text.h"
#include "core/flight/onboard/onboard_tracker.h"

namespace binnacle::onboard {

Result<std::unique_ptr<Tracker>> OnboardFamily::makeTracker(const DeviceSettings & /*settings*/) const
{
    return misuse(Text::tr("%1 is read from files, so there is nothing to connect to").arg(info().title));
}

FieldUnit OnboardFamily::unitOf(const Tracker &tracker, std::string_view topic, std::string_view field) const
{
    const Topic *found = dynamic_cast<const OnboardTracker &>(tracker).contents().find(topic);
    const Column *column = found ? found->find(field) : nullptr;
    return column ? column->unit : FieldUnit();
}

DerivedTopic onboardFlightTopic(std::vector<QuantityRow> table)
{
    using enum Quantity;
    const auto add = [&table](Quantity quantity, std::string_view field) {
        table.push_back({quantity, {Formula::field(std::string(derived::status), std::string(field))}});
    };
    add(Armed, "armed");
    add(Airborne, "airborne");
    add(Mode, "mode");
    add(SensorsPresent, SensorMasks::fieldNames[0]);
    add(SensorsEnabled, SensorMasks::fieldNames[1]);
    add(SensorsHealthy, SensorMasks::fieldNames[2]);
    return flightTopic(std::move(table));
}

} // namespace binnacle::onboard
