#include "core/models/event_model.h"

#include "core/base/text.h"

#include <ranges>

namespace binnacle {

namespace {

constexpr std::string_view bookmarkCode = "bookmark";

bool isBookmark(const Event &event)
{
    return event.code == bookmarkCode;
}

} // namespace

EventModel::EventModel(QObject *parent)
    : TableModel({tr("Time"), tr("Kind"), tr("Event")}, parent)
{
}

Event EventModel::bookmarkEvent(Timestamp time, const QString &text)
{
    return {time, Event::Severity::Info, std::string(bookmarkCode), "%1", {printable(text), text}};
}

void EventModel::follow(const Session &session, const std::vector<Event> &bookmarks)
{
    if (std::exchange(m_startTime, session.startTime()) != m_startTime)
        emitColumnChanged(TimeColumn);
    const std::deque<Event> &events = session.events();
    if (std::exchange(m_droppedCount, session.droppedEventCount()) != m_droppedCount && !events.empty())
        remove(0, int(std::ranges::lower_bound(rows(), events.front().time, {}, &Event::time) - rows().begin()));

    const std::size_t firstNew = std::clamp(m_readCount, m_droppedCount, m_droppedCount + events.size());
    m_readCount = m_droppedCount + events.size();
    std::vector<Event> latest;
    for (const Event &event : events | std::views::drop(firstNew - m_droppedCount)) {
        if (!passesFilter(event))
            continue;
        // While a log is being indexed, its bookmarks may lie ahead of its events.
        if (latest.empty() && !rows().empty() && isBookmark(rows().back()) && event.time < rows().back().time)
            insertByTime(event);
        else
            latest.push_back(event);
    }
    append(latest.begin(), latest.end());
    showBookmarks(bookmarks);
}

// Only the rows that differ are touched, so that the view keeps its place.
void EventModel::showBookmarks(const std::vector<Event> &bookmarks)
{
    if (bookmarks == m_bookmarks)
        return;
    const std::vector<Event> before = std::exchange(m_bookmarks, bookmarks);
    for (const Event &old : before) {
        if (std::ranges::count(bookmarks, old) > 0)
            continue;
        if (const int row = int(std::ranges::find(rows(), old) - rows().begin()); row < rowCount())
            remove(row, row + 1);
    }
    for (const Event &bookmark : bookmarks) {
        if (passesFilter(bookmark) && std::ranges::count(before, bookmark) == 0)
            insertByTime(bookmark);
    }
}

void EventModel::insertByTime(const Event &event)
{
    insert(int(std::ranges::upper_bound(rows(), event.time, {}, &Event::time) - rows().begin()), event);
}

bool EventModel::passesFilter(const Event &event) const
{
    switch (m_filter) {
    case Filter::WarningsAndFaults: return event.severity >= Event::Severity::Warning;
    case Filter::Faults: return event.severity == Event::Severity::Fault;
    case Filter::Bookmarks: return isBookmark(event);
    case Filter::All: break;
    }
    return true;
}

void EventModel::setFilter(Filter filter)
{
    m_filter = filter;
    clear();
}

void EventModel::clear()
{
    remove(0, rowCount());
    m_droppedCount = m_readCount = 0;
    m_bookmarks.clear();
}

QString EventModel::cellText(const Event &event, int column) const
{
    if (column == TimeColumn)
        return formatClock(event.time - m_startTime);
    if (column == TextColumn)
        return event.speaker ? u"“%1”"_s.arg(event.text()) : event.text();
    if (event.severity == Event::Severity::Info)
        return isBookmark(event) ? tr("Note") : QString();
    return event.severity == Event::Severity::Fault ? tr("Fault") : tr("Warning");
}

QVariant EventModel::cellData(const Event &event, int column, int role) const
{
    constexpr std::array tones{Tone::Normal, Tone::Warning, Tone::Fault};
    switch (role) {
    case Qt::DisplayRole: return cellText(event, column);
    case SortRole:
        if (column == TextColumn)
            return {};
        return column == TimeColumn ? qint64(toUnixMicroseconds(event.time)) : qint64(event.severity);
    case FilterRole: return QString(cellText(event, SeverityColumn) + u' ' + event.text());
    case ToneRole: return int(isBookmark(event) ? Tone::Good : tones[std::size_t(event.severity)]);
    case PayloadRole: return isBookmark(event) ? event.arguments.last() : QVariant();
    case TimeRole: return QVariant::fromValue(event.time);
    case PlainToolTipRole:
        return QString(
            (event.speaker.value_or("").empty() ? QString() : tr("Said by %1.").arg(toQString(*event.speaker)) + u' ')
            + tr("Double-click to go there."));
    default: return {};
    }
}

} // namespace binnacle
