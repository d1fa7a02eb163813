#pragma once

#include "core/base/stored_format.h"
#include "core/families/helm/tracker/state.h"

#include <QJsonObject>

namespace binnacle::helm {

/// Holds what a scoreboard shows. It comes from the admiral, the simulated pond, or both.
struct Standing {
    /// Returns nothing for a helm on real water, which is told neither score nor time.
    static std::optional<Standing> of(const HelmState &state, Timestamp now);

    /// Returns text like "Red wins", "Blue goal active", "Getting ready".
    [[nodiscard]] QString headline() const;

    bool operator==(const Standing &) const = default;

    Stage stage{};
    Score score;
    /// This much is left of the countdown or the match.
    Duration clock{};
    std::optional<Team> activeGoal;
    /// It is zero where it is not known.
    Duration untilSwitch{};
    int awaitedGuests = 0;
};

struct MatchResult {
    /// Once the match is over.
    static std::optional<MatchResult> of(const HelmState &state);
    static std::optional<MatchResult> fromJson(const QJsonObject &json);
    [[nodiscard]] QJsonObject toJson() const;

    bool operator==(const MatchResult &) const = default;

    /// The time is rounded to the second.
    Timestamp endedAt;
    Score score;
    Score boats;
    Score fouls;
    bool isSimulated = false;
};

StoredFormat resultsFormat();
Bytes writeResults(const std::vector<MatchResult> &results);
bool holdsOneResult(const QByteArray &fileContent);

} // namespace binnacle::helm
