#pragma once

#include "core/base/event.h"
#include "core/families/helm/admiral/admiral_state.h"
#include "core/families/helm/admiral/rules.h"

namespace binnacle::helm {

/// Represents a change that the admiral makes by hand to the list of pairs, the score or the rules. It never crosses
/// the radio, so it is recorded as a note.
struct AdmiralEntry {
    enum class Kind { ListPair, UnlistPair, Bypass, Points, Foul, Undo, AutoSwitch };

    /// Returns nothing for a note that is damaged or out of range.
    static std::optional<AdmiralEntry> fromNote(std::string_view text);
    [[nodiscard]] QString toNote() const;
    /// Returns the event for the timeline, or why the entry does not apply.
    Result<Event> applyTo(AdmiralState &admiral, MatchRules &rules, Timestamp time) const;

    static constexpr int pointLimit = 9999;

    Kind kind = Kind::Undo;
    int helm = 0;
    /// In a pair, 0 means whichever boat the helm pairs with.
    int boat = 0;
    std::optional<Team> team;
    int points = 0;
    bool isOn = false;
};

} // namespace binnacle::helm
