#include "tests/support/program.h"
#include "tests/support/scratch.h"
#include "widgets/shell/input/screen_saver_inhibitor.h"

#include <QDBusServer>

namespace binnacle::test {

/// The desktop's side of the freedesktop.org idle inhibition service.
class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> cookies;
    uint lastCookie = 40;

    // NOLINTBEGIN(readability-identifier-naming): the specification gives these names.
public slots:
    uint Inhibit(const QString & /*application*/, const QString & /*reason*/) { return *cookies.insert(++lastCookie); }
    void UnInhibit(uint cookie) { cookies.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

class ScreenSaverTest : public QObject {
    Q_OBJECT

private slots:
    void itIsInhibitedOnceUntilDrivingHasEnded()
    {
        const Scratch scratch;
        FakeScreenSaver desktop;
        QDBusServer server(u"unix:path="_s + scratch.path(u"bus"_s));
        std::optional<QDBusConnection> served;
        connect(&server, &QDBusServer::newConnection, &desktop, [&](const QDBusConnection &connection) {
            served.emplace(connection)
                .registerObject(u"/org/freedesktop/ScreenSaver"_s, &desktop, QDBusConnection::ExportAllSlots);
        });
        QDBusConnection bus = QDBusConnection::connectToPeer(server.address(), u"desktop"_s);
        QTRY_VERIFY_WITH_TIMEOUT(served, patienceMs);

        ScreenSaverInhibitor inhibitor(
            nullptr, [&bus] { return bus; }, 10ms);
        for (const uint cookie : {41U, 42U}) {
            for (const bool isActive : {true, false, true})
                inhibitor.setActive(isActive);
            QTRY_COMPARE_WITH_TIMEOUT(desktop.cookies, QSet{cookie}, patienceMs);
            inhibitor.setActive(false);
            QTRY_VERIFY_WITH_TIMEOUT(desktop.cookies.isEmpty(), patienceMs);
        }
        QDBusConnection::disconnectFromPeer(u"desktop"_s);
    }
};

BINNACLE_TEST(ScreenSaverTest)

} // namespace binnacle::test

#include "screen_saver_test.moc"
