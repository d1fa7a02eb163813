#pragma once

#include "core/base/job_control.h"
#include "core/log/source/log.h"

#include <stop_token>

namespace binnacle {

/// `Frames` is the `FrameFormat` of the family list.
enum class ExportFormat { Csv, JsonLines, Frames, Mcap, Jpeg };

/// Returns the names that `--format` takes, in the order of `ExportFormat`.
QStringList exportFormatNames(const FamilyList &families);

struct ExportRequest {
    [[nodiscard]] bool makesFolder() const
    {
        return format == ExportFormat::Csv ? topics.size() != 1 : format == ExportFormat::Jpeg && !path.isEmpty();
    }

    ExportFormat format = ExportFormat::Csv;
    /// An empty set means all topics.
    TopicNames topics;
    /// The range counts from the log's start, and includes both ends.
    Duration from{};
    std::optional<Duration> to;
    /// An empty path means standard output. What is there is replaced, so ask first.
    QString path;
    /// CSV then has a second column, with the seconds from the log's start.
    bool addsSeconds = false;
};

struct ExportReport {
    /// Records, frames or pictures.
    std::uint64_t count = 0;
    /// This is what the user should know of the result.
    QStringList notes;
};

/// Runs in constant memory. One that fails, finds nothing or is stopped leaves no file.
Result<ExportReport> exportLog(const std::shared_ptr<const Log> &log, const ExportRequest &request,
                               const JobControl &control = {});

} // namespace binnacle
