#pragma once

#include "core/flight/checks/flight_data.h"

/// These functions compare attitudes by where "down" is, so that neither the yaw nor a wrap at 180° matters.
namespace binnacle::checks {

/// Returns how far the vehicle was from upright, in degrees.
std::shared_ptr<const Series> tiltOf(const FlightData &data);
/// Returns how far the attitude was from the nearest of its recent targets, in degrees. So neither the controller's lag
/// nor a slow stream counts as an error.
std::shared_ptr<const Series> attitudeErrorOf(const FlightData &data);

} // namespace binnacle::checks
