#pragma once

#include "core/families/roomba/protocol/sensors.h"
#include "core/families/roomba/sim/faults.h"
#include "core/families/roomba/sim/room.h"
#include "core/world/dice.h"

namespace binnacle::roomba {

/// Simulates the robot's wheels, sensors and battery, in its room.
class Body {
public:
    struct Effort {
        WheelSpeeds wheels;
        Brushes brushes;
        bool isAwake = true;
        bool mayCharge = true;
    };

    Body(Model model, const Faults &faults, std::uint32_t seed);

    void step(double seconds, const Effort &effort);
    /// Bumpers, drops, cliffs, walls, dirt and charger, as of the last step.
    [[nodiscard]] const SensorValues &contacts() const { return m_contacts; }
    /// Returns all that the sensors read now, without clearing anything.
    [[nodiscard]] SensorValues sense() const;
    /// Clears distance or angle as a read does, fraction and all.
    void clearCounter(PacketId id);
    [[nodiscard]] double countedMm() const { return m_distanceMm; }
    [[nodiscard]] double countedDeg() const { return m_turnDeg; }
    void resetEncoders() { m_encoders = {}; }

    /// A robot that fell down the stairs is put back at the start.
    void setLifted(bool isLifted);
    void place(const world::Pose &pose);
    void setPluggedIn(bool isPluggedIn);
    /// `motor` is one of the overcurrent flags.
    void setJam(std::optional<Flag> motor);

    [[nodiscard]] const world::Pose &pose() const { return m_pose; }
    /// A lifted robot is in someone's hands, or at the foot of the stairs.
    [[nodiscard]] bool isLifted() const { return m_isLifted; }
    [[nodiscard]] bool isPluggedIn() const { return m_isPluggedIn; }
    [[nodiscard]] bool isDocked() const;
    [[nodiscard]] bool isOnCharger() const { return m_isPluggedIn || isDocked(); }
    [[nodiscard]] double batteryShare() const;

private:
    void roll(double seconds);
    void drain(double seconds);
    void feel();
    void feelObstacle(world::Vec2 nearest);
    [[nodiscard]] double rangeAt(double bearingDeg) const;
    [[nodiscard]] int dockBeams() const;
    void senseBattery(SensorValues &values) const;
    void senseSignals(SensorValues &values) const;

    Model m_model;
    const Faults &m_faults;
    const Room &m_room = Room::standard();
    world::Dice m_dice;
    world::Pose m_pose;
    Effort m_effort;
    SensorValues m_contacts;
    /// This is how much is left of each patch, from 0 to 1.
    std::vector<double> m_dirtLeft;
    std::optional<Flag> m_jam;
    bool m_isLifted = false;
    bool m_isPluggedIn = false;
    bool m_isAdvancing = false;
    double m_distanceMm = 0;
    double m_turnDeg = 0;
    std::array<double, 2> m_encoders{};
    double m_chargeMah = 0;
    double m_currentMa = 0;
    double m_temperatureC = 24;
};

} // namespace binnacle::roomba
