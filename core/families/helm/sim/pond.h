#pragma once

#include "core/families/helm/protocol/pond_view.h"

namespace binnacle::helm {

/// Represents one boat in the water. `outputs` are its motor, rudder, pump and specials.
struct Hull {
    [[nodiscard]] int points() const;

    BoatView view;
    world::Pose start;
    Controls outputs;
    world::Vec2 velocity;
    double turnRadPerS = 0;
    double sinceBoostS = 1000;
    double sinceCollisionS = 1000;
    double sinceFoulS = 1000;
    double lingeredS = 0;
    double scoredLitres = 0;
};

/// Simulates the water: boats, collisions, jets, goals and fouls.
class Pond {
public:
    /// `place` counts the team's boats from 0.
    void launch(int number, Team side, int place, int teamSize);
    /// Gives the boats that have just committed a foul.
    std::vector<int> step(double seconds);

    /// In practice both goals count. In a match only the active one does, and fouls are called.
    void setPractice(bool isPractice) { m_isPractice = isPractice; }
    void setActiveGoal(std::optional<Team> goal) { m_activeGoal = goal; }
    [[nodiscard]] std::optional<Team> activeGoal() const { return m_activeGoal; }
    /// Empties the goals and forgets the fouls.
    void startMatch();
    void returnBoatsToStart();
    [[nodiscard]] Score score() const;

    [[nodiscard]] std::vector<Hull> &hulls() { return m_hulls; }
    [[nodiscard]] const std::vector<Hull> &hulls() const { return m_hulls; }

private:
    void collide(Hull &first, Hull &second);
    void pump(Hull &hull, double seconds);
    void watchForLingering(Hull &hull, double seconds);
    void callFoul(Hull &hull, bool isLingering);

    std::vector<Hull> m_hulls;
    /// Each team's own goal holds this much.
    std::array<double, 2> m_litres{};
    std::optional<Team> m_activeGoal;
    bool m_isPractice = true;
    std::vector<int> m_offenders;
};

} // namespace binnacle::helm
