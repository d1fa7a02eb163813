#pragma once

#include "core/flight/review/vehicle_review.h"

/// These functions draw the report's pictures as SVG, which needs neither a display nor fonts, and prints sharply.
namespace binnacle {

QString evidenceAsSvg(const Evidence &evidence, const TimeRange &shown, const TimeRange &marked, Timestamp logStart);
/// The findings are marked with their numbers in the report. The text is empty if there is no track.
QString trackAsSvg(const VehicleReview &review);

} // namespace binnacle
