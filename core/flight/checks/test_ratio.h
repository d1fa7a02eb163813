#pragma once

#include "core/flight/checks/check.h"

namespace binnacle::checks {

/// Judges one of the estimator's test ratios. `measurement` is the sentence's object, as in "the compass". The finding
/// lacks its code and advice.
std::optional<Finding> judgeTestRatio(const Input &input, Quantity ratio, const QString &measurement);

} // namespace binnacle::checks
