#pragma once

#include "core/base/record.h"
#include "core/families/roomba/protocol/sensors.h"

/// What sensor values are called, in records and for people.
namespace binnacle::roomba {

struct Button {
    std::string_view field;
    /// As printed on the robot.
    std::string_view label;
    std::uint8_t mask;
};

std::span<const Button> buttonsOf(Model model);

bool hasFlag(Model model, Flag flag);
QString titleOf(Flag flag, Model model);
QString titleOf(ChargingState state);
/// "External", "Packet 35".
QString titleOf(PacketId request);

/// The fields that one packet gives to a `sensors` record. None where the dialect leaves it unused.
void addFields(std::vector<Field> &fields, PacketId id, const SensorValues &values, Model model);
std::vector<Field> fieldsOf(const SensorValues &values, Model model);

/// The keys of the remote control as in commands, in the order of their codes.
QStringList remoteKeyNames();
constexpr int firstRemoteCode = 129;
/// "Remote: Spot", "Dock: red, green". Empty where nothing is received.
QString infraredName(int code, Model model);

} // namespace binnacle::roomba
