#pragma once

#include "core/families/helm/protocol/controls.h"
#include "core/world/geometry.h"

#include <QString>

namespace binnacle::helm {

/// The simulated pond is measured in metres from its middle. The red goal is at negative x.
namespace pond {
constexpr double length = 12;
constexpr double width = 8;
constexpr double goalRadius = 0.4;
constexpr double boatLength = 0.61;
constexpr double boatBeam = 0.46;
/// A boat's water lands this far from its middle.
constexpr double jetReach = boatLength / 2 + 1;
/// A boat may not linger this near the rim of its own active goal.
constexpr double creaseWidth = 0.6;

constexpr world::Vec2 goalOf(Team owner)
{
    return {(owner == Team::Red ? -1 : 1) * (length / 2 - 1), 0};
}
} // namespace pond

enum class Stage { Practice, Lobby, Countdown, Playing, Over };
enum class PlayerKind { None, Computer, Guest, SecondPlayer };
enum class JetTarget { None, Water, Goal, Boat };

struct Score {
    int &operator[](Team team) { return points[std::size_t(team)]; }
    int operator[](Team team) const { return points[std::size_t(team)]; }
    bool operator==(const Score &) const = default;

    std::array<int, 2> points{};
};

struct BoatView {
    bool operator==(const BoatView &) const = default;

    int number = 0;
    std::optional<Team> team;
    PlayerKind player = PlayerKind::None;
    world::Pose pose;
    double speedMPerS = 0;
    double rudder = 0;
    JetTarget jet = JetTarget::None;
    /// The jet is measured from the boat's middle.
    double jetLength = 0;
    bool isHooting = false;
    bool isBoosting = false;
    bool isStandingDown = false;
    bool isColliding = false;
    int foulCount = 0;
    /// This is whether its last foul was to linger by its own goal, rather than to ram.
    bool wasLingering = false;
};

/// Holds what a spectator sees. Real boats report none of this: a simulated radio sends it, in a frame of our own, to a
/// host that has asked. It is recorded, so its first byte is a version.
struct PondView {
    static std::optional<PondView> decode(ByteView bytes);
    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] const BoatView *boat(int number) const;
    [[nodiscard]] bool hasSecondPlayer() const;
    [[nodiscard]] bool isGoalFull() const { return std::max(score[Team::Red], score[Team::Blue]) >= fullScore; }

    bool operator==(const PondView &) const = default;

    Stage stage = Stage::Practice;
    /// This is what is left of the countdown or the match.
    Duration clock{};
    std::optional<Team> activeGoal;
    /// It is zero where it is not known.
    Duration untilSwitch{};
    Score score;
    int fullScore = 0;
    int awaitedGuests = 0;
    /// If another helm has the host's number, the host takes this one. Otherwise it is 0.
    int freeHelmNumber = 0;
    std::vector<BoatView> boats;
};

/// Says which match this is, and who sails each boat. It has a frame of its own, since a full pond fills the other.
struct PlayerList {
    static constexpr qsizetype nameLimitBytes = 16;

    struct Player {
        bool operator==(const Player &) const = default;

        int boat = 0;
        int points = 0;
        /// Only a person has one, and need not.
        QString name;
    };

    static std::optional<PlayerList> decode(ByteView bytes);
    [[nodiscard]] Bytes encode() const;
    [[nodiscard]] Player playerOf(int boat) const;

    bool operator==(const PlayerList &) const = default;

    /// It differs from one match to the next.
    int matchId = 0;
    /// Only the computer's referee can begin a rematch.
    bool hasReferee = false;
    std::vector<Player> players;
};

/// A simulated radio reports this firmware version, so that a real one is never sent our own frames.
constexpr std::uint64_t simulatedFirmware = 0xB1AAC1E0;

/// Names the first byte of a `ToPond` frame. The second player's controls are followed by its two command bytes, and a
/// name by its UTF-8.
enum class PondRequest : std::uint8_t { Watch = 1, SecondPlayerControls = 2, Name = 3, Rematch = 4 };

} // namespace binnacle::helm
