#pragma once

#include "core/base/job_control.h"
#include "core/flight/health/health_report.h"

namespace binnacle {

/// Draws up a log's health report, and has it point to the review if that finds a fault.
Result<HealthReport> reviewedHealthOf(const std::shared_ptr<const Log> &log, const JobControl &control = {});

} // namespace binnacle
