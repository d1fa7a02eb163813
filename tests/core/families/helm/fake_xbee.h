#pragma once

#include "core/families/helm/family.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

#include <numeric>

namespace binnacle::test {

/// An XBee-PRO Series 1 after Digi's manual, with our driver as its host. It shares no code with our simulator.
class FakeXBee {
public:
    FakeXBee(const QString &options, int savedApi)
        : rig(helm::family(), u"helm+sim:?fault=silent&"_s + options)
        , m_savedApi(std::uint8_t(savedApi))
    {
        rig.muteSimulator();
        powerUp();
    }

    /// Says nothing, as when the modem status is lost in the noise of a returning supply.
    void powerUp()
    {
        settings = {{"AP", {m_savedApi}}, {"MY", hex("0000")},     {"CH", hex("0C")},      {"ID", hex("3332")},
                    {"VR", hex("10EF")},  {"SH", hex("0013A200")}, {"SL", hex("40A1B2C3")}};
    }

    void toHost(ByteView bytes) { rig.controller().receive({rig.now(), PacketKind::Received, PeerId::Any, bytes}); }

    void frameToHost(const Bytes &data)
    {
        Bytes wire{0x7E, 0, std::uint8_t(data.size())};
        append(wire, data);
        wire.push_back(std::uint8_t(~std::accumulate(data.begin(), data.end(), 0)));
        toHost(wire);
    }

    [[nodiscard]] bool runUntil(const std::function<bool()> &condition, Duration limit = 10s)
    {
        for (const Timestamp end = rig.now() + limit; !condition() && rig.now() < end;)
            step();
        return condition();
    }

    void run(Duration duration)
    {
        std::ignore = runUntil([] { return false; }, duration);
    }

    /// The error of the command, or nothing.
    QString perform(const QString &text)
    {
        const CommandId id = rig.submit(valueOf(Command::parse(text)));
        return runUntil([&] { return rig.outcomeOf(id).has_value(); }) ? errorText(*rig.outcomeOf(id)) : u"no reply"_s;
    }

    Rig rig;
    std::map<std::string, Bytes> settings;
    /// The source, destination and payload of each packet that went on the air in API mode.
    QStringList onAir;
    /// What another radio sends twice a second, which ours passes on in transparent mode.
    Bytes overheard;
    std::optional<Timestamp> flashDoneAt;
    std::size_t bytesSentDuringFlash = 0;

private:
    [[nodiscard]] bool isTransparent() const { return settings.at("AP")[0] == 0; }

    void step()
    {
        rig.run(10ms);
        for (; m_seenPackets < rig.packets.size(); ++m_seenPackets) {
            if (const OwnedPacket packet = rig.packets[m_seenPackets]; packet.kind == PacketKind::Sent)
                take(packet.time, packet.bytes);
        }
        if (isDue(m_commandModeAt, rig.now())) {
            m_commandModeAt.reset();
            m_isInCommandMode = true;
            toHost(asBytes("OK\r"));
        }
        if (isDue(flashDoneAt, rig.now())) {
            flashDoneAt.reset();
            frameToHost(hex("88 01 5752 00"));
        }
        if (++m_stepCount % 50 == 10 && isTransparent() && !m_isInCommandMode && !overheard.empty())
            toHost(overheard);
    }

    void take(Timestamp time, const Bytes &bytes)
    {
        const bool followsSilence = time - std::exchange(m_lastByteAt, time) >= 1s;
        m_commandModeAt = asText(bytes) == "+++" && followsSilence ? std::optional<Timestamp>(time + 1s) : std::nullopt;
        if (flashDoneAt) {
            bytesSentDuringFlash += bytes.size();
        } else if (m_isInCommandMode) {
            if (asText(bytes) == "ATAP1\r")
                settings["AP"] = {1};
            m_isInCommandMode = asText(bytes) != "ATCN\r";
            toHost(asBytes("OK\r"));
        } else if (!isTransparent() && bytes[0] == 0x7E && bytes[3] == 0x08) {
            takeAtCommand(bytes[4], {char(bytes[5]), char(bytes[6])}, {bytes.begin() + 7, bytes.end() - 1});
        } else if (!isTransparent() && bytes[0] == 0x7E && bytes[3] == 0x01) {
            onAir << toHex(settings["MY"]) + u" > "_s + toHex(ByteView(bytes).subspan(5, 2)) + u": "_s
                    + toHex(ByteView(bytes).subspan(8, 3));
            if (bytes[4] != 0)
                frameToHost({0x89, bytes[4], 0});
        }
    }

    void takeAtCommand(std::uint8_t id, const std::string &name, const Bytes &value)
    {
        if (name == "WR") {
            flashDoneAt = rig.now() + 700ms;
            return;
        }
        Bytes answer{0x88, id, std::uint8_t(name[0]), std::uint8_t(name[1]), 0};
        if (!settings.contains(name))
            answer.back() = 2;
        else if (value.empty())
            append(answer, settings[name]);
        else if (name == "CH" && (value[0] < 0x0C || value[0] > 0x17))
            answer.back() = 3;
        else
            settings[name] = value;
        frameToHost(answer);
    }

    std::uint8_t m_savedApi;
    std::size_t m_seenPackets = 0;
    int m_stepCount = 0;
    Timestamp m_lastByteAt;
    std::optional<Timestamp> m_commandModeAt;
    bool m_isInCommandMode = false;
};

} // namespace binnacle::test
