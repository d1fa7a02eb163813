#include "widgets/panels/events/events_panel.h"

#include "core/base/text.h"
#include "widgets/common/tree_view.h"

#include <QBoxLayout>

namespace binnacle {

EventsPanel::EventsPanel()
    : m_list(new TreeView(tr("Events"), {tr("Time"), tr("Kind"), tr("Event")},
                          tr("Mode changes, faults and the robot's own messages appear here.")))
{
    setRefreshInterval(200ms);
    m_list->setRootIsDecorated(false);
    m_list->setColumnWidths({8, 7, 0});
    connect(m_list, &TreeView::activated, this, [this](const QModelIndex &index) {
        emit seekRequested(fromUnixMicroseconds(index.data(TreeModel::PayloadRole).toLongLong()));
    });
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_list);
}

void EventsPanel::refresh()
{
    constexpr std::size_t rowLimit = 1000;
    const std::deque<Event> &events = session()->events();
    const std::size_t count = std::ranges::upper_bound(events, session()->now(), {}, &Event::time) - events.begin();
    if (const std::pair state(count, count == 0 ? Timestamp() : events[count - 1].time);
        state == std::exchange(m_shown, state))
        return;

    using enum TreeRow::Tone;
    const std::array<std::pair<QString, TreeRow::Tone>, 3> looks{
        {{{}, Normal}, {tr("Warning"), Warning}, {tr("Fault"), Fault}}};
    std::vector<TreeRow> rows;
    if (count > rowLimit)
        rows.push_back({.key = u"more"_s,
                        .cells = {{}, {}, tr("%1 earlier events: go back in time to see them").arg(count - rowLimit)},
                        .tone = Muted,
                        .payload = qint64(toUnixMicroseconds(events[count - rowLimit].time))});
    for (std::size_t i = count - std::min(count, rowLimit); i < count; ++i) {
        const Event &event = events[i];
        const auto &[kind, tone] = looks[std::size_t(event.severity)];
        const QString text = event.speaker.empty() ? event.text() : u"“%1”"_s.arg(event.text());
        rows.push_back(
            {.key = QString::number(i),
             .cells = {formatClock(event.time - session()->startTime()), kind, text},
             .toolTip = (event.speaker.empty() ? QString() : tr("Said by %1.").arg(toQString(event.speaker)) + u' ')
                 + tr("Double-click to go there."),
             .tone = tone,
             .payload = qint64(toUnixMicroseconds(event.time))});
    }
    m_list->setRows(std::move(rows), true);
}

} // namespace binnacle
