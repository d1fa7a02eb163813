#pragma once

#include "core/families/helm/admiral/admiral.h"
#include "core/families/helm/sim/simulated_boats.h"

namespace binnacle::helm {

/// Represents the computer's admiral. It has a radio like any other, and sees fouls and full goals from the bank.
class Referee {
public:
    Referee(const PondSettings &settings, RadioChannel &channel);

    /// Returns whether its radio got the packet.
    bool deliver(const RadioPacket &packet);
    void step(Timestamp now, const SimulatedBoats &fleet, const std::vector<int> &offenders, bool isGoalFull);
    /// Fills in the stage and the clocks.
    void describe(Timestamp now, PondView &view) const;

private:
    void keepList(const SimulatedBoats &fleet);
    void countDown(Timestamp now, bool isEveryoneHere);
    void chaseStragglers(Timestamp now);

    const PondSettings &m_settings;
    RadioChannel &m_channel;
    Shared<Profile> m_profile;
    AdmiralState m_state;
    Admiral m_admiral;
    std::optional<Timestamp> m_startAt;
};

} // namespace binnacle::helm
