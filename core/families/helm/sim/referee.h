#pragma once

#include "core/families/helm/admiral/admiral.h"
#include "core/families/helm/sim/fleet.h"

namespace binnacle::helm {

/// The computer's admiral. It has a radio like any other, and sees fouls and full goals from the bank.
class Referee {
public:
    Referee(const PondSettings &settings, Air &air);

    /// Whether its radio got the packet.
    bool deliver(const AirPacket &packet);
    void step(Timestamp now, const Fleet &fleet, const std::vector<int> &offenders, bool isGoalFull);
    /// Fills in the stage and the clocks.
    void describe(Timestamp now, PondView &view) const;

private:
    void keepList(const Fleet &fleet);
    void countDown(Timestamp now, bool isEveryoneHere);
    void chaseStragglers(Timestamp now);

    const PondSettings &m_settings;
    Air &m_air;
    Shared<Profile> m_profile;
    Desk m_desk;
    Admiral m_admiral;
    Deadline m_startAt;
};

} // namespace binnacle::helm
