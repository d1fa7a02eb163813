#pragma once

#include "core/log/index/log_overview.h"
#include "core/log/source/log.h"

#include <map>
#include <stop_token>

namespace binnacle {

/// Holds what a log holds, after every frame of it has been checked.
struct LogSurvey {
    static constexpr qsizetype noteLimit = 100;

    static LogSurvey of(const std::shared_ptr<const Log> &log, const std::stop_token &stop = {});
    static LogSurvey byPlaying(const std::shared_ptr<const Log> &log, const std::stop_token &stop = {});
    /// This also takes an MCAP file that is no recording, and counts its messages.
    static Result<LogSurvey> ofFile(const QString &path, const FamilyList &families, const LogOptions &options);

    [[nodiscard]] std::uint64_t recordCount() const;
    /// Counts a block's skipped bytes, remarks and times.
    void addBlock(const LogBlock &block);
    void addRemarks(const std::vector<Remark> &remarks);

    LogFacts facts;
    std::map<std::string, std::uint64_t> countsByTopic;
    std::optional<TimeRange> span;
    /// These two are the sums of `LogBlock`'s.
    std::uint64_t skippedBytes = 0;
    std::uint64_t undamagedBytes = 0;
    QStringList addresses;
    /// The notes cover damage, clock faults, bookmarks and what could not be decoded.
    QStringList notes;
};

} // namespace binnacle
