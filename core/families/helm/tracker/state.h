#pragma once

#include "core/base/shared.h"
#include "core/families/helm/admiral/admiral_state.h"
#include "core/families/helm/admiral/rules.h"
#include "core/families/helm/game/helm_machine.h"
#include "core/families/helm/protocol/pond_view.h"
#include "core/families/helm/tracker/frame_log.h"
#include "core/families/helm/tracker/radio_state.h"

namespace binnacle::helm {

enum class InputMode { Wheel, Sensors };

/// Holds all that is known through one radio.
struct HelmState {
    [[nodiscard]] std::optional<Team> team() const;
    [[nodiscard]] std::optional<int> boatNumber() const;
    /// Returns our boat on the simulated pond, if there is one.
    [[nodiscard]] const BoatView *ownBoat() const;
    /// Returns the name of whoever sails a simulated boat, or else says what they are.
    [[nodiscard]] QString playerTitle(const BoatView &boat) const;

    bool operator==(const HelmState &) const = default;

    Shared<Profile> profile;
    /// The role is helm or admiral. Only that role's members below are in use.
    Role role = Role::Helm;
    HelmMachine helm{true};
    MatchRules rules;
    AdmiralState admiral;
    /// While a finished match is still on show.
    std::optional<Timestamp> matchEndedAt;

    RadioState radio;
    FrameLog log;

    InputMode inputMode = InputMode::Wheel;
    /// This is what the controls ask for, and what the rules let through in the last packet.
    CommandBytes wanted;
    std::optional<CommandBytes> sent;
    /// A player who has pumped has found the controls, and need no longer be shown them.
    bool hasPumped = false;

    /// Only a simulator reports its pond.
    Shared<PondView> pond;
    /// A recording of release 0.1 has none.
    Shared<PlayerList> players;
    /// The wakes are drawn from these views of the last seconds, oldest first.
    std::vector<Shared<PondView>> recentPonds;
};

/// Says why the boat is or is not moving, in one sentence.
struct Explanation {
    enum class Tone { Idle, Moving, Blocked, Trouble };

    QString sentence;
    Tone tone = Tone::Idle;
};

Explanation explain(const HelmState &state, bool isLinkOpen, Timestamp now);
QString titleOf(HelmPhase phase);

} // namespace binnacle::helm
