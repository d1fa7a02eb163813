#pragma once

#include "core/flight/health/health_follower.h"
#include "core/series/derived_field.h"
#include "core/series/series_chooser.h"

namespace binnacle::onboard {

/// Takes each derived status record for a report, and the voltage and the load from the flight quantities.
class OnboardHealthFeed final : public HealthFeed {
public:
    OnboardHealthFeed(HealthFollower &follower, const DerivedTopic &quantities);

    [[nodiscard]] bool wants(std::string_view topic) const override;
    void addRecord(const Record &record) override;
    void finish() override;

private:
    HealthFollower &m_follower;
    SeriesChooser m_voltage;
    SeriesChooser m_load;
};

} // namespace binnacle::onboard
