#pragma once

#include "core/flight/review/log_review.h"

namespace binnacle {

/// Returns the whole review for a terminal.
QString reviewAsText(const LogReview &review);

} // namespace binnacle
