#pragma once

#include "core/device/family.h"
#include "core/helm/game/boat_machine.h"

namespace binnacle::helm {

/// The simulator's options and faults.
struct PondSettings {
    static Result<PondSettings> from(const SimulatorSettings &settings, const Profile &profile);
    static std::vector<OptionSpec> optionSpecs();
    static QStringList faultNames();

    Profile profile;
    std::uint32_t seed = 1;
    Timestamp startTime;

    /// The AP value that a host's radio starts with.
    int api = 1;
    bool isSilent = false;
    double lossShare = 0;
    Duration delay{};

    PairingForm pairing = PairingForm::HelmBroadcasts;
    /// The practice boat's number.
    int firstBoat = 0;
    /// The key that it has touched. Without one, a boat is touched with whichever key a helm calls out.
    std::optional<GameKey> key;
};

} // namespace binnacle::helm
