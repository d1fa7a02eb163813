#pragma once

#include <functional>
#include <stop_token>

namespace binnacle {

/// Lets long work learn that it has been cancelled, and report how far it has got.
struct JobControl {
    std::stop_token stop;
    /// It takes a share from 0 to 1.
    std::function<void(double)> onProgress;
};

} // namespace binnacle
