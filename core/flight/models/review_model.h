#pragma once

#include "core/flight/review/log_review.h"
#include "core/models/table_model.h"

namespace binnacle {

/// Represents one paragraph of a review.
struct ReviewItem {
    QString heading;
    QString text;
    Tone tone = Tone::Normal;
    /// A flight and a finding have a range.
    std::optional<TimeRange> range;
    const Finding *finding = nullptr;
};

/// Lists a vehicle's flights, its findings, and what was and was not checked, in the order in which they are read.
class ReviewModel final : public TableModel<ReviewItem> {
    Q_OBJECT

public:
    /// `Qt::DisplayRole` is an item's heading, and this is its text.
    static constexpr int textRole = PayloadRole;

    explicit ReviewModel(QObject *parent = nullptr);

    /// `vehicle` belongs to `review`. Both may be null.
    void setReview(std::shared_ptr<const LogReview> review, const VehicleReview *vehicle);

private:
    [[nodiscard]] QVariant cellData(const ReviewItem &item, int column, int role) const override;

    std::shared_ptr<const LogReview> m_review;
};

Tone toneOf(const Finding &finding);

} // namespace binnacle
