#include "core/families/helm/protocol/controls.h"

#include <algorithm>
#include <cmath>

namespace binnacle::helm {

namespace {

// 8 is rest, so there are seven steps above it and eight below.
int toNibble(double value, bool isReversed)
{
    value = std::clamp(isReversed ? -value : value, -1.0, 1.0);
    return 8 + int(std::lround(value * (value >= 0 ? 7 : 8)));
}

double fromNibble(int nibble, bool isReversed)
{
    const int steps = isReversed ? 8 - nibble : nibble - 8;
    return steps / (nibble >= 8 ? 7.0 : 8.0);
}

std::uint8_t inWireOrder(const Profile &profile, std::uint8_t navigation)
{
    return profile.isOn(Setting::SpeedIsLowNibble) ? std::rotl(navigation, 4) : navigation;
}

} // namespace

Controls Controls::decode(const Profile &profile, CommandBytes bytes)
{
    const std::uint8_t navigation = inWireOrder(profile, bytes.navigation);
    return {fromNibble(navigation >> 4, profile.isOn(Setting::SpeedIsReversed)),
            fromNibble(navigation & 0x0F, profile.isOn(Setting::DirectionIsReversed)),
            double(bytes.special & profile[Setting::PumpMask]) / profile[Setting::PumpMask],
            (bytes.special & profile[Setting::Special1Mask]) != 0,
            (bytes.special & profile[Setting::Special2Mask]) != 0};
}

CommandBytes Controls::encode(const Profile &profile) const
{
    const int navigation = toNibble(speed, profile.isOn(Setting::SpeedIsReversed)) << 4
        | toNibble(direction, profile.isOn(Setting::DirectionIsReversed));
    const int flow = int(std::lround(pump * profile[Setting::PumpMask])) & profile[Setting::PumpMask];
    return {inWireOrder(profile, navigation),
            std::uint8_t(flow | (special1 ? profile[Setting::Special1Mask] : 0)
                         | (special2 ? profile[Setting::Special2Mask] : 0))};
}

std::uint8_t navigationFromSensors(const Profile &profile, std::bitset<sensorCount> high)
{
    return high.none() ? neutralNavigation : profile.byte(Setting::FirstSensor + std::countr_zero(high.to_ulong()));
}

} // namespace binnacle::helm
