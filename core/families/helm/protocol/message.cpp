#include "core/families/helm/protocol/message.h"

namespace binnacle::helm {

namespace {

constexpr std::array<bool, 3> toEveryone{true, true, true};
constexpr std::array<bool, 3> toHelmsAndBoats{true, true, false};
constexpr std::array<bool, 3> toHelms{true, false, false};
constexpr std::array<bool, 3> toBoats{false, true, false};
constexpr std::array<bool, 3> toBoatsAndAdmirals{false, true, true};
constexpr std::array<bool, 3> toAdmirals{false, false, true};

constexpr MessageSpec admiralCommand(std::string_view name, Setting code)
{
    return {name, {Setting::AdmiralHeader, Setting::AdmiralByte1, code}, toHelmsAndBoats};
}

// The rows are in the order of Message.
constexpr std::array<MessageSpec, messageCount> messageSpecs{{
    {"IBUTTON", {Setting::IButtonHeader}, toEveryone},
    {"NO_ACTION", {Setting::NoActionHeader, Setting::NoActionByte1, Setting::NoActionByte2}, toHelmsAndBoats},
    {"NAVIGATION", {Setting::NavigationHeader}, toBoats},
    {"MATCHED", {Setting::MatchedHeader, Setting::MatchedByte1, Setting::MatchedByte2}, toHelmsAndBoats},
    {"STAND_DOWN_RECEIVED",
     {Setting::StandDownReceivedHeader, Setting::StandDownReceivedByte1, Setting::StandDownReceivedByte2},
     toHelms},
    {"PING_RESPONSE", {Setting::PingResponseHeader}, toAdmirals},
    {"ACK", {Setting::AckHeader}, toBoatsAndAdmirals},
    admiralCommand("STAND_DOWN", Setting::StandDownCode),
    admiralCommand("START_GAME", Setting::StartGameCode),
    admiralCommand("END_GAME", Setting::EndGameCode),
    admiralCommand("BLUE_GOAL", Setting::BlueGoalCode),
    admiralCommand("RED_GOAL", Setting::RedGoalCode),
    admiralCommand("SOFT_RESET", Setting::SoftResetCode),
    admiralCommand("HARD_RESET", Setting::HardResetCode),
    admiralCommand("PING", Setting::PingCode),
}};

Setting settingFor(PairingState state)
{
    return Setting::PingStateNoKey + (int(state) - int(PairingState::NoKey));
}

} // namespace

std::optional<Payload> toPayload(ByteView bytes)
{
    return bytes.size() == 3 ? std::optional(Payload{bytes[0], bytes[1], bytes[2]}) : std::nullopt;
}

const MessageSpec &specOf(Message message)
{
    return messageSpecs[std::size_t(message)];
}

std::optional<Message> identify(const Profile &profile, const Payload &payload, std::optional<Role> receiver)
{
    for (int place = 0; place < messageCount; ++place) {
        const auto message = Message(place);
        if ((!receiver || specOf(message).isHeardBy(*receiver))
            && compose(profile, message, payload[1], payload[2]) == payload)
            return message;
    }
    return std::nullopt;
}

Payload compose(const Profile &profile, Message message, std::uint8_t first, std::uint8_t second)
{
    const auto &[header, byte1, byte2] = specOf(message).fixedBytes;
    return {profile.byte(*header), byte1 ? profile.byte(*byte1) : first, byte2 ? profile.byte(*byte2) : second};
}

Payload composeKey(const Profile &profile, GameKey key)
{
    Payload payload = compose(profile, Message::IButton, int(key) >> 8, int(key) & 0xFF);
    if (profile.isOn(Setting::KeyIsLowByteFirst))
        std::swap(payload[1], payload[2]);
    return payload;
}

GameKey keyIn(const Profile &profile, const Payload &payload)
{
    return GameKey(profile.isOn(Setting::KeyIsLowByteFirst) ? readLittleEndian<std::uint16_t>(payload, 1)
                                                            : readBigEndian<std::uint16_t>(payload, 1));
}

Payload composeAck(const Profile &profile, const Payload &answered)
{
    return compose(profile, Message::Ack, answered[0], answered[2]);
}

bool acknowledges(const Profile &profile, const Payload &ack, const Payload &sent)
{
    return !profile.isOn(Setting::AckIsChecked) || ack == composeAck(profile, sent);
}

Payload composePingResponse(const Profile &profile, PairingState state, std::optional<RadioAddress> partner)
{
    return compose(profile, Message::PingResponse, profile.byte(settingFor(state)),
                   state == PairingState::Paired ? std::uint8_t(*partner) : 0);
}

std::optional<PairingState> stateIn(const Profile &profile, const Payload &pingResponse)
{
    for (const PairingState state : {PairingState::NoKey, PairingState::Unpaired, PairingState::Paired}) {
        if (pingResponse[1] == profile.byte(settingFor(state)))
            return state;
    }
    return std::nullopt;
}

std::optional<Heard> Heard::from(const Profile &profile, RadioAddress source, const Payload &payload, Role receiver)
{
    const std::optional<Node> sender = profile.nodeAt(source);
    const std::optional<Message> message = identify(profile, payload, receiver);
    if (!sender || !message || sender->role == receiver
        || isAdmiralCommand(*message) != (sender->role == Role::Admiral))
        return std::nullopt;
    return Heard{source, *sender, *message, payload};
}

} // namespace binnacle::helm
