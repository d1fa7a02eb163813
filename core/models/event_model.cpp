#include "core/models/event_model.h"

#include "core/base/text.h"

namespace binnacle {

EventModel::EventModel(QObject *parent)
    : TableModel({tr("Time"), tr("Kind"), tr("Event")}, parent)
{
}

void EventModel::follow(const Session &session)
{
    const std::size_t newlyDropped =
        session.droppedEventCount() - std::exchange(m_droppedCount, session.droppedEventCount());
    remove(0, int(std::min(newlyDropped, rows().size())));
    if (std::exchange(m_startTime, session.startTime()) != m_startTime)
        emitColumnChanged(TimeColumn);
    const std::deque<Event> &events = session.events();
    const auto end = std::ranges::upper_bound(events, session.now(), {}, &Event::time);
    remove(int(end - events.begin()), rowCount());
    append(events.begin() + rowCount(), end);
}

void EventModel::clear()
{
    remove(0, rowCount());
    m_droppedCount = 0;
}

QString EventModel::cellText(const Event &event, int column) const
{
    if (column == TimeColumn)
        return formatClock(event.time - m_startTime);
    if (column == TextColumn)
        return event.speaker ? u"“%1”"_s.arg(event.text()) : event.text();
    if (event.severity == Event::Severity::Info)
        return {};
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
    case ToneRole: return int(tones[std::size_t(event.severity)]);
    case TimeRole: return QVariant::fromValue(event.time);
    case PlainToolTipRole:
        return QString(
            (event.speaker.value_or("").empty() ? QString() : tr("Said by %1.").arg(toQString(*event.speaker)) + u' ')
            + tr("Double-click to go there."));
    default: return {};
    }
}

} // namespace binnacle
