#pragma once

#include "core/flight/checks/check.h"

namespace binnacle::checks {

/// Returns whether a multirotor had about its usual throttle just before this moment. Unlike its height, that does not
/// drift, and tells the air from a hill.
bool isHoveringAt(const Input &input, Timestamp time);

} // namespace binnacle::checks
