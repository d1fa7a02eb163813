#include "core/flight/models/health_change_model.h"

#include "core/base/text.h"

namespace binnacle {

HealthChangeModel::HealthChangeModel(QObject *parent)
    : TableModel({tr("Time"), tr("Change, and what was said")}, parent)
{
}

void HealthChangeModel::follow(const HealthHistory &history, const Session &session, const std::string &speaker,
                               bool areInferred)
{
    m_session = &session;
    m_speaker = speaker;
    if (std::exchange(m_startTime, session.startTime()) != m_startTime)
        emitColumnChanged(TimeColumn);
    if (std::exchange(m_eventCount, session.events().size()) != m_eventCount)
        emitColumnChanged(ChangeColumn);
    std::vector<HealthHistory::Change> added;
    for (; m_changesRead < history.changes().size(); ++m_changesRead) {
        // That a sensor was sound from the first report is no change. An inferred one has a first report of its own.
        if (const auto &change = history.changes()[m_changesRead];
            (change.time != history.firstTime() && (!areInferred || change.from != SensorState::Absent))
            || isFault(change.to))
            added.push_back(change);
    }
    append(added.begin(), added.end());
}

void HealthChangeModel::clear()
{
    remove(0, rowCount());
    m_changesRead = 0;
}

QString HealthChangeModel::describe(const HealthHistory::Change &change) const
{
    const QStringList texts = m_session ? textsNear(m_session->events(), m_speaker, change.time) : QStringList();
    const QString what = sensorName(change.bit) + u": "_s + stateName(change.to, change.bit);
    return texts.isEmpty() ? what : u"%1 “%2”"_s.arg(what, texts.join(u"” “"_s));
}

QVariant HealthChangeModel::cellData(const HealthHistory::Change &change, int column, int role) const
{
    switch (role) {
    case Qt::DisplayRole: return column == TimeColumn ? formatClock(change.time - m_startTime) : describe(change);
    case SortRole: return column == TimeColumn ? QVariant(qint64(toUnixMicroseconds(change.time))) : QVariant();
    case FilterRole: return describe(change);
    case ToneRole:
        if (change.to == SensorState::Failing)
            return int(Tone::Fault);
        return int(change.to == SensorState::Missing ? Tone::Warning : Tone::Normal);
    case TimeRole: return QVariant::fromValue(change.time);
    case PlainToolTipRole: return tr("Before: %1. Click to go there.").arg(stateName(change.from, change.bit));
    default: return {};
    }
}

} // namespace binnacle
