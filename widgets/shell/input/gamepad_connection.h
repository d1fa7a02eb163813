#pragma once

#include <SDL_joystick.h>

namespace binnacle {

/// Returns false only for a gamepad that is known to hang on a USB cable.
bool mayBeWireless(const SDL_JoystickGUID &guid, SDL_JoystickPowerLevel power);

} // namespace binnacle
