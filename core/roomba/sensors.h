#pragma once

#include "core/base/record.h"
#include "core/roomba/protocol.h"

namespace binnacle::roomba {

/// What opcode 142 asks for: a group, or on later robots a single value.
enum class PacketId : std::uint8_t {
    /// The 26-byte packet: the three groups that follow, joined.
    AllBasic = 0,
    External = 1,
    Chassis = 2,
    Internal = 3,

    BumpsAndDrops = 7,
    Wall,
    CliffLeft,
    CliffFrontLeft,
    CliffFrontRight,
    CliffRight,
    VirtualWall,
    Overcurrents,
    DirtLeft,
    DirtRight,
    Infrared,
    Buttons,
    Distance,
    Angle,
    ChargingState,
    Voltage,
    Current,
    Temperature,
    Charge,
    Capacity,
    InterfaceMode = 35,
};

constexpr std::size_t packetIdLimit = 36;

/// The sensors that are either on or off, and mean the same in every dialect.
enum class Flag {
    BumpRight,
    BumpLeft,
    DropRight,
    DropLeft,
    DropCaster,
    Wall,
    CliffLeft,
    CliffFrontLeft,
    CliffFrontRight,
    CliffRight,
    VirtualWall,
    OvercurrentSideBrush,
    OvercurrentVacuum,
    OvercurrentMainBrush,
    OvercurrentRightWheel,
    OvercurrentLeftWheel,
};

constexpr std::size_t flagCount = 16;

enum class ChargingState { NotCharging, Recovery, Charging, Trickle, Waiting, Fault };

/// Raw values by packet id. One that has not been read has none.
class SensorValues {
public:
    [[nodiscard]] std::optional<int> operator[](PacketId id) const { return m_values[std::size_t(id)]; }
    void set(PacketId id, int value) { m_values[std::size_t(id)] = value; }
    [[nodiscard]] bool isSet(Flag flag) const;
    void set(Flag flag, bool isOn);
    /// Takes over every value that `newer` has.
    void merge(const SensorValues &newer);

    [[nodiscard]] bool seesCliff() const;
    [[nodiscard]] bool hasDroppedWheel() const;
    [[nodiscard]] bool isOnCharger() const;
    /// From 0 to 1, or nothing while the robot reports no capacity.
    [[nodiscard]] std::optional<double> batteryShare() const;

    bool operator==(const SensorValues &) const = default;

private:
    std::array<std::optional<int>, packetIdLimit> m_values;
};

/// The single packets that make up the reply to `request`, in order; none for an id that we do not know.
std::vector<PacketId> packetsIn(PacketId request);
std::size_t replySize(PacketId request);

/// Nothing for a reply of the wrong size or with an impossible value: there is no checksum to go by.
std::optional<SensorValues> decodeReply(PacketId request, ByteView reply, Dialect dialect);
Bytes encodeReply(PacketId request, const SensorValues &values);

/// The fields of a `sensors` record.
std::vector<Field> fieldsOf(const SensorValues &values, Dialect dialect);

/// The angle packet counts millimetres of wheel travel on SCI, and degrees on the others.
double degreesPerAngleUnit(Dialect dialect);

struct Button {
    std::string_view field;
    /// As printed on the robot.
    std::string_view label;
    std::uint8_t mask;
};

std::span<const Button> buttonsOf(Dialect dialect);

/// Why a robot in Safe would fall to Passive now, if it would.
enum class SafetyTrip { Cliff, WheelDrop, Charger };
std::optional<SafetyTrip> safetyTrip(const SensorValues &values, const Drive &drive);

} // namespace binnacle::roomba
