#include "core/device/api/session.h"

#include "core/base/text.h"

namespace binnacle {

Session::Session(const Family &family, DeviceSettings settings, Snapshot first, QObject *parent)
    : QObject(parent)
    , m_family(family)
    , m_settings(std::move(settings))
    , m_snapshot(std::move(first))
{
}

QString Session::disabledReason(const QString &verb) const
{
    if (!isLive())
        return tr("A replay cannot send commands.");
    if (!tracker().isLinkOpen())
        return tr("The link is not open.");
    if (verb == u"sim" && !isSimulated())
        return tr("This is only for the built-in simulator.");
    const Result<> available = m_family.findCommand(verb).and_then(
        [this](const CommandSpec *spec) { return spec->checkAvailable(tracker()); });
    return available ? QString() : available.error().message;
}

void Session::show(Snapshot snapshot)
{
    Q_ASSERT(snapshot.tracker);
    m_snapshot = std::move(snapshot);
    emit updated();
}

void Session::replyLater(const Reply &reply)
{
    QMetaObject::invokeMethod(
        this, [this, reply] { emit replied(reply); }, Qt::QueuedConnection);
}

} // namespace binnacle
