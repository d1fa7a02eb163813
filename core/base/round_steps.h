#pragma once

#include "core/base/time.h"

namespace binnacle {

/// Returns the smallest of 1, 2, 5, 10, 20 ... (or 0.1, 0.2 ...) that is at least `step`: for ticks and scale bars.
double roundStep(double step);
/// Returns the shortest of the usual clock steps (… 1 s, 2 s, 5 s, 10 s, 15 s, 30 s, 1 min …) that is at least `step`.
Duration roundTimeStep(Duration step);

} // namespace binnacle
