#include "widgets/panels/events/events_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/events/bookmark_actions.h"
#include "widgets/panels/events/event_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>

namespace binnacle {

EventsPanel::EventsPanel(Station &station)
    : m_station(station)
    , m_model(new EventModel(this))
    , m_view(new EventView(m_model))
    , m_filter(new QComboBox)
    , m_addButton(makeIconButton(u"bookmark"_s, tr("Add a note"), tr("Add a note at the playhead")))
{
    setRefreshInterval(200ms);
    connect(m_view, &TreeView::activated, this,
            [this](const QModelIndex &index) { emit seekRequested(index.data(TimeRole).value<Timestamp>()); });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EventsPanel::refreshButtons);

    describe(m_filter, tr("Severity"), tr("Which events to list"));
    // The items are in the order of `EventModel::Filter`.
    m_filter->addItems({tr("All"), tr("Warnings and faults"), tr("Faults"), tr("Notes")});
    connect(m_filter, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_model->setFilter(EventModel::Filter(index));
        refreshNow();
    });

    connect(m_addButton, &QToolButton::clicked, this, [this] { addNote(m_station, session()->sourceName(), this); });
    m_editButton =
        makeBookmarkButton(u"edit"_s, tr("Edit the note"), tr("Edit the chosen note (F2)"), Qt::Key_F2,
                           [this](const Bookmark &chosen) { editNote(*source()->bookmarkStore(), chosen, this); });
    m_removeButton =
        makeBookmarkButton(u"trash"_s, tr("Remove the note"), tr("Remove the chosen note (Delete)"), Qt::Key_Delete,
                           [this](const Bookmark &chosen) {
                               confirm(tr("Remove the note “%1”?").arg(printable(chosen.text)), tr("Remove"),
                                       [this, chosen] { source()->bookmarkStore()->change({.removed = chosen}); });
                           });

    auto *row = makeRow({{m_view->makeFilterField(tr("Find an event")), 1}, m_filter}, {.spacing = 4});
    for (QToolButton *button : {m_addButton, m_editButton, m_removeButton})
        row->addWidget(button);
    setLayout(makeColumn({row, m_view}, {.margins = QMargins(6, 2, 6, 4), .spacing = 4}));
}

QToolButton *EventsPanel::makeBookmarkButton(const QString &iconName, const QString &name, const QString &toolTip,
                                             Qt::Key key, const std::function<void(const Bookmark &)> &act)
{
    QToolButton *button = makeIconButton(iconName, name, toolTip);
    connect(button, &QToolButton::clicked, this, [this, act] {
        if (const std::optional<Bookmark> chosen = chosenBookmark())
            act(*chosen);
    });
    auto *shortcut = new QShortcut(key, m_view);
    shortcut->setContext(Qt::WidgetShortcut);
    connect(shortcut, &QShortcut::activated, button, &QToolButton::click);
    return button;
}

Replay *EventsPanel::source() const
{
    return session() ? m_station.timeline().sourceNamed(session()->sourceName()) : nullptr;
}

std::optional<Bookmark> EventsPanel::chosenBookmark() const
{
    const QModelIndexList chosen = m_view->selectionModel()->selectedRows();
    const Replay *log = source();
    if (chosen.size() != 1 || !chosen[0].data(PayloadRole).isValid() || !log || !log->bookmarkStore())
        return std::nullopt;
    const Bookmark bookmark{chosen[0].data(TimeRole).value<Timestamp>() - log->span().from,
                            chosen[0].data(PayloadRole).toString()};
    const bool isStored = std::ranges::count(log->bookmarkStore()->bookmarks(), bookmark) > 0;
    return isStored ? std::optional(bookmark) : std::nullopt;
}

void EventsPanel::refresh()
{
    std::vector<Event> bookmarks;
    if (const Replay *log = source()) {
        for (const Remark &remark : log->overview().remarks) {
            if (remark.kind == Remark::Kind::Bookmark)
                bookmarks.push_back(EventModel::bookmarkEvent(remark.time, remark.text));
        }
    }
    std::ranges::stable_sort(bookmarks, {}, &Event::time);
    m_model->follow(*session(), bookmarks);
    m_view->setPlayhead(session()->isLive() ? std::nullopt : std::optional(session()->now()));
    m_view->setEmptyText(m_filter->currentIndex() == 0
                             ? tr("Mode changes, faults and the robot's own messages appear here.")
                             : tr("There is nothing of this kind."));
    refreshButtons();
}

void EventsPanel::refreshButtons()
{
    m_addButton->setEnabled(session() && canAddBookmark(m_station, session()->sourceName()));
    const bool canChange = chosenBookmark().has_value();
    m_editButton->setEnabled(canChange);
    m_removeButton->setEnabled(canChange);
}

} // namespace binnacle
