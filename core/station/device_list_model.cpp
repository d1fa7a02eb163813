#include "core/station/device_list_model.h"

#include "core/base/text.h"

namespace binnacle {

DeviceListModel::DeviceListModel(Station &station, QObject *parent)
    : QAbstractListModel(parent)
    , m_station(station)
{
    m_refreshTimer.setInterval(200ms);
    connect(&m_refreshTimer, &QTimer::timeout, this, &DeviceListModel::refresh);
    connect(&station, &Station::shownSessionsChanged, this, &DeviceListModel::rebuild);
    connect(&station.fleet(), &Fleet::keyHolderChanged, this, &DeviceListModel::refresh);
    rebuild();
}

int DeviceListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

Session *DeviceListModel::sessionAt(const QModelIndex &index) const
{
    return index.isValid() ? m_rows[index.row()].session : nullptr;
}

QVariant DeviceListModel::data(const QModelIndex &index, int role) const
{
    const Session *session = sessionAt(index);
    if (!session)
        return {};
    const Row &row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole: return printable(session->title());
    case Qt::AccessibleTextRole: return QString(session->title() + u", "_s + row.status);
    case KindRole: return session->kind();
    case StatusRole: return row.status;
    case AdviceRole: return row.advice;
    case HealthRole: return int(row.health);
    case HasKeysRole: return row.hasKeys;
    default: return {};
    }
}

DeviceListModel::Row DeviceListModel::describe(Session *session) const
{
    const Summary summary = session->tracker().summary(session->now());
    Row row{session, summary.text, summary.advice, Health::Good, session == m_station.fleet().keyHolder()};
    const auto *live = qobject_cast<const LiveSession *>(session);
    if (!live)
        return {
            session, summary.text.isEmpty() ? tr("In the log") : tr("Log: %1").arg(summary.text), {}, Health::InLog};

    const LiveStatus &status = live->status();
    const auto show = [&row](Health health, const QString &text) {
        row.health = health;
        row.status = text;
    };
    if (status.link == LiveStatus::LinkState::Opening) {
        show(Health::Waiting, tr("Opening the link"));
        row.advice.clear();
    } else if (status.link != LiveStatus::LinkState::Open) {
        show(Health::Fault, status.mayStillBeMoving ? tr("May still be moving") : tr("Link lost"));
        row.advice = tr("Trying to reconnect. Check the cable or the network.");
    } else if (summary.contact == Summary::Contact::Waiting) {
        show(Health::Waiting, tr("Waiting for the robot"));
    } else if (summary.contact != Summary::Contact::Answering) {
        show(Health::Stale, summary.text.isEmpty() ? tr("Stale") : summary.text);
    }
    if (!session->family().info().canMove)
        return row;
    if (status.isStopLatched && status.stopFailure) {
        row.advice = *status.stopFailure;
        show(session->family().info().isDriven ? Health::Fault : row.health, tr("Cannot stop"));
    } else if (status.isStopLatched) {
        row.status = tr("Stop sent");
    }
    return row;
}

void DeviceListModel::rebuild()
{
    beginResetModel();
    m_rows.clear();
    for (LiveSession *device : m_station.fleet().devices())
        m_rows.push_back(describe(device));
    for (const Replay *log : m_station.timeline().logs()) {
        for (Session *session : log->sessions())
            m_rows.push_back(describe(session));
    }
    endResetModel();
    if (m_rows.empty())
        m_refreshTimer.stop();
    else
        m_refreshTimer.start();
}

void DeviceListModel::refresh()
{
    for (int i = 0; i < rowCount(); ++i) {
        if (!m_rows[i].session)
            continue;
        if (const Row row = describe(m_rows[i].session); row != std::exchange(m_rows[i], row))
            emit dataChanged(index(i), index(i));
    }
}

} // namespace binnacle
