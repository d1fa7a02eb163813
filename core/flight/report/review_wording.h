#pragma once

#include "core/flight/review/log_review.h"

/// These functions put a review into the words that the window, the terminal and the web page share.
namespace binnacle {

/// Returns the answer in a sentence or two.
QString verdictOf(const VehicleReview &review, Timestamp logStart);
/// The log must have a vehicle.
const VehicleReview &worstVehicleOf(const LogReview &review);
/// Returns the verdict of the vehicle that fared worst.
QString verdictOf(const LogReview &review);
/// Returns the severity of the worst finding that is more than advice.
std::optional<Finding::Severity> worstSeverityOf(const VehicleReview &review);

/// Returns whether there was a flight, most checks could be made, and none found more than advice.
bool isReassuring(const VehicleReview &review);

/// Returns text like "2025-01-27 17:46 UTC", or says that the date is unknown.
QString dateTextOf(const LogReview &review);
/// Returns text like "ArduCopter 4.5.7 · Multirotor".
QString vehicleTextOf(const FlightData &data);
/// The first row holds the headings.
QList<QStringList> flightTableOf(const VehicleReview &review, Timestamp logStart);
/// Returns text like "00:38 to 01:03, 3 times".
QString whenTextOf(const Finding &finding, Timestamp logStart);
/// Returns the severity's name, or says that the finding only followed from an impact.
QString labelOf(const Finding &finding);
QStringList checkedTitlesOf(const VehicleReview &review);
/// Returns each reason why checks could not be made, after the titles of those checks.
QStringList notCheckedTextsOf(const VehicleReview &review);

} // namespace binnacle
