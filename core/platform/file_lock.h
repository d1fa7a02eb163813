#pragma once

#include "core/base/result.h"

#include <functional>

namespace binnacle {

/// Runs `update` while no other Binnacle updates the file at `path`, after making its folder. It may wait for seconds.
Result<> withFileLock(const QString &path, const std::function<Result<>()> &update);

} // namespace binnacle
