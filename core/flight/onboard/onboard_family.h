#pragma once

#include "core/flight/flight_family.h"
#include "core/flight/quantities.h"

namespace binnacle::onboard {

/// This is a family whose logs make their own `OnboardTracker`.
class OnboardFamily final : public FlightFamily {
public:
    using FlightFamily::FlightFamily;

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const override;
    [[nodiscard]] FieldUnit unitOf(const Tracker &tracker, std::string_view topic,
                                   std::string_view field) const override;
};

/// Adds the rows that every onboard format takes from its tracker's derived status record.
DerivedTopic onboardFlightTopic(std::vector<QuantityRow> table);

} // namespace binnacle::onboard
