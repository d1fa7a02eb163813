#pragma once

#include "core/base/rate_meter.h"
#include "core/base/result.h"
#include "core/base/shared.h"
#include "core/families/srv1/protocol/requests.h"
#include "core/families/srv1/sim/room_plan.h"

#include <set>

namespace binnacle::srv1 {

template <typename T>
struct Reading {
    bool operator==(const Reading &) const = default;

    Timestamp time;
    T value{};
};

struct Frame {
    bool operator==(const Frame &) const = default;

    Timestamp time;
    QSize size;
    SharedBytes jpeg;
    /// This is the time from the request to the last byte, or zero if no request was waiting.
    Duration linkTime{};
};

/// An ARM7's boxes are grid cells. A Blackfin's are pixels, with y = 0 on top.
struct BlobReport {
    bool operator==(const BlobReport &) const = default;

    Timestamp time;
    int bin = 0;
    std::vector<Blob> blobs;
    bool isTooMany = false;
};

struct ColumnReport {
    bool operator==(const ColumnReport &) const = default;

    Timestamp time;
    int bin = 0;
    ColumnKind kind = ColumnKind::FirstGap;
    Columns values{};
};

/// Says whether the robot counted the cells of a bin that its picture predicts.
struct BinCheck {
    bool operator==(const BinCheck &) const = default;

    int bin = 0;
    bool agrees = true;
    int robotCells = 0;
    int previewCells = 0;
};

/// Bit 4 is E9, and bit 0 is E13.
struct Pins {
    bool operator==(const Pins &) const = default;

    std::optional<int> outputs;
    std::optional<int> written;
    std::optional<Reading<int>> levels;
};

/// Holds what is known of the robot that is being addressed. A restart clears it.
struct RobotState {
    bool operator==(const RobotState &) const = default;

    std::optional<QSize> pictureSize;
    std::optional<bool> isFailsafeOn;
    /// These are the speeds last commanded. Nothing on the robot measures them.
    Tracks tracks;
    bool isFastRange = false;
    bool isWandering = false;

    std::array<std::optional<ColorBin>, binCount> bins;
    std::optional<BlobReport> blobs;
    std::optional<ColumnReport> columns;
    std::optional<BinCheck> check;

    /// The echo counts are for front, left, back and right.
    std::optional<Reading<std::array<int, 4>>> infrared;
    Pins pins;
    Shared<std::string> flash;

    /// The ranges are in hundredths of an inch, and 0 where no sonar is fitted.
    std::optional<Reading<std::array<int, 4>>> sonar;
    std::optional<int> laserRangeCm;
    std::optional<int> quality;
    std::optional<bool> isBatteryLow;
    bool areLasersOn = false;
};

struct ProgramState {
    static constexpr std::size_t outputLimitBytes = 16384;
    bool operator==(const ProgramState &) const = default;

    /// This is true from `Q` until the robot answers `V` again, because the end of a run is not marked.
    bool isRunning = false;
    bool wasAskedToStop = false;
    bool isProbed = true;
    /// Only the newest part of the output is kept.
    std::string output;
    std::uint64_t droppedBytes = 0;
};

/// Holds what the driver is doing of its own accord, from its notes.
struct DriverState {
    bool operator==(const DriverState &) const = default;

    std::optional<int> watchedBin;
    std::optional<ColumnKind> watchedColumns;
    std::optional<int> followedBin;
    /// This is what the user chose, which motion or vision may override for a while.
    std::optional<QSize> wantedSize;
    bool isVideoOn = true;
};

struct State {
    [[nodiscard]] bool hasOneListener() const { return addressed != RobotId::Everyone && !isCrowded; }
    bool operator==(const State &) const = default;

    Model model = Model::Unknown;
    std::string version;
    std::optional<Timestamp> lastHeard;
    int restartCount = 0;

    RobotState robot;
    ProgramState program;
    DriverState driver;

    std::set<RobotId> swarm;
    /// This is `Everyone` where a swarm has answered, but no id is known.
    RobotId addressed = RobotId::None;
    /// Several robots answered the last `V`, so they must be given ids before one can be talked to.
    bool isCrowded = false;
    /// A broadcast set robots moving, and no broadcast has stopped them.
    bool isSwarmMoving = false;

    /// Only a built-in simulator reports its room.
    Shared<RoomPlan> room;
    std::optional<Frame> frame;
    RateMeter frameRate;
    RateMeter byteRate;
    int brokenFrames = 0;
};

constexpr std::int64_t sonarToMm(int hundredthsOfAnInch)
{
    return hundredthsOfAnInch * 254LL / 1000;
}

enum class Feature { Vision, ColumnScans, Infrared, Pins, Wander, Swarm, Quality, Lasers, Sonar, Programs };

/// Fails with the reason why this robot cannot do it.
Result<> offers(const State &state, Feature feature);
/// Fails with the reason why no one robot is listening.
Result<> takesCommands(const State &state);

/// Returns "vs", "vf", "vn" and "scan", in the order of `ColumnKind`.
const QStringList &columnKindNames();

} // namespace binnacle::srv1
