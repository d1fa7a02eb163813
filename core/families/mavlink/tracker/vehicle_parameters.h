#pragma once

#include "core/families/mavlink/tracker/component.h"

namespace binnacle::mavlink {

/// Adds a PARAM_VALUE's payload to its sender's parameters.
void applyParameterValue(Component &component, ByteView payload, Timestamp time);

} // namespace binnacle::mavlink
