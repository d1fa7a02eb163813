#include "widgets/shell/input/gamepad_connection.h"

namespace binnacle {

bool mayBeWireless(const SDL_JoystickGUID &guid, SDL_JoystickPowerLevel power)
{
    // A GUID begins with Linux's number for the bus, and its last byte but one names SDL's driver.
    constexpr Uint8 usbBus = 0x03;
    if (guid.data[0] != usbBus)
        return true;
    // SDL's HIDAPI drivers name USB for Bluetooth too, so only the power level tells them apart.
    const bool isHidapi = guid.data[14] == 'h';
    return power == SDL_JOYSTICK_POWER_UNKNOWN ? isHidapi : power != SDL_JOYSTICK_POWER_WIRED;
}

} // namespace binnacle
