#pragma once

#include "core/families/roomba/family.h"
#include "core/families/roomba/sim/simulator.h"
#include "core/families/roomba/tracker/tracker.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::test {

using namespace roomba;

inline double numberIn(const Record &record, std::string_view field)
{
    const Value *value = record.find(field);
    return value ? toDouble(*value).value() : std::nan("");
}

/// The driver against the simulator.
struct RoombaBench {
    explicit RoombaBench(const QString &options)
        : rig(family(), u"roomba+sim:?"_s + options)
    {
    }

    [[nodiscard]] const RoombaState &state() const { return rig.tracker<RoombaTracker>().state(); }
    [[nodiscard]] const RoombaSimulator &simulator() { return rig.simulator<RoombaSimulator>(); }
    [[nodiscard]] const Firmware &robot() { return simulator().firmware(); }
    [[nodiscard]] const world::Pose &truePose() { return simulator().body().pose(); }

    /// Waits for the robot, and runs commands that are joined by semicolons. The first failure, if any.
    Result<> run(const QString &script = {})
    {
        if (!rig.runUntilReady())
            return fail(u"never ready"_s);
        for (const QString &line : script.split(u';', Qt::SkipEmptyParts)) {
            if (const Result<QString> outcome = rig.perform(line, 2min); !outcome)
                return fail(line + u": "_s + outcome.error().message);
        }
        return {};
    }

    Rig rig;
};

/// A tracker that is fed by hand.
struct RoombaTape {
    explicit RoombaTape(Model dialect)
        : tracker({dialect})
    {
    }

    void send(const Bytes &bytes)
    {
        tracker.consume({now, PacketKind::Sent, PeerId::Any, bytes}, out);
        wait(2ms);
    }

    /// Byte by byte, as a slow port delivers.
    void receive(ByteView bytes)
    {
        for (const std::uint8_t byte : bytes)
            tracker.consume({now, PacketKind::Received, PeerId::Any, Bytes{byte}}, out);
    }

    void wait(Duration duration) { tracker.advance(now += duration, out); }

    void exchange(const Bytes &request, const Bytes &reply)
    {
        send(request);
        receive(reply);
        wait(200ms);
    }

    [[nodiscard]] const RoombaState &state() const { return tracker.state(); }

    [[nodiscard]] std::vector<Record> recordsOf(std::string_view topic) const
    {
        std::vector<Record> records = out.records;
        std::erase_if(records, [topic](const Record &record) { return record.topic != topic; });
        return records;
    }

    RoombaTracker tracker;
    RecordList out;
    Timestamp now{1h};
};

/// The simulator alone, with the test as its host.
class RoombaWire final : private SimulatorOutput {
public:
    explicit RoombaWire(const QString &options)
        : m_simulator(valueOf(family().simulatorFor({valueOf(Address::parse(u"roomba+sim:?"_s + options))}, m_now)))
    {
        m_simulator->setControlLines(m_now, {false, false});
    }

    /// What comes back within `wait`.
    Bytes exchange(const Bytes &bytes, Duration wait = 50ms)
    {
        m_simulator->receive(m_now, bytes, PeerId::Any);
        m_simulator->advance(m_now += wait, *this);
        return std::exchange(m_heard, {});
    }

    /// One at a time, with the pause that a mode change needs.
    void order(std::initializer_list<std::uint8_t> opcodes)
    {
        for (const std::uint8_t opcode : opcodes)
            exchange({opcode});
    }

    Result<> act(const QString &words) { return m_simulator->act(m_now, words.split(u' ')); }
    [[nodiscard]] const RoombaSimulator &simulator() const
    {
        return dynamic_cast<const RoombaSimulator &>(*m_simulator);
    }
    [[nodiscard]] const Firmware &robot() const { return simulator().firmware(); }

private:
    void send(ByteView bytes, PeerId /*peer*/) override { append(m_heard, bytes); }
    void note(std::string_view /*text*/) override {}

    Timestamp m_now{1h};
    std::unique_ptr<Simulator> m_simulator;
    Bytes m_heard;
};

/// For a test that runs once for each dialect.
inline void addModelRows()
{
    QTest::addColumn<QString>("model");
    for (const QString &name : modelNames())
        QTest::newRow(qPrintable(name)) << u"model="_s + name;
}

} // namespace binnacle::test
