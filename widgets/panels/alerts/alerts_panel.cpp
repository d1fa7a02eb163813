#include "widgets/panels/alerts/alerts_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_widget.h"
#include "widgets/common/typed_number.h"
#include "widgets/panels/alerts/limit_dialog.h"

#include <QDateTime>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

#include <ranges>

namespace binnacle {

AlertsPanel::AlertsPanel(Station &station)
    : m_station(station)
    , m_alerts(
          new TreeWidget(tr("Alerts"), {tr("Time"), tr("Device"), tr("Alert")},
                         tr("No alerts. A lost link, a low battery, a failing sensor, a safety trip or a full disk "
                            "would appear here.")))
    , m_limits(new TreeWidget(tr("Limits"), {tr("Your limits"), tr("Below"), tr("Above")},
                              tr("Drag a field here, or add a limit, to be told when it is passed.")))
    , m_removeButton(makeButton(tr("Remove"), tr("Remove the chosen limit")))
{
    setAcceptDrops(true);
    m_alerts->setRootIsDecorated(false);
    m_alerts->setColumnWidths({9, 9, 0});
    m_limits->setRootIsDecorated(false);
    m_limits->setColumnWidths({0, 8, 8});
    m_limits->setAcceptDrops(false);
    QPushButton *add = makeButton(tr("Add limit…"), tr("Raise an alert when a field leaves a range"));
    QPushButton *clear = makeButton(tr("Clear alerts"), tr("Empty the list of alerts"));
    auto *buttons = makeRow({add, m_removeButton, stretchItem, clear}, {.margins = QMargins(6, 4, 6, 4), .spacing = 6});
    setLayout(makeColumn({{m_alerts, 3}, {m_limits, 1}, buttons}, edgeToEdge));

    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(100ms);
    connect(&m_refreshTimer, &QTimer::timeout, this, &AlertsPanel::refresh);
    connect(&station.alerts(), &Alerts::changed, this, [this] {
        if (!m_refreshTimer.isActive())
            m_refreshTimer.start();
    });
    connect(&station.limits(), &FieldLimits::changed, this, &AlertsPanel::showLimits);
    connect(m_alerts, &TreeWidget::activated, this,
            [this](const QModelIndex &index) { goTo(fromUnixMicroseconds(index.data(PayloadRole).toLongLong())); });
    connect(m_limits, &TreeWidget::activated, this, [this] { editLimit(chosenLimit()); });
    connect(m_limits->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) { m_removeButton->setEnabled(index.isValid()); });
    connect(add, &QPushButton::clicked, this, [this] { editLimit({}); });
    connect(clear, &QPushButton::clicked, &station.alerts(), &Alerts::clear);
    connect(m_removeButton, &QPushButton::clicked, this, [this] {
        if (const std::optional<FieldReference> field = chosenLimit())
            m_station.limits().set({*field});
    });
    showLimits();
}

void AlertsPanel::refresh()
{
    const std::deque<Alert> &alerts = m_station.alerts().all();
    std::vector<TreeRow> rows;
    for (const Alert &alert : alerts | std::views::reverse) {
        const qint64 microseconds = toUnixMicroseconds(alert.time);
        rows.push_back({.key = alert.device + u'\n' + alert.text,
                        .cells = {QDateTime::fromMSecsSinceEpoch(microseconds / 1000).toString(u"HH:mm:ss"),
                                  printable(alert.device), printable(alert.countedText())},
                        .toolTip = printable(alert.text) + u'\n' + tr("Double-click to go there."),
                        .payload = microseconds,
                        .numbers = {{0, double(microseconds)}}});
    }
    if (const int droppedCount = m_station.alerts().droppedCount(); droppedCount > 0)
        rows.push_back({.key = u"dropped"_s,
                        .cells = {{},
                                  {},
                                  tr("%1 earlier alerts are only on the timeline", nullptr, pluralCount(droppedCount))
                                      .arg(droppedCount)},
                        .tone = Tone::Muted,
                        .payload = qint64(toUnixMicroseconds(alerts.front().time))});
    m_alerts->setRows(std::move(rows));
    if (isOnScreen())
        m_station.alerts().markSeen();
}

void AlertsPanel::showLimits()
{
    std::vector<TreeRow> rows;
    for (const FieldLimit &limit : m_station.limits().all()) {
        rows.push_back({.key = QString::fromUtf8(limit.field.toLine()),
                        .cells = {printable(limit.field.device + u' ' + limit.field.label()),
                                  formatForTyping(limit.lowest), formatForTyping(limit.highest)},
                        .toolTip = tr("Double-click to change it."),
                        .payload = limit.field.toJson(),
                        .numbers = {{1, limit.lowest.value_or(qQNaN())}, {2, limit.highest.value_or(qQNaN())}}});
    }
    m_limits->setRows(std::move(rows));
    m_removeButton->setEnabled(m_limits->currentIndex().isValid());
}

void AlertsPanel::goTo(Timestamp time)
{
    const std::shared_ptr<Replay> recorded = m_station.recording().replay();
    if (!recorded || time < recorded->span().from) {
        emit noticeRaised(Event::Severity::Warning,
                          tr("That was before this recording began. Look for it in Recordings."));
        return;
    }
    m_station.returnToLive();
    m_station.seek(time);
}

std::optional<FieldReference> AlertsPanel::chosenLimit() const
{
    const QModelIndex index = m_limits->currentIndex();
    return index.isValid() ? std::optional(FieldReference::fromJson(index.data(PayloadRole).toJsonObject()))
                           : std::nullopt;
}

void AlertsPanel::editLimit(const std::optional<FieldReference> &field)
{
    (new LimitDialog(m_station, field, this))->show();
}

void AlertsPanel::showEvent(QShowEvent *event)
{
    Panel::showEvent(event);
    m_refreshTimer.start();
}

void AlertsPanel::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(FieldReference::mimeType));
}

void AlertsPanel::dropEvent(QDropEvent *event)
{
    if (const auto fields = FieldReference::fromLines(event->mimeData()->data(FieldReference::mimeType));
        !fields.empty())
        editLimit(fields.front());
}

} // namespace binnacle
