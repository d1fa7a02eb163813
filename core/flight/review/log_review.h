#pragma once

#include "core/base/job_control.h"
#include "core/flight/review/vehicle_review.h"
#include "core/log/source/log.h"

namespace binnacle {

/// Holds the review of every vehicle in a log.
struct LogReview {
    /// Plays the log. Stopping it gives an error, because a verdict on part of a log could be a false "all is well".
    /// A log of at least `leastSplitBytes` is read in two parts at once. The second may keep other samples of a
    /// thinned quantity than one pass would.
    static Result<LogReview> of(const std::shared_ptr<const Log> &log, const JobControl &control = {},
                                std::uint64_t leastSplitBytes = 16 << 20);
    static Result<LogReview> ofFile(const QString &path, const FamilyList &families, const LogOptions &options,
                                    const JobControl &control = {});

    [[nodiscard]] int countOf(Finding::Severity severity) const;

    std::shared_ptr<const Log> log;
    QString path;
    LogFacts facts;
    TimeRange span;
    std::vector<VehicleReview> vehicles;
    /// The notes say what about the log itself limits the review.
    QStringList notes;
    /// A recording holds these itself. Those that were added later are in a file of their own.
    std::vector<Remark> bookmarks;
};

} // namespace binnacle
