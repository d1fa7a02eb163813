#include "widgets/panels/compare/compare_panel.h"

#include "core/base/text.h"
#include "core/flight/review/session_review.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_view.h"
#include "widgets/flight/vehicle_panel.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace binnacle {

ComparePanel::ComparePanel(Station &station)
    : m_station(station)
    , m_alignmentBox(new QComboBox)
    , m_status(makeHint())
    , m_layout(new QVBoxLayout(this))
{
    setRefreshInterval(200ms);
    describe(m_alignmentBox, tr("Align"),
             tr("The moment at which the logs meet on the timeline. Plots can also shift a log by dragging."));
    m_alignmentBox->addItems(
        {tr("Align by start"), tr("Align by arming"), tr("Align by take-off"), tr("Align by the clock")});
    m_alignmentBox->setPlaceholderText(tr("Shifted by hand"));
    m_status->setAccessibleName(tr("Alignment"));
    QPushButton *open = makeButton(tr("Add a log…"), tr("Open another log beside these"));
    connect(open, &QPushButton::clicked, this, [this] {
        askOpenFile(this, tr("Add a log"), tr("All files (*)"),
                    [this](const QString &path) { m_station.openLog(path); });
    });
    auto *row = makeRow({open, m_alignmentBox, stretchItem});
    m_layout->setContentsMargins(6, 0, 6, 4);
    m_layout->setSpacing(4);
    m_layout->addLayout(row);
    m_layout->addWidget(m_status);
    showLogs();
    connect(m_alignmentBox, &QComboBox::activated, this, &ComparePanel::align);
    connect(&station, &Station::shownSessionsChanged, this, &Panel::refreshIfVisible);
    connect(&station.timeline(), &Timeline::delaysChanged, this, &ComparePanel::showDelays);
}

void ComparePanel::refresh()
{
    std::vector<ComparedLog> logs;
    for (Session *each : m_station.shownSessions()) {
        if (each->sourceName().isEmpty() || !VehiclePanel::canShow(*each)
            || std::ranges::count(logs, each->sourceName(), &ComparedLog::name) > 0)
            continue;
        connect(each, &Session::updated, this, &Panel::refreshIfVisible, Qt::UniqueConnection);
        const SessionReview &review = SessionReview::of(*each);
        logs.push_back({each->sourceName(), review.review(), review.error()});
    }
    if (std::exchange(m_logs, logs) == logs)
        return;
    showLogs();
    if (m_station.timeline().isShifted())
        showDelays();
    else
        align();
}

void ComparePanel::showLogs()
{
    auto *model = new ComparisonModel(m_logs, nullptr);
    delete std::exchange(m_table, new TreeView(tr("Comparison"), model, {}));
    model->setParent(m_table);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_table->header()->setTextElideMode(Qt::ElideLeft);
    m_table->setIndentation(10);
    m_table->wrapStretchedColumns();
    m_table->expandAll();
    m_layout->addWidget(m_table, 1);
}

void ComparePanel::align()
{
    m_alignmentBox->setCurrentIndex(std::max(m_alignmentBox->currentIndex(), 0));
    const Result<QMap<QString, Duration>> delays = delaysFor(Alignment(m_alignmentBox->currentIndex()), m_logs);
    m_station.timeline().setDelays(delays.value_or(QMap<QString, Duration>()));
    showDelays();
    if (!delays)
        m_status->setText(printable(delays.error().message) + u' ' + tr("The logs are aligned by their starts."));
}

void ComparePanel::showDelays()
{
    if (m_station.timeline().isShifted())
        m_alignmentBox->setCurrentIndex(-1);
    QStringList sentences;
    for (const ComparedLog &log : m_logs) {
        if (const Duration delay = m_station.timeline().delayOf(log.name); delay > 0s)
            sentences << tr("%1 begins at %2 on the timeline.").arg(printable(log.name), formatClock(delay, true));
    }
    if (sentences.isEmpty())
        sentences << (m_logs.size() < 2 ? tr("Add a second log to compare it with this one.")
                                        : tr("The logs begin together."));
    m_status->setText(sentences.join(u' '));
}

} // namespace binnacle
