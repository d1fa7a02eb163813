#pragma once

#include "core/families/srv1/family.h"
#include "core/families/srv1/sim/simulator.h"
#include "core/families/srv1/tracker/tracker.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace srv1;

/// The grid cells inside the orange ball, from where the robot starts.
constexpr Box orangeBallCells{30, 37, 26, 33};

inline Command boxCommand(const QString &verb, int bin, Box box)
{
    return Command::of(verb, bin, box.x1, box.x2, box.y1, box.y2);
}

/// A driver, a tracker and a simulated SRV-1.
struct Bench {
    explicit Bench(const QString &options = {})
        : rig(family(), u"srv1+sim:?"_s + options)
    {
    }

    [[nodiscard]] const State &state() const { return rig.tracker<Srv1Tracker>().state(); }
    [[nodiscard]] const Room &room() { return rig.simulator<Srv1Simulator>().room(); }
    [[nodiscard]] const Body &body(int index = 0) { return room().bodies[index]; }
    [[nodiscard]] int frameCount() const { return int(rig.recordsOf("frame").size()); }

    /// Each write since `Rig::forget()`.
    [[nodiscard]] std::vector<std::string> writes() const
    {
        std::vector<std::string> all;
        for (const OwnedPacket &packet : rig.packets) {
            if (packet.kind == PacketKind::Sent)
                all.emplace_back(asText(packet.bytes));
        }
        return all;
    }

    [[nodiscard]] int timesSent(const std::string &request) const { return int(std::ranges::count(writes(), request)); }

    Rig rig;
};

/// A simulated SRV-1 with nothing of ours at the other end.
class Wire final : private SimulatorOutput {
public:
    explicit Wire(const QString &options = {})
        : m_simulator(valueOf(family().simulatorFor(
            valueOf(family().settingsFor(valueOf(Address::parse(u"srv1+sim:?"_s + options)))), m_now)))
    {
    }

    /// What comes back within `wait`.
    QByteArray ask(const QByteArray &bytes, Duration wait = 300ms)
    {
        m_simulator->receive(m_now, viewOf(bytes), PeerId::Any);
        m_now += wait;
        m_simulator->advance(m_now, *this);
        return std::exchange(m_received, {});
    }

    [[nodiscard]] const Room &room() const { return dynamic_cast<const Srv1Simulator &>(*m_simulator).room(); }
    [[nodiscard]] const Body &body(int index = 0) const { return room().bodies[index]; }
    void act(const QString &words) { qFatalOnError(m_simulator->act(m_now, words.split(u' '))); }

private:
    static void qFatalOnError(const Result<> &result)
    {
        if (!result)
            qFatal("%s", qPrintable(result.error().message));
    }

    void send(ByteView bytes, PeerId /*peer*/) override { m_received += toByteArray(bytes); }
    void note(std::string_view /*text*/) override {}

    Timestamp m_now = fromUnixMicroseconds(1'000'000'000);
    std::unique_ptr<Simulator> m_simulator;
    QByteArray m_received;
};

/// A tracker that is fed by hand.
struct Listener {
    explicit Listener(std::string_view version = "##Version - May 30 2007 - 12:00:00\n") { exchange("V", version); }

    void exchange(std::string_view sent, std::string_view received)
    {
        now += 10ms;
        tracker.consume({now, PacketKind::Sent, PeerId::Any, asBytes(sent)}, results);
        tracker.consume({now, PacketKind::Received, PeerId::Any, asBytes(received)}, results);
    }

    void wait(Duration span) { tracker.advance(now += span, results); }
    [[nodiscard]] const RobotState &robot() const { return tracker.state().robot; }

    Timestamp now = fromUnixMicroseconds(1'000'000'000);
    Srv1Tracker tracker;
    RecordList results;
};

} // namespace binnacle::test
