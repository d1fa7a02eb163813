#pragma once

#include "core/flight/reading/quantity_reader.h"
#include "widgets/flight/attitude/attitude_indicator.h"
#include "widgets/flight/vehicle_panel.h"

namespace binnacle {

/// Shows a vehicle's attitude, speed and height at the playhead.
class AttitudePanel final : public VehiclePanel {
    Q_OBJECT

public:
    AttitudePanel();

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    [[nodiscard]] AttitudeIndicator::Reading readingOf(Quantity quantity) const;
    [[nodiscard]] QString noAttitudeReason() const;

    std::optional<Origin> m_vehicle;
    QuantityReader m_reader;
    AttitudeIndicator *m_indicator;
};

} // namespace binnacle
