#include "core/flight/review/reviewed_health.h"

#include "core/base/parallel.h"
#include "core/flight/report/review_wording.h"

namespace binnacle {

Result<HealthReport> reviewedHealthOf(const std::shared_ptr<const Log> &log, const JobControl &control)
{
    Result<HealthReport> report;
    Result<LogReview> review;
    runTogether([&] { report = HealthReport::of(log, control.stop, control.onProgress); },
                [&] { review = LogReview::of(log, {control.stop}); });
    if (report && review && review->countOf(Finding::Severity::Fault) > 0)
        report->reviewFault = worstVehicleOf(*review).findings.front().summary;
    return report;
}

} // namespace binnacle
