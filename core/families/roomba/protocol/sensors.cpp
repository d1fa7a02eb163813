#include "core/families/roomba/protocol/sensors.h"

#include "core/world/geometry.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

struct PacketFormat {
    std::size_t size = 0;
    int lowest = 0;
    int highest = 0;
};

constexpr std::array<PacketFormat, packetIdLimit> packetFormats = [] {
    std::array<PacketFormat, packetIdLimit> formats{};
    const auto give = [&formats](PacketFormat format, std::initializer_list<int> ids) {
        for (const int id : ids)
            formats[id] = format;
    };
    give({1, 0, 1}, {8, 9, 10, 11, 12, 13, 37});
    give({1, 0, 3}, {34, 58});
    give({1, 0, 4}, {35}); // Some 600s count from 1, so Full may read 4.
    give({1, 0, 5}, {21});
    give({1, 0, 31}, {7, 14});
    give({1, 0, 127}, {45});
    give({1, 0, 255}, {15, 16, 17, 18, 32, 36, 38, 52, 53});
    give({1, -128, 127}, {24});
    give({2, 0, 4095}, {27, 28, 29, 30, 31, 46, 47, 48, 49, 50, 51});
    give({2, 0, 65535}, {22, 25, 26, 33, 43, 44});
    give({2, -32768, 32767}, {19, 20, 23, 39, 40, 41, 42, 54, 55, 56, 57});
    return formats;
}();

struct FlagPlace {
    int id;
    int mask;
};

// The rows are in the order of Flag.
constexpr std::array<FlagPlace, flagCount> flagPlaces{{
    {7, 1},  {7, 2},  {7, 4},   {7, 8},   {7, 16}, {8, 1},  {9, 1},   {10, 1}, {11, 1},
    {12, 1}, {13, 1}, {14, 1},  {14, 2},  {14, 4}, {14, 8}, {14, 16}, {45, 1}, {45, 2},
    {45, 4}, {45, 8}, {45, 16}, {45, 32}, {34, 1}, {34, 2}, {58, 1},  {58, 2},
}};

struct IdRange {
    int first = 0;
    int last = -1;
};

IdRange rangeOf(PacketId request)
{
    switch (request) {
    case PacketId::AllBasic: return {7, 26};
    case PacketId::External: return {7, 16};
    case PacketId::Chassis: return {17, 20};
    case PacketId::Internal: return {21, 26};
    case PacketId::Signals: return {27, 34};
    case PacketId::Interface: return {35, 42};
    case PacketId::AllOfCreate1: return {7, 42};
    case PacketId::AllOfOi: return {7, 58};
    case PacketId::Extended: return {43, 58};
    case PacketId::LightBumperSignals: return {46, 51};
    case PacketId::MotorCurrents: return {54, 58};
    default: return request <= PacketId::Stasis ? IdRange{int(request), int(request)} : IdRange();
    }
}

} // namespace

PacketId packetOf(Flag flag)
{
    return PacketId(flagPlaces[std::size_t(flag)].id);
}

bool SensorValues::isSet(Flag flag) const
{
    const FlagPlace place = flagPlaces[std::size_t(flag)];
    return (m_values[place.id].value_or(0) & place.mask) != 0;
}

void SensorValues::set(Flag flag, bool isOn)
{
    const FlagPlace place = flagPlaces[std::size_t(flag)];
    m_values[place.id] = (m_values[place.id].value_or(0) & ~place.mask) | (isOn ? place.mask : 0);
}

bool SensorValues::isBumped() const
{
    return isSet(Flag::BumpLeft) || isSet(Flag::BumpRight);
}

bool SensorValues::seesCliff() const
{
    return isSet(Flag::CliffLeft) || isSet(Flag::CliffFrontLeft) || isSet(Flag::CliffFrontRight)
        || isSet(Flag::CliffRight);
}

bool SensorValues::hasDroppedWheel() const
{
    return isSet(Flag::DropLeft) || isSet(Flag::DropRight) || isSet(Flag::DropCaster);
}

bool SensorValues::isOnCharger() const
{
    // "Waiting" and "fault" do not prove that a charger is powered.
    const auto state = ChargingState((*this)[PacketId::ChargingState].value_or(0));
    return isSet(Flag::OnChargerJack) || isSet(Flag::OnDock)
        || (state >= ChargingState::Recovery && state <= ChargingState::Trickle);
}

int SensorValues::dirtLevel() const
{
    return std::max((*this)[PacketId::DirtLeft].value_or(0), (*this)[PacketId::DirtRight].value_or(0));
}

std::optional<double> SensorValues::batteryShare() const
{
    const int capacity = (*this)[PacketId::Capacity].value_or(0);
    if (capacity == 0 || !(*this)[PacketId::Charge])
        return std::nullopt;
    return std::min(1.0, *(*this)[PacketId::Charge] / double(capacity));
}

bool hasPacket(Model model, PacketId id)
{
    constexpr std::array lastIds{PacketId::Internal, PacketId::RequestedLeftSpeed, PacketId::MotorCurrents};
    return id <= lastIds[std::size_t(model)] && replySize(id) > 0;
}

PacketList packetsIn(const PacketList &request)
{
    PacketList ids;
    for (const PacketId part : request) {
        const IdRange range = rangeOf(part);
        for (int id = range.first; id <= range.last; ++id)
            ids.push_back(PacketId(id));
    }
    return ids;
}

std::size_t replySize(PacketId request)
{
    const IdRange range = rangeOf(request);
    std::size_t size = 0;
    for (int id = range.first; id <= range.last; ++id)
        size += packetFormats[id].size;
    return size;
}

std::size_t replySize(const PacketList &request)
{
    std::size_t size = 0;
    for (const PacketId part : request)
        size += replySize(part);
    return size;
}

Bytes encodeRequest(const PacketList &request)
{
    return request.size() == 1 ? encode(Opcode::Sensors, {std::uint8_t(request[0])})
                               : encodeList(Opcode::QueryList, request);
}

Bytes encodeList(Opcode opcode, const PacketList &ids)
{
    Bytes command = encode(opcode, {std::uint8_t(ids.size())});
    for (const PacketId id : ids)
        command.push_back(std::uint8_t(id));
    return command;
}

PacketList idsIn(ByteView command)
{
    PacketList ids;
    for (const std::uint8_t id : command.subspan(Opcode(command[0]) == Opcode::Sensors ? 1 : 2))
        ids.push_back(PacketId(id));
    return ids;
}

bool decodePacket(PacketId id, ByteView bytes, Model model, SensorValues &values)
{
    const IdRange range = rangeOf(id);
    std::size_t offset = 0;
    bool isPossible = true;
    for (int single = range.first; single <= range.last; ++single) {
        const PacketFormat &format = packetFormats[single];
        int value = format.size == 1 ? bytes[offset] : readBigEndian<std::uint16_t>(bytes, offset);
        if (format.lowest < 0 && value > format.highest)
            value += 2 * format.lowest;
        if (value > (PacketId(single) == PacketId::Buttons && model == Model::Sci ? 15 : format.highest))
            isPossible = false;
        else
            values.set(PacketId(single), value);
        offset += format.size;
    }
    return isPossible;
}

std::optional<SensorValues> decodeReply(const PacketList &request, ByteView reply, Model model)
{
    // Any six bytes could be a chassis reply, a Bluetooth adapter's "OK" among them. Fewer may well be a true value.
    const bool isText = reply.size() >= replySize(PacketId::Chassis) && std::ranges::all_of(reply, isTextByte);
    if (reply.empty() || reply.size() != replySize(request) || isText)
        return std::nullopt;
    SensorValues values;
    for (const PacketId id : request) {
        if (!decodePacket(id, reply, model, values))
            return std::nullopt;
        reply = reply.subspan(replySize(id));
    }
    return values;
}

Bytes encodeReply(PacketId request, const SensorValues &values)
{
    const IdRange range = rangeOf(request);
    Bytes reply;
    for (int id = range.first; id <= range.last; ++id) {
        const PacketFormat &format = packetFormats[id];
        const int value = std::clamp(values[PacketId(id)].value_or(0), format.lowest, format.highest);
        if (format.size == 2)
            appendBigEndian(reply, std::uint16_t(value));
        else
            reply.push_back(std::uint8_t(value));
    }
    return reply;
}

double degreesPerAngleUnit(Model model)
{
    return model == Model::Sci ? world::toDegrees(2 / wheelBaseMm(model)) : 1;
}

std::uint8_t noInfraredCode(Model model)
{
    return model == Model::Oi ? 0 : 255;
}

std::optional<SafetyTrip> safetyTrip(const SensorValues &values, bool wouldTripAtCliff)
{
    if (values.hasDroppedWheel())
        return SafetyTrip::WheelDrop;
    // The charger is checked before the cliffs, which on some docks all read as set.
    if (values.isOnCharger())
        return SafetyTrip::Charger;
    if (values.seesCliff() && wouldTripAtCliff)
        return SafetyTrip::Cliff;
    return std::nullopt;
}

} // namespace binnacle::roomba
