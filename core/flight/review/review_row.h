#pragma once

#include "core/flight/review/log_review.h"

namespace binnacle {

/// Holds one line about a log, for the table of a whole folder.
struct ReviewRow {
    /// The values rise with the attention that a log needs.
    enum class Status { NoFlight, NoFault, Unreadable, Warning, Fault };

    static ReviewRow of(const QString &path, const Result<LogReview> &review);

    [[nodiscard]] QString statusText() const;

    QString path;
    Status status = Status::Unreadable;
    QString date;
    QString vehicle;
    Duration flightTime{};
    /// These are the titles of the checks that found a fault or a warning, worst first.
    QStringList troubles;
    /// This is the verdict, or why the file could not be read.
    QString verdict;
};

} // namespace binnacle
