#pragma once

#include <QDBusConnection>
#include <QTimer>

#include <functional>
#include <optional>

namespace binnacle {

/// Keeps the screen from blanking, through org.freedesktop.ScreenSaver. A desktop does not count a gamepad as use.
class ScreenSaverInhibitor final : public QObject {
    Q_OBJECT

public:
    /// The bus is not opened until it is needed. The desktop drops the inhibition when the program leaves the bus.
    explicit ScreenSaverInhibitor(QObject *parent, std::function<QDBusConnection()> bus = &QDBusConnection::sessionBus,
                                  std::chrono::milliseconds releaseDelay = std::chrono::minutes(1));

    /// The inhibition outlasts this by the release delay, or the screen would blank at the first pause in driving.
    void setActive(bool isActive);

private:
    void inhibit();
    void release();

    std::function<QDBusConnection()> m_bus;
    QTimer m_releaseTimer;
    std::optional<quint32> m_cookie;
    bool m_isWanted = false;
    bool m_isAsking = false;
};

} // namespace binnacle
