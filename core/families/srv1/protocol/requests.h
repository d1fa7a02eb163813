#pragma once

#include "core/base/time.h"
#include "core/families/srv1/vision/grid.h"

#include <QSize>
#include <QString>

#include <string>

/// These functions say what the two kinds of firmware make of a command. They use the same letters for different
/// things.
namespace binnacle::srv1 {

enum class Model { Unknown, Arm7, Blackfin };

/// Each speed runs from -127 to 127, and is positive forward.
struct Tracks {
    [[nodiscard]] bool isMoving() const { return left != 0 || right != 0; }
    bool operator==(const Tracks &) const = default;

    int left = 0;
    int right = 0;
};

/// A swarm member has a number from 0x01 to 0xFE.
enum class RobotId : std::uint8_t { None = 0, Everyone = 0xFF };

struct SizeChoice {
    QSize size;
    char letter = 0;
    /// This is what follows `##IMJ`.
    char code = 0;
};

/// This is the only size at which an ARM7's vision works.
constexpr QSize visionSize(160, 128);
constexpr std::size_t arm7FlashBytes = 1024;
constexpr std::size_t blackfinFlashBytes = 65536;
constexpr char escapeKey = 0x1B;

/// The smallest size comes first.
std::span<const SizeChoice> sizesOf(Model model);
QString toString(QSize size);
QString toString(RobotId id);

/// Returns the length of the command that `bytes` begins with, or 0 until enough of it is there to tell.
std::size_t commandLength(Model model, std::string_view bytes);
/// Returns how the reply to a command begins. It is empty where there is none.
std::string replyPrefix(Model model, std::string_view command);
/// Returns how long the robot works before it replies: a timed move, a turn, a write to flash.
Duration workingTime(std::string_view command);
/// Returns the speeds that a keypad digit sets, given the base speed.
std::optional<Tracks> keypadTracks(char key, int baseSpeed);

/// Represents a command without its `@hh`, and who it is for.
struct Addressed {
    static Addressed parse(std::string_view bytes);

    RobotId robot = RobotId::None;
    std::string_view command;
};

std::string hexField(int value, int width, char padding = '0');
/// Fields of `width` hex digits in either case, where a space counts as 0.
std::optional<std::vector<int>> readHexFields(std::string_view text, std::size_t width);
std::string decimalField(int value, int width, char padding = '0');
/// Returns every whole number in the text, in order.
std::vector<int> readDecimals(std::string_view text);

namespace request {
/// A duration of 0 runs until changed.
std::string motors(Tracks tracks, Duration duration = {});
std::string failsafe(Model model, bool isOn);
/// Returns `v`, a letter and the bin.
std::string vision(char letter, int bin);
std::string sampleBin(int bin, Box box);
std::string setBin(Model model, int bin, const ColorBin &limits);
std::string columns(ColumnKind kind, int bin);
/// This also changes a speed of 64, which a robot that is not addressed could take for `@`.
std::string addressedTo(RobotId robot, std::string command);
} // namespace request

} // namespace binnacle::srv1
