#pragma once

#include "core/device/family.h"
#include "core/roomba/sim/cleaner.h"
#include "core/world/paced_line.h"

namespace binnacle::roomba {

class RoombaSimulator final : public Simulator {
public:
    struct Faults {
        static QStringList names();
        static Result<Faults> from(const Options &faults);

        bool isSilent = false;
        /// The share of replies that lose a byte.
        double lostByteShare = 0;
        /// The only rate that the robot understands. Without one it follows the host's.
        std::optional<int> baud;
    };

    RoombaSimulator(Dialect dialect, Faults faults, const SimulatorSettings &settings);

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] Deadline nextDeadline() const override;
    void setControlLines(Timestamp now, ControlLines lines) override;
    void setHostBaud(int baud) override { m_hostBaud = baud; }
    Result<> act(Timestamp now, const QStringList &words) override;

    [[nodiscard]] Mode mode() const { return m_mode; }
    [[nodiscard]] const Body &body() const { return m_body; }
    [[nodiscard]] bool isMoving() const { return m_drive.speedMmPerS != 0 || m_cleaner.isRunning(); }

private:
    void obey(Timestamp now, ByteView command);
    void answer(Timestamp now, PacketId request);
    void setMode(Mode mode);
    void step();

    Dialect m_dialect;
    Faults m_faults;
    Mode m_mode;
    Body m_body;
    Cleaner m_cleaner;
    world::Dice m_dice;
    world::PacedLine m_line;
    CommandSplitter m_splitter;
    Drive m_drive;
    bool m_areBrushesOn = false;
    std::optional<int> m_hostBaud;
    bool m_hasWakeLine = false;
    Deadline m_wakePinLowSince;
    Timestamp m_deafUntil;
    Timestamp m_nextStep;
};

} // namespace binnacle::roomba
