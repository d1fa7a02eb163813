#include "core/device/live/live_session.h"
#include "core/link/tcp_server_link.h"
#include "tests/support/program.h"

namespace binnacle::test {

/// Each packet gives more events than one batch holds.
class ChattyTracker final : public TrackerOf<ChattyTracker> {
public:
    [[nodiscard]] Summary summary(Timestamp /*now*/) const override { return {}; }
    bool operator==(const ChattyTracker &) const = default;

private:
    void onReceived(const Packet &packet, RecordSink &out) override
    {
        for (int i = 0; i <= 200'000; ++i)
            out.addEvent({packet.time});
    }
    void onSent(const Packet & /*packet*/, RecordSink & /*out*/) override {}
};

class ChattyFamily final : public Family {
public:
    ChattyFamily()
        : Family({.kind = u"chatty"_s, .transports = {Transport::Tcp}, .defaultBaud = 9600})
    {
    }
    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings & /*settings*/) const override
    {
        return std::make_unique<ChattyTracker>();
    }
};

class LiveSessionTest : public QObject {
    Q_OBJECT

private slots:
    void eventsStayInTimeOrderWhenTheDisplayFallsBehind()
    {
        TcpServerLink robot(QHostAddress::LocalHost, 0);
        robot.open();
        const ChattyFamily family;
        const auto session =
            valueOf(LiveSession::create(family, {{u"chatty"_s, Transport::Tcp, u"127.0.0.1"_s, robot.port()}}));
        connect(session.get(), &Session::updated, this, [&] {
            if (session->events().empty())
                robot.write(asBytes("!"), PeerId::Any);
        });
        session->open();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::count(session->events(), "display_behind", &Event::code) > 0, patienceMs);
        QVERIFY(std::ranges::is_sorted(session->events(), {}, &Event::time));
    }
};

BINNACLE_TEST(LiveSessionTest)

} // namespace binnacle::test

#include "live_session_test.moc"
