#pragma once

#include "core/device/api/family.h"
#include "core/families/helm/admiral/rules.h"
#include "core/families/helm/game/boat_machine.h"
#include "core/families/helm/sim/computer_player.h"
#include "core/families/helm/sim/radio_faults.h"

namespace binnacle::helm {

/// Holds the simulator's options and faults.
struct PondSettings {
    static Result<PondSettings> from(const SimulatorSettings &settings, const Profile &profile);
    static std::vector<OptionSpec> optionSpecs();
    static QStringList faultNames();

    [[nodiscard]] bool isMatch() const { return boatsPerSide > 0; }

    Profile profile;
    std::uint32_t seed = 1;
    Timestamp startTime;

    /// This is the AP value that a host's radio starts with.
    int api = 1;
    bool isSilent = false;
    RadioFaults radioFaults;
    double lossShare = 0;
    Duration delay{};

    PairingForm pairing = PairingForm::HelmBroadcasts;
    /// This is the practice boat's number.
    int firstBoat = 0;
    /// The practice boat has touched this key. Without one, a boat is touched with whichever key a helm calls out.
    std::optional<GameKey> key;

    /// It is 0 for a practice pond.
    int boatsPerSide = 0;
    /// These are the levels of the red and the blue computer helms.
    std::array<Level, 2> levels{};
    /// This is how many outside helms the match waits for.
    int guests = 0;
    std::optional<Team> secondPlayer;
    /// It is false where the admiral is one of the hosts.
    bool hasReferee = true;
    MatchRules rules;
    Duration countdown{};
};

} // namespace binnacle::helm
