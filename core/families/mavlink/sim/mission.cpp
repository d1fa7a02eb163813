#include "core/families/mavlink/sim/mission.h"

#include "core/families/mavlink/sim/copter.h"
#include "core/families/mavlink/sim/mishaps.h"

namespace binnacle::mavlink {

FlightScript missionScript(const FlightFaults &faults)
{
    // The pilot needs a while to mend what a pre-arm check complains of.
    Copter copter(faults.prearm > 0 ? faults.prearm + 12 : 8);
    std::vector<FlightState> states;
    while (!copter.hasFinished()) {
        copter.step();
        states.push_back(withMishaps(copter, faults));
    }
    const Duration length = std::int64_t(states.size()) * Copter::stepLength;
    return {length,
            [kept = std::move(states)](Duration elapsed) { return kept[std::size_t(elapsed / Copter::stepLength)]; },
            copter.announcements(),
            {Copter::mission().begin(), Copter::mission().end()}};
}

} // namespace binnacle::mavlink
