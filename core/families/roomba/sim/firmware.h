#pragma once

#include "core/families/roomba/protocol/tune.h"
#include "core/families/roomba/sim/cleaner.h"
#include "core/families/roomba/sim/transmitter.h"

#include <deque>
#include <map>

namespace binnacle::roomba {

/// Simulates the robot's program: its opcodes, what it does unasked, and the Create 1's scripts.
class Firmware {
public:
    Firmware(Model model, const Faults &faults, Body &body, Transmitter &transmitter, std::uint32_t seed);

    void receive(Timestamp now, std::uint8_t byte);
    /// Call this once every update period.
    void step(Timestamp now);
    /// Takes a pulse on the wake pin. It also restarts the sleep timer.
    void wake(Timestamp now);
    /// Starts it as if an earlier program had left it streaming.
    void startOldStream();
    void printBanner(Timestamp now);
    /// `mask` is as in packet 18.
    void pressButtons(Timestamp now, std::uint8_t mask);
    void pressPower(Timestamp now);
    void receiveRemote(Timestamp now, int code);

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] const Outputs &outputs() const { return m_outputs; }
    [[nodiscard]] std::optional<Cleaner::Run> run() const { return m_cleaner.run(); }
    [[nodiscard]] bool isMoving() const { return m_outputs.wheels.areTurning() || run(); }
    /// Returns the notes of the songs played, up to a few thousand.
    [[nodiscard]] const Song &sounded() const { return m_sounded; }

private:
    /// Holds what a Create 1 is waiting for, deaf to all else.
    struct Wait {
        Opcode opcode{};
        int amount = 0;
        Timestamp since;
    };

    void obey(Timestamp now, ByteView command);
    void setMode(Timestamp now, Mode mode);
    void startRun(Cleaner::Run run);
    void startDemo(Timestamp now, int number);
    void play(Timestamp now, int slot);
    void reset(Timestamp now);
    /// Clears the counters among `request`.
    SensorValues read(Timestamp now, const PacketList &request);
    void answer(Timestamp now, const PacketList &request);
    [[nodiscard]] Duration replyDelay(Timestamp now, PacketId request);
    [[nodiscard]] PacketList knownIdsIn(ByteView command) const;

    void checkSafety(Timestamp now);
    void watchClock(Timestamp now);
    void printStatus(Timestamp now);
    void fallAsleep(Timestamp now);

    void beginWait(Timestamp now, ByteView command);
    void runScript(Timestamp now);
    [[nodiscard]] bool isWaitOver(Timestamp now) const;
    [[nodiscard]] bool hasEvent(int event, Timestamp now) const;

    Model m_model;
    const Faults &m_faults;
    Body &m_body;
    Transmitter &m_transmitter;
    Cleaner m_cleaner;
    CommandSplitter m_splitter;
    Mode m_mode = Mode::Sleep;
    Outputs m_outputs;
    /// Packets 36 and 39 to 42, which repeat what the host last said.
    SensorValues m_echoes;
    PacketList m_streamList;
    bool m_isStreaming = false;
    std::map<int, Song> m_songs;
    Song m_sounded;
    std::map<PacketId, Timestamp> m_askedAt;
    Bytes m_script;
    std::deque<std::uint8_t> m_scriptLeft;
    std::optional<Wait> m_wait;
    std::uint8_t m_buttons = 0;
    int m_remoteCode = 0;
    Timestamp m_buttonsUntil;
    Timestamp m_remoteUntil;
    Timestamp m_songUntil;
    Timestamp m_deafUntil;
    Timestamp m_activeAt;
    Timestamp m_clockTickAt;
    std::optional<Timestamp> m_flashTextAt;
    std::optional<Timestamp> m_chargingSince;
    Timestamp m_chargingTextAt;
};

} // namespace binnacle::roomba
