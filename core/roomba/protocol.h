#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <QStringList>

namespace binnacle::roomba {

enum class Dialect { Sci, Create1, Oi };

/// `On` is awake with the serial interface not started.
enum class Mode { Sleep, On, Passive, Safe, Full };

enum class Opcode : std::uint8_t {
    Reset = 7,
    Start = 128,
    Baud = 129,
    Control = 130,
    Safe = 131,
    Full = 132,
    Power = 133,
    Spot = 134,
    Clean = 135,
    Max = 136,
    Drive = 137,
    Motors = 138,
    Song = 140,
    Sensors = 142,
    Dock = 143,
    Stream = 148,
    QueryList = 149,
    PauseStream = 150,
    Script = 152,
    StopInterface = 173,
};

constexpr int topSpeedMmPerS = 500;
constexpr int widestRadiusMm = 2000;

/// As in addresses, records and commands, in the order of the enums.
QStringList dialectNames();
QStringList modeNames();
QString titleOf(Dialect dialect);
QString titleOf(Mode mode);

int defaultBaud(Dialect dialect);
double wheelBaseMm(Dialect dialect);
std::uint8_t noInfraredCode(Dialect dialect);

constexpr bool isHostDriven(Mode mode)
{
    return mode == Mode::Safe || mode == Mode::Full;
}

/// The mode that an opcode leads to, or nothing if the robot ignores it in `mode`.
std::optional<Mode> modeAfter(Dialect dialect, Mode mode, Opcode opcode);

Bytes encode(Opcode opcode, std::initializer_list<std::uint8_t> arguments = {});

struct WheelSpeeds {
    double leftMmPerS = 0;
    double rightMmPerS = 0;
};

/// The arguments of opcode 137. A positive radius turns left; 1 and -1 spin on the spot.
struct Drive {
    static constexpr int straight = -0x8000;

    static Drive decode(ByteView command);
    /// The nearest that a speed and a radius can come to these wheel speeds.
    static Drive fromWheels(WheelSpeeds wheels, Dialect dialect);

    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] WheelSpeeds wheels(Dialect dialect) const;
    /// Whether a cliff ends Safe mode. Only reversing away from it, and standing still, are allowed.
    [[nodiscard]] bool tripsAtCliff() const;

    bool operator==(const Drive &) const = default;

    int speedMmPerS = 0;
    int radiusMm = straight;
};

/// Cuts what a host sends into commands, which have no framing: only the opcode tells their length.
class CommandSplitter {
public:
    /// The whole command, if this byte ends one. An opcode that the dialect lacks is passed over.
    std::optional<Bytes> push(std::uint8_t byte, Dialect dialect);
    /// Whether the robot is still waiting for arguments.
    [[nodiscard]] bool isInsideCommand() const { return !m_command.empty(); }

    bool operator==(const CommandSplitter &) const = default;

private:
    Bytes m_command;
};

} // namespace binnacle::roomba
