#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

namespace binnacle {

struct StopStep {
    bool operator==(const StopStep &) const = default;

    Bytes bytes;
    /// This is the time that the robot needs before the next step.
    std::chrono::milliseconds pause{};
};

/// These are bytes that stop a robot without any answer from it. An empty sequence means that nothing has to be
/// stopped.
using StopSequence = std::vector<StopStep>;

} // namespace binnacle
