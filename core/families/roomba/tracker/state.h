#pragma once

#include "core/base/rate_meter.h"
#include "core/families/roomba/tracker/odometry.h"
#include "core/families/roomba/tracker/polling.h"
#include "core/families/roomba/tracker/sensor_hold.h"

#include <map>

namespace binnacle::roomba {

/// Says what the robot was told to do by itself.
enum class Activity { None, Cleaning, Docking };

/// Says what a `mark` record stands for.
enum class MarkKind { Bump, Cliff, Dirt, LostReading };

/// Says how one kind of request has fared.
struct RequestStats {
    bool operator==(const RequestStats &) const = default;

    std::size_t replyBytes = 0;
    /// This is the smoothed time from the request to the start of the reply. A stream has none.
    std::optional<double> latencyMs;
    RateMeter rate;
    std::uint64_t accepted = 0;
    std::uint64_t dropped = 0;
    int droppedInARow = 0;
    Timestamp droppedAt;
    Timestamp publishedAt;
};

/// Stands for the stream among the ids of `RoombaState::requests`.
constexpr auto streamRequest = PacketId(255);

/// Represents what only a built-in simulator can tell.
struct SimulatedTruth {
    bool operator==(const SimulatedTruth &) const = default;

    world::Pose pose;
    bool isLifted = false;
    bool isPluggedIn = false;
};

/// Represents the part of a tune that the robot is playing.
struct TunePlace {
    bool operator==(const TunePlace &) const = default;

    Duration offset;
    Timestamp startedAt;
};

constexpr double lowBatteryShare = 0.15;

struct RoombaState {
    [[nodiscard]] bool isAnswering() const { return lastReplyAt && !isStale; }
    /// Returns whether the value can be shown as the present one.
    [[nodiscard]] bool isFresh(PacketId id, Timestamp now) const;
    /// Until the dialect is known we keep to SCI, whose commands every robot has.
    [[nodiscard]] Model assumedModel() const { return model.value_or(Model::Sci); }
    /// Behind a network bridge the rate is not known, and taken to be the robot's usual one.
    [[nodiscard]] int lineBaud() const { return baud.value_or(defaultBaud(assumedModel())); }
    /// At any other rate the robot may read Drive as another command: at twice the rate its first byte is Spot.
    [[nodiscard]] bool hasAnsweredAtThisBaud() const { return hasEverAnswered && answeredBaud == baud; }
    /// Returns nothing while the robot is silent for no known reason.
    [[nodiscard]] std::optional<Mode> knownMode() const;
    [[nodiscard]] bool isKeptFromCharging() const;
    /// Returns the time left at the present draw, or nothing unless the battery is discharging.
    [[nodiscard]] std::optional<Duration> timeLeft() const;
    /// Returns why the robot does not take orders that need Safe or Full, as a sentence.
    [[nodiscard]] QString whyPassive() const;
    [[nodiscard]] RequestStats totals() const;
    /// Returns whether something that is asked for again and again never gets a good reply.
    [[nodiscard]] bool dropsReplies(Timestamp now) const;

    bool operator==(const RoombaState &) const = default;

    std::optional<Model> model;
    std::optional<int> baud;
    /// These two outlast a lost link.
    bool hasEverAnswered = false;
    std::optional<int> answeredBaud;
    /// This is how much longer a round trip takes than it does over a cable, as measured. Bluetooth adds up to half a
    /// second.
    Duration lineDelay{};
    Polling polling;
    QString firmware;

    Mode mode = Mode::Sleep;
    /// An assumed mode is worked out from what was sent and sensed, rather than read from the robot.
    bool isModeAssumed = true;
    /// We put it in Sleep or On, where it does not answer.
    bool isParked = false;
    /// The wheels stand although they were told to turn, and the mode cannot be read: a trip may have gone unseen.
    bool isModeInDoubt = false;
    /// This says why the robot left Safe by itself, until it is next given a mode other than Passive.
    std::optional<SafetyTrip> trip;
    Activity activity = Activity::None;
    /// This is the activity that took the robot to Passive. It is kept after that has ended.
    Activity lastActivity = Activity::None;
    Outputs outputs;
    std::optional<TunePlace> tune;

    SensorValues sensors;
    std::array<Timestamp, packetIdLimit> readAt{};
    SensorHold sensorHold;
    std::optional<double> meanCurrentMa;
    /// This is when it last came onto a charger.
    Timestamp chargerSeenAt;
    Odometry odometry;

    /// This is cleared when the link opens.
    std::optional<Timestamp> lastReplyAt;
    bool isStale = false;
    bool isStreaming = false;
    std::map<PacketId, RequestStats> requests;
    /// Holds the last few lines that the robot printed.
    QStringList textLines;

    std::optional<SimulatedTruth> truth;
    /// This is where in the simulator's room the odometry starts.
    world::Pose truthAtReset;
};

QString explain(SafetyTrip trip);
QString keptFromChargingWarning(Mode mode);

} // namespace binnacle::roomba
