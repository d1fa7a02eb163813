#pragma once

#include "core/flight/airframe.h"
#include "core/flight/health/health_follower.h"
#include "core/flight/parameters/parameter_set.h"
#include "core/flight/vehicle_status.h"
#include "core/series/series_key.h"

namespace binnacle {

/// Names the series behind a vehicle's `VehicleStatus`. `Schema::resolve()` completes them.
struct StatusSeriesKeys {
    /// The masks are in the order of `SensorMasks::fieldNames`.
    std::array<SeriesKey, 6> masks;
    SeriesKey autopilot;
    SeriesKey voltage;
    SeriesKey load;
};

/// A tracker of vehicles also derives from this, so that the flight panels and reports serve it.
class FlightTracker {
public:
    virtual ~FlightTracker() = default;

    /// The vehicle to show first comes first.
    [[nodiscard]] virtual std::vector<Origin> vehicleOrigins() const = 0;
    [[nodiscard]] virtual QString vehicleName(const Origin &vehicle) const = 0;
    [[nodiscard]] virtual Firmware firmwareOf(const Origin &vehicle) const = 0;
    /// Returns a version like "4.5.7", or nothing if the vehicle has not said it in a record of its own.
    [[nodiscard]] virtual QString firmwareVersionOf(const Origin &vehicle) const = 0;
    [[nodiscard]] virtual Airframe airframeOf(const Origin &vehicle) const = 0;
    [[nodiscard]] virtual VehicleStatus statusOf(const Origin &vehicle) const = 0;
    [[nodiscard]] virtual StatusSeriesKeys statusSeriesOf(const Origin &vehicle) const = 0;
    [[nodiscard]] virtual ParameterSet parametersOf(const Origin &vehicle) const = 0;
    /// Returns whether the sensors' states are worked out from other records, rather than reported.
    [[nodiscard]] virtual bool infersSensors() const { return false; }
    /// `followers` outlives the feed.
    [[nodiscard]] virtual std::unique_ptr<HealthFeed> makeHealthFeed(HealthFollowers &followers) const = 0;

    bool operator==(const FlightTracker &) const = default;

protected:
    FlightTracker() = default;
    FlightTracker(const FlightTracker &) = default;
    FlightTracker &operator=(const FlightTracker &) = default;
};

} // namespace binnacle
