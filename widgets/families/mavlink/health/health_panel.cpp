#include "widgets/families/mavlink/health/health_panel.h"

#include "core/base/text.h"
#include "core/families/mavlink/health/health_text.h"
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
    : m_lanes(new HealthLanes(m_reader))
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
    m_vehicleId.reset();
    m_reader = {};
    m_listed.reset();
    m_changes->setRows({});
    m_count->clear();
}

void HealthPanel::refresh()
{
    refreshChooser();
    m_saveButton->setEnabled(session()->history().first != nullptr);
    if (const Component *component = vehicle()) {
        if (std::exchange(m_vehicleId, component->id) != component->id) {
            m_reader = {*session(), component->id};
            m_listed.reset();
        }
        if (m_reader.update())
            m_listed.reset();
        listChanges(*component);
    }
    m_lanes->setTimes(session()->startTime(), session()->now());
}

void HealthPanel::listChanges(const Component &component)
{
    constexpr std::size_t rowLimit = 2000;
    const std::pair sizes(m_reader.history().changes().size(), session()->events().size());
    if (std::exchange(m_listed, sizes) == sizes)
        return;
    std::vector<TreeRow> rows;
    std::size_t count = 0;
    for (const HealthHistory::Change &change : m_reader.history().changes()) {
        if ((change.time == m_reader.history().firstTime() && !isFault(change.to)) || ++count > rowLimit)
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
                    saveInBackground(path, [log](const JobControl &control) -> Result<Bytes> {
                        const Result<HealthReport> report = HealthReport::of(log, control.stop);
                        if (control.stop.stop_requested())
                            return fail(tr("Cancelled"));
                        return report.map(
                            [](const HealthReport &made) { return toBytes(viewOf(healthAsHtml(made).toUtf8())); });
                    });
                });
}

} // namespace binnacle::mavlink
