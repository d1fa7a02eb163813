#include "widgets/families/mavlink/health/health_panel.h"

#include "core/base/text.h"
#include "core/families/mavlink/health/health_text.h"
#include "core/platform/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/tree_view.h"
#include "widgets/families/mavlink/health/health_lanes.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace binnacle::mavlink {

HealthPanel::HealthPanel()
    : m_lanes(new HealthLanes(m_history))
    , m_changes(new TreeView(tr("Health changes"), {tr("Time"), tr("Change, and what was said")},
                             tr("No sensor has changed its state.")))
    , m_count(makeCaption())
    , m_saveButton(makeButton(tr("Save report…"),
                              tr("Save this flight's faults, lowest voltage, peak load and link loss as one web page")))
{
    setRefreshInterval(200ms);
    m_changes->setRootIsDecorated(false);
    m_changes->setColumnWidths({5, 0});
    const auto seekToRow = [this](const QModelIndex &index) {
        emit seekRequested(fromUnixMicroseconds(index.data(TreeModel::PayloadRole).toLongLong()));
    };
    connect(m_changes, &TreeView::clicked, this, seekToRow);
    connect(m_changes, &TreeView::activated, this, seekToRow);
    connect(m_lanes, &HealthLanes::clicked, this, &Panel::seekRequested);
    connect(m_saveButton, &QPushButton::clicked, this, &HealthPanel::saveReport);

    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setWidget(m_lanes);
    auto *side = new QWidget;
    auto *sideLayout = new QVBoxLayout(side);
    sideLayout->setContentsMargins({});
    sideLayout->setSpacing(0);
    auto *row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(6);
    m_count->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->addWidget(chooser());
    row->addWidget(m_count, 1);
    row->addWidget(m_saveButton);
    sideLayout->addWidget(m_changes, 1);
    sideLayout->addLayout(row);

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    splitter->addWidget(scroller);
    splitter->addWidget(side);
    splitter->setSizes({5500, 4500});
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(splitter);
}

void HealthPanel::onSessionChanged()
{
    m_subject.reset();
    m_masks = {};
    m_history = {};
    m_listed.reset();
    m_changes->setRows({});
    m_count->clear();
}

void HealthPanel::refresh()
{
    refreshChooser();
    m_saveButton->setEnabled(session()->history().first != nullptr);
    if (const Component *component = vehicle()) {
        extendHistory(*component);
        listChanges(*component);
    }
    m_lanes->setTimes(session()->startTime(), session()->now());
}

void HealthPanel::extendHistory(const Component &component)
{
    const std::pair subject(component.id, component.autopilot());
    const bool isNewSubject = std::exchange(m_subject, subject) != subject;
    for (std::size_t i = 0; isNewSubject && i < m_masks.size(); ++i)
        m_masks[i] = statusSeries(SensorMasks::fieldNames[i]);
    const Series &times = *m_masks.front();
    // Its past may have been filled in, or dropped, since the last look.
    if (isNewSubject || times.size() < m_samplesRead || (!times.isEmpty() && times[0].time != m_history.firstTime())) {
        m_history = {};
        m_samplesRead = 0;
        m_listed.reset();
    }
    for (; m_samplesRead < times.size(); ++m_samplesRead) {
        const Timestamp time = times[m_samplesRead].time;
        std::array<double, 6> fields{};
        for (std::size_t i = 0; i < fields.size(); ++i)
            fields[i] = m_masks[i]->size() == times.size() ? (*m_masks[i])[m_samplesRead].value
                                                           : m_masks[i]->valueAt(time).value_or(0);
        m_history.add(time, SensorMasks::of(fields), component.autopilot());
    }
}

void HealthPanel::listChanges(const Component &component)
{
    constexpr std::size_t rowLimit = 2000;
    const std::pair sizes(m_history.changes().size(), session()->events().size());
    if (std::exchange(m_listed, sizes) == sizes)
        return;
    std::vector<TreeRow> rows;
    std::size_t count = 0;
    for (const HealthHistory::Change &change : m_history.changes()) {
        if ((change.time == m_history.firstTime() && !isFault(change.to)) || ++count > rowLimit)
            continue;
        const QStringList texts = textsNear(session()->events(), component.id.origin().label(), change.time);
        const QString what = sensorName(change.bit) + u": "_s + stateName(change.to, change.bit);
        using enum TreeRow::Tone;
        rows.push_back({.key = QString::number(count),
                        .cells = {formatClock(change.time - session()->startTime()),
                                  texts.isEmpty() ? what : u"%1 “%2”"_s.arg(what, texts.join(u"” “"_s))},
                        .toolTip = tr("Before: %1. Click to go there.").arg(stateName(change.from, change.bit)),
                        .tone = change.to == SensorState::Failing ? Fault
                            : change.to == SensorState::Missing   ? Warning
                                                                  : Normal,
                        .payload = qint64(toUnixMicroseconds(change.time))});
    }
    m_count->setText(count > rowLimit ? tr("The first %1 of %2").arg(rowLimit).arg(count)
                                      : tr("Changes: %1").arg(count));
    m_changes->setRows(std::move(rows), session()->isLive());
}

void HealthPanel::saveReport()
{
    askSaveFile(this, tr("Save the health report"), u"health.html"_s, tr("Web pages (*.html)"),
                [this, log = session()->history().first](const QString &path) {
                    m_reportThread = std::jthread([this, log, path](const std::stop_token &stop) {
                        const Result<HealthReport> report = HealthReport::of(log, stop);
                        if (stop.stop_requested())
                            return;
                        const auto save = [&path](const QString &html) {
                            return writeFile(path, viewOf(html.toUtf8()));
                        };
                        reportFailure(report.map(healthAsHtml).and_then(save).map([&] {
                            emit noticeRaised(Event::Severity::Info, tr("Saved %1").arg(path));
                        }));
                    });
                });
}

} // namespace binnacle::mavlink
