#include "core/roomba/sensors.h"

#include "core/world/geometry.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {

struct PacketSpec {
    PacketId id;
    std::size_t size;
    int lowest;
    int highest;
    /// Empty where the value is given as flags or converted.
    std::string_view field;
};

constexpr auto packetSpecs = std::to_array<PacketSpec>({
    {PacketId::BumpsAndDrops, 1, 0, 31},
    {PacketId::Wall, 1, 0, 1},
    {PacketId::CliffLeft, 1, 0, 1},
    {PacketId::CliffFrontLeft, 1, 0, 1},
    {PacketId::CliffFrontRight, 1, 0, 1},
    {PacketId::CliffRight, 1, 0, 1},
    {PacketId::VirtualWall, 1, 0, 1},
    {PacketId::Overcurrents, 1, 0, 31},
    {PacketId::DirtLeft, 1, 0, 255, "dirt_left"},
    {PacketId::DirtRight, 1, 0, 255, "dirt_right"},
    {PacketId::Infrared, 1, 0, 255, "infrared_code"},
    {PacketId::Buttons, 1, 0, 255},
    {PacketId::Distance, 2, -32768, 32767, "distance_mm"},
    {PacketId::Angle, 2, -32768, 32767, "angle_raw"},
    {PacketId::ChargingState, 1, 0, 5, "charging_state"},
    {PacketId::Voltage, 2, 0, 65535, "voltage_mv"},
    {PacketId::Current, 2, -32768, 32767, "current_ma"},
    {PacketId::Temperature, 1, -128, 127, "temperature_c"},
    {PacketId::Charge, 2, 0, 65535, "charge_mah"},
    {PacketId::Capacity, 2, 0, 65535, "capacity_mah"},
    // Some 600s count from 1, so Full may read 4.
    {PacketId::InterfaceMode, 1, 0, 4, "interface_mode"},
});

struct FlagSpec {
    std::string_view field;
    PacketId id;
    int mask;
};

// In the order of Flag.
constexpr std::array<FlagSpec, flagCount> flagSpecs{{
    {"bump_right", PacketId::BumpsAndDrops, 1},
    {"bump_left", PacketId::BumpsAndDrops, 2},
    {"wheel_drop_right", PacketId::BumpsAndDrops, 4},
    {"wheel_drop_left", PacketId::BumpsAndDrops, 8},
    {"wheel_drop_caster", PacketId::BumpsAndDrops, 16},
    {"wall", PacketId::Wall, 1},
    {"cliff_left", PacketId::CliffLeft, 1},
    {"cliff_front_left", PacketId::CliffFrontLeft, 1},
    {"cliff_front_right", PacketId::CliffFrontRight, 1},
    {"cliff_right", PacketId::CliffRight, 1},
    {"virtual_wall", PacketId::VirtualWall, 1},
    {"overcurrent_side_brush", PacketId::Overcurrents, 1},
    {"overcurrent_vacuum", PacketId::Overcurrents, 2},
    {"overcurrent_main_brush", PacketId::Overcurrents, 4},
    {"overcurrent_right_wheel", PacketId::Overcurrents, 8},
    {"overcurrent_left_wheel", PacketId::Overcurrents, 16},
}};

const PacketSpec &specOf(PacketId id)
{
    return *std::ranges::find(packetSpecs, id, &PacketSpec::id);
}

std::pair<PacketId, PacketId> rangeOf(PacketId request)
{
    switch (request) {
    case PacketId::AllBasic: return {PacketId::BumpsAndDrops, PacketId::Capacity};
    case PacketId::External: return {PacketId::BumpsAndDrops, PacketId::DirtRight};
    case PacketId::Chassis: return {PacketId::Infrared, PacketId::Angle};
    case PacketId::Internal: return {PacketId::ChargingState, PacketId::Capacity};
    default: return {request, request};
    }
}

int readPacket(const PacketSpec &spec, ByteView bytes)
{
    const int value = spec.size == 1 ? bytes[0] : readBigEndian<std::uint16_t>(bytes);
    return spec.lowest < 0 && value > spec.highest ? value + 2 * spec.lowest : value;
}

} // namespace

bool SensorValues::isSet(Flag flag) const
{
    const FlagSpec &spec = flagSpecs[std::size_t(flag)];
    return ((*this)[spec.id].value_or(0) & spec.mask) != 0;
}

void SensorValues::set(Flag flag, bool isOn)
{
    const FlagSpec &spec = flagSpecs[std::size_t(flag)];
    set(spec.id, ((*this)[spec.id].value_or(0) & ~spec.mask) | (isOn ? spec.mask : 0));
}

void SensorValues::merge(const SensorValues &newer)
{
    for (std::size_t id = 0; id < packetIdLimit; ++id) {
        if (newer.m_values[id])
            m_values[id] = newer.m_values[id];
    }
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
    return state >= ChargingState::Recovery && state <= ChargingState::Trickle;
}

std::optional<double> SensorValues::batteryShare() const
{
    const int capacity = (*this)[PacketId::Capacity].value_or(0);
    if (capacity == 0)
        return std::nullopt;
    return std::min(1.0, (*this)[PacketId::Charge].value_or(0) / double(capacity));
}

std::vector<PacketId> packetsIn(PacketId request)
{
    const auto [first, last] = rangeOf(request);
    std::vector<PacketId> ids;
    for (const PacketSpec &spec : packetSpecs) {
        if (spec.id >= first && spec.id <= last)
            ids.push_back(spec.id);
    }
    return ids;
}

std::size_t replySize(PacketId request)
{
    std::size_t size = 0;
    for (const PacketId id : packetsIn(request))
        size += specOf(id).size;
    return size;
}

std::optional<SensorValues> decodeReply(PacketId request, ByteView reply, Dialect dialect)
{
    if (reply.empty() || reply.size() != replySize(request))
        return std::nullopt;
    SensorValues values;
    for (const PacketId id : packetsIn(request)) {
        const PacketSpec &spec = specOf(id);
        const int value = readPacket(spec, reply);
        const int highest = id == PacketId::Buttons && dialect == Dialect::Sci ? 15 : spec.highest;
        if (value > highest)
            return std::nullopt;
        values.set(id, value);
        reply = reply.subspan(spec.size);
    }
    return values;
}

Bytes encodeReply(PacketId request, const SensorValues &values)
{
    Bytes reply;
    for (const PacketId id : packetsIn(request)) {
        const PacketSpec &spec = specOf(id);
        const int value = std::clamp(values[id].value_or(0), spec.lowest, spec.highest);
        if (spec.size == 2)
            appendBigEndian(reply, std::uint16_t(value));
        else
            reply.push_back(std::uint8_t(value));
    }
    return reply;
}

std::vector<Field> fieldsOf(const SensorValues &values, Dialect dialect)
{
    std::vector<Field> fields;
    for (std::size_t flag = 0; flag < flagCount; ++flag) {
        if (values[flagSpecs[flag].id])
            fields.emplace_back(flagSpecs[flag].field, values.isSet(Flag(flag)));
    }
    if (const std::optional<int> pressed = values[PacketId::Buttons]) {
        for (const Button &button : buttonsOf(dialect))
            fields.emplace_back(button.field, (*pressed & button.mask) != 0);
    }
    if (const std::optional<int> angle = values[PacketId::Angle])
        fields.emplace_back("angle_deg", *angle * degreesPerAngleUnit(dialect));
    for (const PacketSpec &spec : packetSpecs) {
        if (values[spec.id] && !spec.field.empty())
            fields.emplace_back(spec.field, *values[spec.id]);
    }
    return fields;
}

double degreesPerAngleUnit(Dialect dialect)
{
    return dialect == Dialect::Sci ? world::toDegrees(2 / wheelBaseMm(dialect)) : 1;
}

std::span<const Button> buttonsOf(Dialect dialect)
{
    static constexpr auto sci = std::to_array<Button>({{"button_power", "Power", 8},
                                                       {"button_spot", "Spot", 4},
                                                       {"button_clean", "Clean", 2},
                                                       {"button_max", "Max", 1}});
    static constexpr auto create1 =
        std::to_array<Button>({{"button_play", "Play", 1}, {"button_advance", "Advance", 4}});
    static constexpr auto oi = std::to_array<Button>({{"button_spot", "Spot", 2},
                                                      {"button_clean", "Clean", 1},
                                                      {"button_dock", "Dock", 4},
                                                      {"button_minute", "Minute", 8},
                                                      {"button_hour", "Hour", 16},
                                                      {"button_day", "Day", 32},
                                                      {"button_schedule", "Schedule", 64},
                                                      {"button_clock", "Clock", 128}});
    return std::array<std::span<const Button>, 3>{sci, create1, oi}[std::size_t(dialect)];
}

std::optional<SafetyTrip> safetyTrip(const SensorValues &values, const Drive &drive)
{
    if (values.hasDroppedWheel())
        return SafetyTrip::WheelDrop;
    if (values.isOnCharger())
        return SafetyTrip::Charger;
    if (values.seesCliff() && drive.tripsAtCliff())
        return SafetyTrip::Cliff;
    return std::nullopt;
}

} // namespace binnacle::roomba
