#include "core/families/roomba/tracker/sensor_hold.h"

namespace binnacle::roomba {

namespace {
constexpr Duration flagGlow = 400ms;
// This is long enough to read a word or a number.
constexpr Duration levelGlow = 1s;
} // namespace

void SensorHold::add(const SensorValues &reading, Timestamp time, Model model)
{
    for (int flag = 0; flag < flagCount; ++flag) {
        if (reading.isSet(Flag(flag)))
            m_flagsUntil[flag] = time + flagGlow;
    }
    for (int bit = 0; bit < std::ssize(m_buttonsUntil); ++bit) {
        if (reading[PacketId::Buttons].value_or(0) & 1 << bit)
            m_buttonsUntil[bit] = time + flagGlow;
    }
    for (int place = 0; place < std::ssize(m_levels); ++place) {
        const PacketId id = PacketId::DirtLeft + place;
        if (const int idle = id == PacketId::Infrared ? noInfraredCode(model) : 0; reading[id].value_or(idle) != idle)
            m_levels[place] = {*reading[id], time + levelGlow};
    }
}

SensorValues SensorHold::over(SensorValues latest, Timestamp now) const
{
    for (int flag = 0; flag < flagCount; ++flag) {
        if (now < m_flagsUntil[flag])
            latest.set(Flag(flag), true);
    }
    for (int bit = 0; bit < std::ssize(m_buttonsUntil); ++bit) {
        if (now < m_buttonsUntil[bit])
            latest.set(PacketId::Buttons, latest[PacketId::Buttons].value_or(0) | 1 << bit);
    }
    for (int place = 0; place < std::ssize(m_levels); ++place) {
        if (now < m_levels[place].until)
            latest.set(PacketId::DirtLeft + place, m_levels[place].value);
    }
    return latest;
}

} // namespace binnacle::roomba
