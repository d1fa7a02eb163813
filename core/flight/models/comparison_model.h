#pragma once

#include "core/flight/review/log_review.h"
#include "core/models/tree_model.h"

namespace binnacle {

struct ComparedLog {
    bool operator==(const ComparedLog &) const = default;

    QString name;
    /// This is null while the review runs, and after an error.
    std::shared_ptr<const LogReview> review;
    QString error;
};

/// Sets logs side by side, a column for each: their summaries, their findings, and the parameters in which they differ.
/// A log with several vehicles shows the one that fared worst.
class ComparisonModel final : public TreeModel {
    Q_OBJECT

public:
    ComparisonModel(const std::vector<ComparedLog> &logs, QObject *parent);
};

enum class Alignment { Start, Arming, TakeOff, Clock };

/// Returns for each log how long after the timeline's start it must begin, so that they all meet at that moment.
Result<QMap<QString, Duration>> delaysFor(Alignment alignment, const std::vector<ComparedLog> &logs);

} // namespace binnacle
