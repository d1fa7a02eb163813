#pragma once

#include "core/base/time.h"
#include "core/families/helm/game/key.h"
#include "core/families/helm/protocol/frame.h"

#include <array>

namespace binnacle::helm {

enum class Team { Red, Blue };

constexpr Team opponentOf(Team team)
{
    return team == Team::Red ? Team::Blue : Team::Red;
}

/// Returns "red" and "blue", as commands and records write them.
QStringList teamNames();
QString titleOf(Team team);

constexpr int pairLimit = 12;
constexpr int sensorCount = 8;

enum class Setting {
    IButtonHeader,
    NavigationHeader,
    NoActionHeader,
    NoActionByte1,
    NoActionByte2,
    MatchedHeader,
    MatchedByte1,
    MatchedByte2,
    StandDownReceivedHeader,
    StandDownReceivedByte1,
    StandDownReceivedByte2,
    PingResponseHeader,
    PingStateNoKey,
    PingStateUnpaired,
    PingStatePaired,
    AckHeader,
    AckIsChecked,
    AdmiralHeader,
    AdmiralByte1,
    StandDownCode,
    StartGameCode,
    EndGameCode,
    BlueGoalCode,
    RedGoalCode,
    SoftResetCode,
    HardResetCode,
    PingCode,
    KeyIsLowByteFirst,
    OddKeyIsRed,
    HelmConfirmsPairing,
    SpeedIsLowNibble,
    SpeedIsReversed,
    DirectionIsReversed,
    PumpMask,
    Special1Mask,
    Special2Mask,
    BeatTime,
    BoatTimeout,
    StandDownTime,
    RetryTime,
    PingTime,
    GoalRepeatTime,
    GoalSwitchTime,
    MatchTime,
    AdmiralToBoats,
    AdmiralToHelms,
    FirstHelm,
    /// Each boat has one.
    FirstBoat,
    /// Each sensor has one.
    FirstSensor = FirstBoat + pairLimit,
};

constexpr std::size_t settingCount = std::size_t(Setting::FirstSensor) + sensorCount;

constexpr Setting operator+(Setting first, int offset)
{
    return Setting(int(first) + offset);
}

struct SettingSpec {
    enum class Kind { Byte, Address, Flag, Milliseconds };

    /// A profile file uses this name.
    QString name;
    Kind kind;
    int standard;
    /// It is false where the 2008 teams' own pages give the value.
    bool isGuess;
};

const SettingSpec &specOf(Setting setting);

enum class Role { Helm, Boat, Admiral };

/// Says who has an address. Helms and boats count from 1.
struct Node {
    bool operator==(const Node &) const = default;

    Role role{};
    int number = 0;
};

/// Holds every byte, address and timing of the game. Many are guesses, so all can be changed.
class Profile {
public:
    Profile();

    [[nodiscard]] int operator[](Setting setting) const { return m_values[std::size_t(setting)]; }
    void set(Setting setting, int value) { m_values[std::size_t(setting)] = value; }

    [[nodiscard]] std::uint8_t byte(Setting setting) const { return std::uint8_t((*this)[setting]); }
    [[nodiscard]] bool isOn(Setting setting) const { return (*this)[setting] != 0; }
    [[nodiscard]] Duration time(Setting setting) const { return std::chrono::milliseconds((*this)[setting]); }

    /// The admiral's is the one that it uses towards helms.
    [[nodiscard]] RadioAddress addressOf(Node node) const;
    [[nodiscard]] std::optional<Node> nodeAt(RadioAddress address) const;
    [[nodiscard]] Team teamOf(GameKey key) const;
    /// Returns text like "Helm 3", or the address in hex.
    [[nodiscard]] QString nameOf(RadioAddress address) const;

    bool operator==(const Profile &) const = default;

private:
    std::array<int, settingCount> m_values{};
};

} // namespace binnacle::helm
