#include "widgets/panels/plots/measurement_table.h"

#include "core/base/text.h"
#include "core/series/statistics.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/painting.h"
#include "widgets/common/tree_widget.h"

#include <QHeaderView>
#include <QLabel>
#include <QToolButton>

namespace binnacle {

namespace {

TreeRow measurementRow(const Trace &trace, const TimeRange &cursors, std::size_t place)
{
    const QString label = trace.unit.unit.isEmpty() ? trace.label : u"%1 (%2)"_s.arg(trace.label, trace.unit.unit);
    TreeRow row{.key = QString::number(place), .cells = {label}, .toolTip = label};
    const auto add = [&](std::optional<double> raw) {
        const double value = raw.value_or(qQNaN()) * trace.unit.scale;
        row.numbers[int(row.cells.size())] = value;
        row.cells << (!std::isfinite(value)  ? u"–"_s
                          : trace.hasLanes() ? trace.nameOf(value)
                                             : formatDigits(value, isCoordinate(trace.unit) ? 9 : 4));
    };
    const std::optional<double> first = valueOf(trace, cursors.from);
    const std::optional<double> second = valueOf(trace, cursors.to);
    add(first);
    add(second);
    const TimeRange own = cursors.shifted(-trace.timeOffset);
    if (const auto found =
            trace.series && !trace.hasLanes() ? RangeStatistics::of(*trace.series, own.from, own.to) : std::nullopt) {
        add(first && second ? std::optional(*second - *first) : std::nullopt);
        // The value at A is that of a sample before it, and must not lie outside Min and Max.
        const double held = first && std::isfinite(*first) ? *first : found->mean;
        for (const double figure :
             {std::min(found->lowest, held), std::max(found->highest, held), found->mean, found->standardDeviation})
            add(figure);
    }
    return row;
}

} // namespace

MeasurementTable::MeasurementTable()
    : m_times(makeLabel())
    , m_table(new TreeWidget(
          tr("Measurements"),
          {tr("Line"), u"A"_s, u"B"_s, u"B − A"_s, tr("Min"), tr("Max"), tr("Mean"), tr("Deviation")}, {}))
{
    m_times->setAccessibleName(tr("Cursors"));
    m_times->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_table->setRootIsDecorated(false);
    m_table->setTextElideMode(Qt::ElideLeft);
    m_table->setSortingEnabled(false);
    // Only the names may be cut, because a number would lose its sign.
    m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->header()->setMinimumSectionSize(m_table->fontMetrics().horizontalAdvance(u"00000"_s));
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_table->rows().alignRight({1, 2, 3, 4, 5, 6, 7});
    QToolButton *close = makeIconButton(u"close"_s, tr("Remove the cursors"), tr("Remove the cursors"));
    connect(close, &QToolButton::clicked, this, &MeasurementTable::closeRequested);
    auto *heading = makeRow({{m_times, 1}, close}, {.margins = QMargins(8, 0, 2, 0)});
    setLayout(makeColumn({heading, {m_table, 1}}, edgeToEdge));
}

void MeasurementTable::showMeasurements(const std::vector<Trace> &traces, const TimeRange &cursors, Timestamp origin)
{
    m_times->setText(u"A %1     B %2     B − A %3"_s.arg(formatClock(cursors.from - origin, true),
                                                         formatClock(cursors.to - origin, true),
                                                         formatValue(toSeconds(cursors.length()), 3, u"s"_s)));
    std::vector<Subject> subjects;
    for (const Trace &trace : traces) {
        const TimeRange own = cursors.shifted(-trace.timeOffset);
        subjects.push_back({trace.label, trace.series, trace.series ? trace.series->revision() : 0,
                            trace.series ? trace.series->countUpTo(own.to) : 0, trace.unit, own, trace.hasLanes()});
    }
    if (std::exchange(m_subjects, subjects) == subjects)
        return;
    // A live series grows meanwhile, so it is measured here. A whole log's may be far longer, and never changes.
    std::vector<TreeRow> rows(traces.size());
    for (std::size_t i = 0; i < traces.size(); ++i) {
        if (!traces[i].logEnd || !traces[i].absence.isEmpty())
            rows[i] = measurementRow(traces[i], cursors, i);
    }
    m_job.start(
        [rows, traces, cursors](const JobControl &control) {
            std::vector<TreeRow> all = rows;
            for (std::size_t i = 0; i < all.size() && !control.stop.stop_requested(); ++i) {
                if (all[i].cells.isEmpty())
                    all[i] = measurementRow(traces[i], cursors, i);
            }
            return all;
        },
        [this](std::vector<TreeRow> all) { showRows(std::move(all)); });
}

void MeasurementTable::showRows(std::vector<TreeRow> rows)
{
    const int rowCount = int(rows.size());
    m_table->setRows(std::move(rows));
    const auto heightFor = [this](int count) {
        return m_table->header()->sizeHint().height() + 4 + count * m_table->sizeHintForRow(0);
    };
    m_table->setMinimumHeight(heightFor(std::min(rowCount, 2)));
    setMaximumHeight(layout()->itemAt(0)->sizeHint().height() + heightFor(rowCount));
}

} // namespace binnacle
