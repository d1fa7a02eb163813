#include "widgets/shell/input/screen_saver_inhibitor.h"

#include "core/base/text.h"

#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace binnacle {
namespace {

QDBusMessage screenSaverCall(const QString &method)
{
    const QString service = u"org.freedesktop.ScreenSaver"_s;
    return QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, method);
}

} // namespace

ScreenSaverInhibitor::ScreenSaverInhibitor(QObject *parent, std::function<QDBusConnection()> bus,
                                           std::chrono::milliseconds releaseDelay)
    : QObject(parent)
    , m_bus(std::move(bus))
{
    m_releaseTimer.setSingleShot(true);
    m_releaseTimer.setInterval(releaseDelay);
    connect(&m_releaseTimer, &QTimer::timeout, this, &ScreenSaverInhibitor::release);
}

void ScreenSaverInhibitor::setActive(bool isActive)
{
    if (!isActive) {
        m_releaseTimer.start();
        return;
    }
    m_releaseTimer.stop();
    if (!std::exchange(m_isWanted, true) && !m_isAsking)
        inhibit();
}

void ScreenSaverInhibitor::inhibit()
{
    const QDBusConnection bus = m_bus();
    if (!bus.isConnected())
        return;
    m_isAsking = true;
    const QDBusMessage call = screenSaverCall(u"Inhibit"_s)
        << u"binnacle"_s << tr("A robot is being driven by gamepad");
    auto *watcher = new QDBusPendingCallWatcher(bus.asyncCall(call), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        watcher->deleteLater();
        m_isAsking = false;
        if (const QDBusPendingReply<quint32> reply = *watcher; reply.isValid())
            m_cookie = reply.value();
        if (!m_isWanted)
            release();
    });
}

void ScreenSaverInhibitor::release()
{
    m_isWanted = false;
    if (const std::optional<quint32> cookie = std::exchange(m_cookie, std::nullopt))
        m_bus().send(screenSaverCall(u"UnInhibit"_s) << *cookie);
}

} // namespace binnacle
