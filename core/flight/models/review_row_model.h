#pragma once

#include "core/flight/review/review_row.h"
#include "core/models/table_model.h"

#include <QDir>

namespace binnacle {

/// Lists the logs of a folder, each with the result of its review. `PayloadRole` is a log's path.
class ReviewRowModel final : public TableModel<ReviewRow> {
    Q_OBJECT

public:
    enum Column { LogColumn, ResultColumn, DateColumn, VehicleColumn, FlightTimeColumn, TroubleColumn };

    explicit ReviewRowModel(const QString &folder, QObject *parent = nullptr);

    void add(const ReviewRow &row) { append(&row, &row + 1); }

private:
    [[nodiscard]] QVariant cellData(const ReviewRow &row, int column, int role) const override;
    [[nodiscard]] QString textOf(const ReviewRow &row, int column) const;

    QDir m_folder;
};

} // namespace binnacle
