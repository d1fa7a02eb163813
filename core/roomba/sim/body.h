#pragma once

#include "core/roomba/sensors.h"
#include "core/roomba/sim/room.h"

namespace binnacle::roomba {

/// The simulated robot's wheels, bumper and battery, in its room.
class Body {
public:
    explicit Body(Dialect dialect);

    void step(double seconds, WheelSpeeds wheels, bool areBrushesOn);
    /// What the sensors read now, without clearing anything.
    [[nodiscard]] SensorValues sense() const;
    /// Clears distance or angle as a read does, fraction and all.
    void clearCounter(PacketId id);

    void setLifted(bool isLifted) { m_isLifted = isLifted; }
    [[nodiscard]] const world::Pose &pose() const { return m_pose; }
    [[nodiscard]] const Room &room() const { return m_room; }
    [[nodiscard]] bool isDocked() const;

private:
    void senseWalls(SensorValues &values) const;

    Dialect m_dialect;
    Room m_room = Room::standard();
    world::Pose m_pose;
    bool m_isLifted = false;
    double m_distanceMm = 0;
    double m_turnDeg = 0;
    double m_chargeMah = 2350;
    double m_currentMa = -160;
};

} // namespace binnacle::roomba
