#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <QStringList>

#include <array>

namespace binnacle::roomba {

enum class Model { Sci, Create1, Oi };

/// `On` is awake with the serial interface not started.
enum class Mode { Sleep, On, Passive, Safe, Full };

enum class Opcode : std::uint8_t {
    Reset = 7,
    Start = 128,
    Baud,
    Control,
    Safe,
    Full,
    Power,
    Spot,
    Clean,
    /// On a Create 1 this is Demo, and takes the demo's number.
    Max,
    Drive,
    Motors,
    Leds,
    StoreSong,
    Play,
    Sensors,
    Dock,
    MotorPwm,
    DriveDirect,
    DrivePwm,
    DigitalOutputs,
    Stream,
    QueryList,
    PauseStream,
    SendInfrared,
    Script,
    RunScript,
    ShowScript,
    WaitTime,
    WaitDistance,
    WaitAngle,
    WaitEvent,
    ScheduleLeds = 162,
    DigitSegments,
    DigitText,
    PressButtons,
    Schedule = 167,
    SetClock,
    StopInterface = 173,
};

/// The rates are in the order of the codes that opcode 129 takes.
inline constexpr std::array<int, 12> baudRates{300,   600,   1200,  2400,  4800,  9600,
                                               14400, 19200, 28800, 38400, 57600, 115200};
/// This is how often the robot reads its sensors, and sends a frame of a stream.
constexpr Duration updatePeriod = 15ms;

/// Returns the names that addresses, records and commands use, in the order of the enum.
QStringList modelNames();
/// Returns what is printed on the robots of each model, in the same order.
QStringList modelTitles();
QStringList modeNames();
QString nameOf(Model model);
QString nameOf(Mode mode);
QString titleOf(Model model);
QString titleOf(Mode mode);

int defaultBaud(Model model);
double wheelBaseMm(Model model);

constexpr bool isHostDriven(Mode mode)
{
    return mode == Mode::Safe || mode == Mode::Full;
}

/// Returns the mode that an opcode leads to, or nothing if the robot ignores it in `mode`.
std::optional<Mode> modeAfter(Model model, Mode mode, Opcode opcode);
/// Returns whether the opcode names a mode to be in, rather than leaving the mode alone.
bool setsMode(Model model, Opcode opcode);

Bytes encode(Opcode opcode, std::initializer_list<std::uint8_t> arguments = {});

/// Cuts what a host sends into commands, which have no framing: only the opcode tells their length.
class CommandSplitter {
public:
    /// Returns the whole command, if this byte ends one. An opcode that the model lacks is passed over.
    std::optional<Bytes> push(std::uint8_t byte, Model model);
    /// Returns whether the robot is still waiting for arguments.
    [[nodiscard]] bool isInsideCommand() const { return !m_command.empty(); }

    bool operator==(const CommandSplitter &) const = default;

private:
    Bytes m_command;
};

} // namespace binnacle::roomba
