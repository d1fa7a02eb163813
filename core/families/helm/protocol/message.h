#pragma once

#include "core/families/helm/game/profile.h"

namespace binnacle::helm {

/// Every game packet is a header and two more bytes.
using Payload = std::array<std::uint8_t, 3>;

std::optional<Payload> toPayload(ByteView bytes);

struct Transmission {
    bool operator==(const Transmission &) const = default;

    RadioAddress to{};
    Payload payload{};
};

enum class Message {
    IButton,
    NoAction,
    Navigation,
    Matched,
    StandDownReceived,
    PingResponse,
    Ack,
    StandDown,
    StartGame,
    EndGame,
    BlueGoal,
    RedGoal,
    SoftReset,
    HardReset,
    Ping,
};

constexpr int messageCount = int(Message::Ping) + 1;

constexpr bool isAdmiralCommand(Message message)
{
    return message >= Message::StandDown;
}

struct MessageSpec {
    [[nodiscard]] bool isHeardBy(Role role) const { return hearers[std::size_t(role)]; }

    std::string_view name;
    /// These settings fix each byte. A byte that carries data has none.
    std::array<std::optional<Setting>, 3> fixedBytes;
    /// The flags are in the order of `Role`.
    std::array<bool, 3> hearers;
};

const MessageSpec &specOf(Message message);

/// Returns what `payload` means to a receiver of that role, or to any if none is given.
std::optional<Message> identify(const Profile &profile, const Payload &payload, std::optional<Role> receiver);
/// `first` and `second` fill the bytes that the profile does not fix.
Payload compose(const Profile &profile, Message message, std::uint8_t first = 0, std::uint8_t second = 0);

Payload composeKey(const Profile &profile, GameKey key);
GameKey keyIn(const Profile &profile, const Payload &payload);
Payload composeAck(const Profile &profile, const Payload &answered);
bool acknowledges(const Profile &profile, const Payload &ack, const Payload &sent);

/// Lists the three states of a helm or a boat, numbered as in records.
enum class PairingState { NoKey = 1, Unpaired = 2, Paired = 3 };

Payload composePingResponse(const Profile &profile, PairingState state, std::optional<RadioAddress> partner);
std::optional<PairingState> stateIn(const Profile &profile, const Payload &pingResponse);

/// Represents a packet as one machine hears it. Only helms, boats and admirals are heard, and commands only from an
/// admiral.
struct Heard {
    static std::optional<Heard> from(const Profile &profile, RadioAddress source, const Payload &payload,
                                     Role receiver);

    [[nodiscard]] Transmission answer(const Payload &reply) const { return {source, reply}; }

    RadioAddress source{};
    Node sender;
    Message message{};
    Payload payload{};
};

} // namespace binnacle::helm
