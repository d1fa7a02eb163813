#include "core/families/helm/game/profile.h"

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

// The rows are in the order of Setting.
std::vector<SettingSpec> makeSettingSpecs()
{
    using enum SettingSpec::Kind;
    constexpr bool guess = true;
    constexpr bool known = false;
    std::vector<SettingSpec> specs{
        {u"ibutton.header"_s, Byte, 0x01, guess},
        {u"navigation.header"_s, Byte, 0x02, known},
        {u"no_action.header"_s, Byte, 0x02, guess},
        {u"no_action.byte1"_s, Byte, 0x88, guess},
        {u"no_action.byte2"_s, Byte, 0x00, guess},
        {u"matched.header"_s, Byte, 0x08, guess},
        {u"matched.byte1"_s, Byte, 0x00, guess},
        {u"matched.byte2"_s, Byte, 0x01, guess},
        {u"stand_down_received.header"_s, Byte, 0x08, known},
        {u"stand_down_received.byte1"_s, Byte, 0x00, guess},
        {u"stand_down_received.byte2"_s, Byte, 0x02, guess},
        {u"ping_response.header"_s, Byte, 0x10, guess},
        {u"ping_response.no_key"_s, Byte, 0x01, known},
        {u"ping_response.unpaired"_s, Byte, 0x02, known},
        {u"ping_response.paired"_s, Byte, 0x04, known},
        {u"ack.header"_s, Byte, 0x80, guess},
        {u"ack.data_is_checked"_s, Flag, 1, guess},
        {u"admiral.header"_s, Byte, 0x04, known},
        {u"admiral.byte1"_s, Byte, 0x00, guess},
        {u"admiral.stand_down"_s, Byte, 0x01, guess},
        {u"admiral.start_game"_s, Byte, 0x02, guess},
        {u"admiral.end_game"_s, Byte, 0x04, guess},
        {u"admiral.blue_goal"_s, Byte, 0x08, guess},
        {u"admiral.red_goal"_s, Byte, 0x10, guess},
        {u"admiral.soft_reset"_s, Byte, 0x20, guess},
        {u"admiral.hard_reset"_s, Byte, 0x40, guess},
        {u"admiral.ping"_s, Byte, 0x80, guess},
        {u"key.low_byte_first"_s, Flag, 0, guess},
        {u"key.odd_is_red"_s, Flag, 1, known},
        {u"pairing.helm_confirms"_s, Flag, 1, guess},
        {u"navigation.speed_in_low_nibble"_s, Flag, 0, known},
        {u"navigation.speed_reversed"_s, Flag, 0, known},
        {u"navigation.direction_reversed"_s, Flag, 0, guess},
        {u"special.pump_mask"_s, Byte, 0x0F, known},
        {u"special.1_mask"_s, Byte, 0x10, guess},
        {u"special.2_mask"_s, Byte, 0x20, guess},
        {u"time.beat_ms"_s, Milliseconds, 200, known},
        {u"time.boat_timeout_ms"_s, Milliseconds, 3000, known},
        {u"time.stand_down_ms"_s, Milliseconds, 10'000, known},
        {u"time.retry_ms"_s, Milliseconds, 200, guess},
        {u"time.ping_ms"_s, Milliseconds, 200, guess},
        {u"time.goal_repeat_ms"_s, Milliseconds, 1000, guess},
        {u"time.goal_switch_ms"_s, Milliseconds, 30'000, guess},
        {u"time.match_ms"_s, Milliseconds, 240'000, guess},
        {u"address.admiral_to_boats"_s, Address, 0xAFFF, known},
        {u"address.admiral_to_helms"_s, Address, 0xBCFF, known},
        {u"address.first_helm"_s, Address, 0xBC01, known},
    };
    for (int boat = 1; boat <= pairLimit; ++boat)
        specs.push_back({u"address.boat_%1"_s.arg(boat), Address, 0xAF00 + boat, known});
    int sensor = 0;
    for (const int navigation : {0xF8, 0xDC, 0xBF, 0x4C, 0x08, 0x44, 0xB0, 0xD4})
        specs.push_back({u"sensor.%1"_s.arg(sensor++), Byte, navigation, guess});
    return specs;
}

} // namespace

QStringList teamNames()
{
    return {u"red"_s, u"blue"_s};
}

QString titleOf(Team team)
{
    return team == Team::Red ? Text::tr("Red") : Text::tr("Blue");
}

const SettingSpec &specOf(Setting setting)
{
    static const std::vector<SettingSpec> specs = makeSettingSpecs();
    return specs.at(std::size_t(setting));
}

Profile::Profile()
{
    for (std::size_t place = 0; place < settingCount; ++place)
        m_values[place] = specOf(Setting(place)).standard;
}

RadioAddress Profile::addressOf(Node node) const
{
    switch (node.role) {
    case Role::Helm: return RadioAddress((*this)[Setting::FirstHelm] + node.number - 1);
    case Role::Boat: return RadioAddress((*this)[Setting::FirstBoat + (node.number - 1)]);
    case Role::Admiral: break;
    }
    return RadioAddress((*this)[Setting::AdmiralToHelms]);
}

std::optional<Node> Profile::nodeAt(RadioAddress address) const
{
    if (int(address) == (*this)[Setting::AdmiralToBoats] || int(address) == (*this)[Setting::AdmiralToHelms])
        return Node{Role::Admiral};
    if (const int helm = int(address) - (*this)[Setting::FirstHelm] + 1; helm >= 1 && helm <= pairLimit)
        return Node{Role::Helm, helm};
    for (int boat = 1; boat <= pairLimit; ++boat) {
        if (addressOf({Role::Boat, boat}) == address)
            return Node{Role::Boat, boat};
    }
    return std::nullopt;
}

Team Profile::teamOf(GameKey key) const
{
    return (int(key) % 2 == 1) == isOn(Setting::OddKeyIsRed) ? Team::Red : Team::Blue;
}

QString Profile::nameOf(RadioAddress address) const
{
    if (address == RadioAddress::Broadcast)
        return Text::tr("All");
    const std::optional<Node> node = nodeAt(address);
    if (!node)
        return u"%1"_s.arg(int(address), 4, 16, QChar(u'0')).toUpper();
    if (node->role == Role::Admiral)
        return Text::tr("Admiral");
    return (node->role == Role::Helm ? Text::tr("Helm %1") : Text::tr("Boat %1")).arg(node->number);
}

} // namespace binnacle::helm
