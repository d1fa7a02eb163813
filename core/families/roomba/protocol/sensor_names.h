#pragma once

#include "core/base/record.h"
#include "core/families/roomba/protocol/sensors.h"

/// These functions name sensor values, for records and for people.
namespace binnacle::roomba {

struct Button {
    std::string_view field;
    /// The label is as printed on the robot.
    std::string_view label;
    std::uint8_t mask;
};

std::span<const Button> buttonsOf(Model model);

bool hasFlag(Model model, Flag flag);
QString titleOf(Flag flag, Model model);
QString titleOf(ChargingState state);
/// Returns text like "External", "Packet 35".
QString titleOf(PacketId request);

/// Adds the fields that one packet gives to a `sensors` record. A packet that the model leaves unused gives none.
void addFields(std::vector<Field> &fields, PacketId id, const SensorValues &values, Model model);
std::vector<Field> fieldsOf(const SensorValues &values, Model model);

/// Returns the names that commands use for the remote control's keys, in the order of their codes.
QStringList remoteKeyNames();
constexpr int firstRemoteCode = 129;
/// Returns text like "Remote: Spot" or "Dock: red, green". It is empty where nothing is received.
QString infraredName(int code, Model model);

} // namespace binnacle::roomba
