#pragma once

#include "core/base/background_job.h"
#include "core/log/index/log_overview.h"
#include "widgets/common/trace.h"

#include <QWidget>

class QLabel;

namespace binnacle {

class TreeWidget;
struct TreeRow;

/// Gives each trace's values at two cursors, their difference, and the statistics of the samples between them.
class MeasurementTable final : public QWidget {
    Q_OBJECT

public:
    MeasurementTable();

    /// The cursors are on the timeline's clock, which begins at `origin`.
    void showMeasurements(const std::vector<Trace> &traces, const TimeRange &cursors, Timestamp origin);

signals:
    void closeRequested();

private:
    /// Statistics read every sample between the cursors, so they are made again only when one of these changes.
    struct Subject {
        bool operator==(const Subject &) const = default;

        QString label;
        std::shared_ptr<const Series> series;
        std::uint64_t revision = 0;
        std::size_t sampleCount = 0;
        FieldUnit unit;
        TimeRange range;
        bool hasLanes = false;
    };

    void showRows(std::vector<TreeRow> rows);

    std::vector<Subject> m_subjects;
    QLabel *m_times;
    TreeWidget *m_table;
    BackgroundJob m_job;
};

} // namespace binnacle
