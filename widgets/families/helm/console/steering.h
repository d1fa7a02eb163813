#pragma once

#include "widgets/common/family_ui.h"

namespace binnacle::helm {

/// Returns what held keys and sticks ask of the boat, in whichever input mode the helm is.
std::optional<Command> steeringCommand(const HeldControls &controls, const Session &session);

/// Returns the keys for the pump and the specials.
std::vector<KeyCommand> switchKeys();

/// Returns the magnetic sensor that lies in a stick's direction: 0 is ahead, and they count clockwise.
int sensorToward(Stick stick);

} // namespace binnacle::helm
