#pragma once

#include "core/families/roomba/protocol/opcodes.h"

/// These commands move, light or set something on the robot. Each `decode()` takes a whole command.
namespace binnacle::roomba {

constexpr int topSpeedMmPerS = 500;
constexpr int widestRadiusMm = 2000;
constexpr double robotRadiusMm = 170;

struct WheelSpeeds {
    /// Encodes opcode 145, which SCI lacks.
    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] bool areTurning() const { return leftMmPerS != 0 || rightMmPerS != 0; }
    [[nodiscard]] double forwardMmPerS() const { return (rightMmPerS + leftMmPerS) / 2; }
    /// A spin to the left is positive.
    [[nodiscard]] double spinMmPerS() const { return (rightMmPerS - leftMmPerS) / 2; }
    /// Returns whether a cliff ends Safe mode. Only reversing away from it, and standing still, are allowed.
    [[nodiscard]] bool tripAtCliff(Model model) const;

    bool operator==(const WheelSpeeds &) const = default;

    double leftMmPerS = 0;
    double rightMmPerS = 0;
};

/// Holds the arguments of opcode 137. A positive radius turns left; 1 and -1 spin on the spot.
struct Drive {
    static constexpr int straight = -0x8000;

    static Drive decode(ByteView command);
    /// Returns the nearest that a speed and a radius can come to these wheel speeds.
    static Drive fromWheels(WheelSpeeds wheels, Model model);

    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] WheelSpeeds wheels(Model model) const;

    bool operator==(const Drive &) const = default;

    int speedMmPerS = 0;
    int radiusMm = straight;
};

/// Returns what a command does to the wheels, if it is one of the three that drive.
std::optional<WheelSpeeds> wheelsIn(ByteView command, Model model);

/// Each power is in percent. Below zero the side brush turns clockwise and the main brush outward, which only OI can
/// do. A Create 1 has its low-side drivers 0, 1 and 2 in their places.
struct Brushes {
    static Brushes decode(ByteView command, Model model);

    /// Encodes opcode 138 where on and off will do, and otherwise 144.
    [[nodiscard]] Bytes encode(Model model) const;
    [[nodiscard]] bool areRunning() const { return *this != Brushes(); }

    bool operator==(const Brushes &) const = default;

    int side = 0;
    int vacuum = 0;
    int main = 0;
};

struct Leds {
    [[nodiscard]] Bytes encode() const { return roomba::encode(Opcode::Leds, {lit, powerColor, powerBrightness}); }
    bool operator==(const Leds &) const = default;

    std::uint8_t lit = 0;
    /// The colour runs from green at 0 to red at 255.
    std::uint8_t powerColor = 0;
    std::uint8_t powerBrightness = 0;
};

struct LedSpec {
    QString name;
    QString title;
    std::uint8_t mask;
};

std::vector<LedSpec> ledsOf(Model model);

constexpr int daysPerWeek = 7;
constexpr int digitCount = 4;

/// Returns the names that commands use, from Sunday on.
QStringList dayNames();

struct WeekTime {
    /// Encodes opcode 168.
    [[nodiscard]] Bytes encode() const;
    bool operator==(const WeekTime &) const = default;

    /// Sunday is 0.
    int day = 0;
    int minuteOfDay = 0;
};

struct Schedule {
    static Schedule decode(ByteView command);

    [[nodiscard]] Bytes encode() const;
    bool operator==(const Schedule &) const = default;

    /// For each day from Sunday on, this holds the minute at which cleaning starts.
    std::array<std::optional<int>, daysPerWeek> starts;
};

/// Returns text like "15:00".
QString formatMinuteOfDay(int minuteOfDay);

/// Holds what a host has set. None of it can be read back on SCI, and little on the others.
struct Outputs {
    /// Takes in a command that the robot obeyed.
    void follow(ByteView command, Model model);
    /// Leaving Safe and Full hands the motors and lights back to the robot.
    void handBack();

    bool operator==(const Outputs &) const = default;

    WheelSpeeds wheels;
    Brushes brushes;
    Leds leds;
    std::string digits;
    std::optional<Schedule> schedule;
    std::optional<WeekTime> clock;
};

} // namespace binnacle::roomba
