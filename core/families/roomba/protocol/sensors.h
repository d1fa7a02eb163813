#pragma once

#include "core/families/roomba/protocol/outputs.h"

namespace binnacle::roomba {

/// Says what a sensor request asks for: a group, or on later robots a single value.
enum class PacketId : std::uint8_t {
    /// This 26-byte packet joins the three groups that follow.
    AllBasic = 0,
    External,
    Chassis,
    Internal,
    Signals,
    Interface,
    AllOfCreate1,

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
    WallSignal,
    /// This is the first of four, in the order of the cliff flags.
    CliffSignals,
    DigitalInputs = 32,
    AnalogInput,
    ChargingSources,
    InterfaceMode,
    SongNumber,
    SongPlaying,
    StreamedCount,
    RequestedSpeed,
    RequestedRadius,
    RequestedRightSpeed,
    RequestedLeftSpeed,
    LeftEncoder,
    RightEncoder,
    LightBumper,
    /// This is the first of six, from left to right.
    LightSignals,
    InfraredLeft = 52,
    InfraredRight,
    LeftWheelCurrent,
    RightWheelCurrent,
    MainBrushCurrent,
    SideBrushCurrent,
    Stasis,

    AllOfOi = 100,
    Extended,
    LightBumperSignals = 106,
    MotorCurrents,
};

constexpr std::size_t packetIdLimit = 59;
constexpr int cliffCount = 4;
constexpr int lightBumperCount = 6;
constexpr double millimetresPerCount = 0.444565;

constexpr PacketId operator+(PacketId id, int offset)
{
    return PacketId(int(id) + offset);
}

using PacketList = std::vector<PacketId>;

/// Lists the sensors that are either on or off.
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
    LightLeft,
    LightFrontLeft,
    LightCentreLeft,
    LightCentreRight,
    LightFrontRight,
    LightRight,
    OnChargerJack,
    OnDock,
    CasterProgress,
    CasterSensorDirty,
};

constexpr int flagCount = 26;

constexpr Flag operator+(Flag flag, int offset)
{
    return Flag(int(flag) + offset);
}

PacketId packetOf(Flag flag);

enum class ChargingState { NotCharging, Recovery, Charging, Trickle, Waiting, Fault };

/// Holds raw values by packet id. One that has not been read has none.
class SensorValues {
public:
    [[nodiscard]] std::optional<int> operator[](PacketId id) const { return m_values[std::size_t(id)]; }
    void set(PacketId id, std::optional<int> value) { m_values[std::size_t(id)] = value; }
    [[nodiscard]] bool isSet(Flag flag) const;
    void set(Flag flag, bool isOn);

    [[nodiscard]] bool isBumped() const;
    [[nodiscard]] bool seesCliff() const;
    [[nodiscard]] bool hasDroppedWheel() const;
    [[nodiscard]] bool isOnCharger() const;
    [[nodiscard]] int dirtLevel() const;
    /// Returns a share from 0 to 1, or nothing while the robot reports no capacity.
    [[nodiscard]] std::optional<double> batteryShare() const;

    bool operator==(const SensorValues &) const = default;

private:
    std::array<std::optional<int>, packetIdLimit> m_values;
};

bool hasPacket(Model model, PacketId id);
/// Returns the single packets that make up the reply to `request`, in order. An id that no robot has adds none.
PacketList packetsIn(const PacketList &request);
std::size_t replySize(PacketId request);
std::size_t replySize(const PacketList &request);

/// Encodes opcode 142 for one id, and 149 for several.
Bytes encodeRequest(const PacketList &request);
/// Encodes opcode 148 or 149.
Bytes encodeList(Opcode opcode, const PacketList &ids);
/// Returns the ids in a whole command of opcode 142, 148 or 149.
PacketList idsIn(ByteView command);

/// Adds the values of one packet or group to `values`. It returns false if one of them is impossible. `bytes` has the
/// size that `replySize()` gives.
bool decodePacket(PacketId id, ByteView bytes, Model model, SensorValues &values);
/// Returns nothing for a reply of the wrong size, with an impossible value, or that is text. There is no checksum to go
/// by.
std::optional<SensorValues> decodeReply(const PacketList &request, ByteView reply, Model model);
Bytes encodeReply(PacketId request, const SensorValues &values);

/// The angle packet counts millimetres of wheel travel on SCI, and degrees on the others.
double degreesPerAngleUnit(Model model);
std::uint8_t noInfraredCode(Model model);

constexpr bool isTextByte(std::uint8_t byte)
{
    return (byte >= ' ' && byte <= '~') || byte == '\r' || byte == '\n';
}

enum class SafetyTrip { Cliff, WheelDrop, Charger, Unknown };

/// Returns why a robot in Safe would fall to Passive now, if it would.
std::optional<SafetyTrip> safetyTrip(const SensorValues &values, bool wouldTripAtCliff);

} // namespace binnacle::roomba
