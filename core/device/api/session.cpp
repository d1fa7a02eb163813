#include "core/device/api/session.h"

namespace binnacle {

Session::Session(const Family &family, DeviceSettings settings, Snapshot first, QObject *parent)
    : QObject(parent)
    , m_family(family)
    , m_settings(std::move(settings))
    , m_snapshot(std::move(first))
{
}

void Session::show(Snapshot snapshot)
{
    m_snapshot = std::move(snapshot);
    emit updated();
}

void Session::replyLater(const Reply &reply)
{
    QMetaObject::invokeMethod(
        this, [this, reply] { emit replied(reply); }, Qt::QueuedConnection);
}

} // namespace binnacle
