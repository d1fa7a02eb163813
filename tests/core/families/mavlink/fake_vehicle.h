#pragma once

#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/rig.h"

namespace binnacle::test {

/// A vehicle that shares no behaviour with our simulator. It streams what the test lists, and obeys no request.
struct FakeVehicle {
    /// A frame from the station.
    struct Heard {
        Duration time;
        Bytes frame;
        mavlink::Message message;
    };

    explicit FakeVehicle(const QString &options = {})
        : rig(mavlink::family(), u"mavlink+sim:?"_s + options)
    {
        rig.muteSimulator();
    }

    void stream(const mavlink::Message &message, Duration interval)
    {
        streams.insert_or_assign(message.definition().name, std::pair(message, interval));
    }

    void say(mavlink::Message message)
    {
        message.set("time_boot_ms", 1000 * toSeconds(rig.now() - bootTime));
        const Bytes frame = writer.write(message, rig.now() + clockLead);
        if (!isOutOfRange)
            rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, frame});
    }

    void run(Duration duration)
    {
        for (const Timestamp end = rig.now() + duration; rig.now() < end; rig.run(100ms)) {
            for (const auto &[name, each] : streams) {
                if ((rig.now() - startTime) % each.second == 0s)
                    say(each.first);
            }
            readStation();
        }
    }

    /// Only the heartbeat goes on. The first `missedFrames` are sent before the link is up.
    void reboot(int missedFrames = 0)
    {
        bootTime = rig.now() - 300ms;
        writer = mavlink::FrameWriter({1, 1});
        for (int count = 0; count < missedFrames; ++count)
            writer.write(messageOf("HEARTBEAT"));
        std::erase_if(streams, [](const auto &each) { return each.first != "HEARTBEAT"; });
    }

    Result<QString> perform(const QString &command)
    {
        const CommandId id = rig.submit(valueOf(Command::parse(command)));
        for (int step = 0; step < 100 && !rig.outcomeOf(id); ++step)
            run(100ms);
        run(100ms);
        return rig.outcomeOf(id).value_or(fail(u"no reply"_s));
    }

    [[nodiscard]] std::vector<Heard> heardOf(std::string_view name) const
    {
        std::vector<Heard> found;
        std::ranges::copy_if(heard, std::back_inserter(found),
                             [name](const Heard &each) { return each.message.definition().name == name; });
        return found;
    }

    /// Each reads "message ID INTERVAL_US" or "group ID HZ".
    [[nodiscard]] QStringList requests() const
    {
        QStringList lines;
        for (const Heard &each : heard) {
            const auto whole = [&each](std::string_view field) { return qint64(each.message.number(field)); };
            if (each.message.definition().name == "COMMAND_LONG")
                lines << u"message %1 %2"_s.arg(whole("param1")).arg(whole("param2"));
            else if (each.message.definition().name == "REQUEST_DATA_STREAM")
                lines << u"group %1 %2"_s.arg(whole("req_stream_id")).arg(whole("req_message_rate"));
        }
        return lines;
    }

    [[nodiscard]] const mavlink::MavlinkTracker &tracker() const { return rig.tracker<mavlink::MavlinkTracker>(); }

    Rig rig;
    const Timestamp startTime = rig.now();
    Timestamp bootTime = startTime - 500s;
    mavlink::FrameWriter writer{{1, 1}};
    std::map<std::string, std::pair<mavlink::Message, Duration>> streams;
    /// The result that every command gets, if it gets an answer.
    std::optional<int> commandResult = 0;
    Duration clockLead{};
    bool isOutOfRange = false;
    std::vector<Heard> heard;

private:
    void readStation()
    {
        for (; m_readCount < rig.packets.size(); ++m_readCount) {
            const OwnedPacket packet = rig.packets[m_readCount];
            if (packet.kind != PacketKind::Sent)
                continue;
            const auto found = mavlink::Candidate::at(packet.bytes, *mavlink::Dialect::builtIn());
            const mavlink::Message message(*found.definition, found.frame.payload());
            heard.push_back({packet.time - startTime, packet.bytes, message});
            if (found.definition->name == "COMMAND_LONG" && commandResult)
                say(messageOf("COMMAND_ACK", {{"command", message.number("command")}, {"result", *commandResult}}));
        }
    }

    std::size_t m_readCount = 0;
};

} // namespace binnacle::test
