#pragma once

#include "core/families/helm/sim/pond.h"
#include "core/world/dice.h"

namespace binnacle::helm {

enum class Level { Easy, Medium, Hard };

/// Represents a computer player. It sees the pond as a person on the bank would, and has only a helm's controls.
class ComputerPlayer {
public:
    ComputerPlayer(Level level, std::uint32_t seed);

    /// Call this once a beat. `activeGoal` is what its helm's lamp shows.
    Controls steer(const Hull &own, const std::vector<Hull> &hulls, std::optional<Team> activeGoal, double seconds);

private:
    struct Scene {
        const Hull &own;
        const std::vector<Hull> &hulls;
        Team team;
    };

    [[nodiscard]] Controls attack(const Scene &scene) const;
    [[nodiscard]] Controls defend(const Scene &scene) const;
    [[nodiscard]] Controls sailTo(const Scene &scene, world::Vec2 goal) const;
    [[nodiscard]] Controls holdAndAim(const Scene &scene, world::Vec2 target, double range) const;
    [[nodiscard]] double rudderFor(const Hull &own, double courseRad) const;

    Level m_level;
    world::Dice m_dice;
    std::optional<Team> m_activeGoal;
    double m_sinceSwitchS = 0;
    /// This is how long the last goal stayed active, from which a good player foresees the next switch.
    double m_lastSpellS = 0;
    double m_aimErrorRad = 0;
    double m_laneRad;
};

} // namespace binnacle::helm
