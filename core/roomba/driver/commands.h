#pragma once

#include "core/device/command.h"
#include "core/roomba/state.h"

namespace binnacle::roomba {

std::vector<CommandSpec> commandSpecs();

/// Why the robot would refuse this verb in `mode`, or nothing. The driver and the window's controls both go by it.
QString obstacleTo(QStringView verb, const RoombaState &state, Mode mode);

/// The bytes of a command that only sets something: drive, wheels, brushes, leds, digits, clock, schedule or press.
Result<Bytes> encodeCommand(const Command &command, Dialect dialect, Timestamp now);

/// The Create 1's, in the order of their numbers.
QStringList demoNames();

} // namespace binnacle::roomba
