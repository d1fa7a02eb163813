#pragma once

#include "core/device/api/command.h"
#include "core/families/roomba/tracker/state.h"

namespace binnacle::roomba {

std::vector<CommandSpec> commandSpecs();

/// Why the robot would refuse this verb in `mode`, or nothing. The driver and the window's controls both go by it.
QString obstacleTo(QStringView verb, const RoombaState &state, Mode mode);

/// The Create 1's, in the order of their numbers.
QStringList demoNames();

} // namespace binnacle::roomba
