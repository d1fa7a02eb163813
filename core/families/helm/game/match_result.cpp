#include "core/families/helm/game/match_result.h"

#include <QDateTime>
#include <QJsonArray>
#include <QTimeZone>

namespace binnacle::helm {

std::optional<Standing> Standing::of(const HelmState &state, Timestamp now)
{
    Standing standing;
    if (state.pond) {
        const PondView &pond = *state.pond;
        standing = {pond.stage, pond.score, pond.clock, pond.activeGoal, pond.untilSwitch, pond.awaitedGuests};
    }
    if (state.role != Role::Admiral)
        return state.pond ? std::optional(standing) : std::nullopt;

    const AdmiralState &admiral = state.admiral;
    standing.stage = std::array{Stage::Lobby, Stage::Playing, Stage::Over}[std::size_t(admiral.phase())];
    standing.clock = std::max<Duration>(state.rules.length(*state.profile) - admiral.elapsed(now), 0s);
    standing.activeGoal = admiral.activeGoal();
    if (admiral.activeGoal() && !state.rules.switchesByHand)
        standing.untilSwitch =
            std::max<Duration>(admiral.goalActiveSince() + state.rules.switchTime(*state.profile) - now, 0s);
    for (const Team team : {Team::Red, Team::Blue})
        standing.score[team] = standing.stage == Stage::Lobby ? 0 : standing.score[team] + admiral.score()[team];
    return standing;
}

QString Standing::headline() const
{
    switch (stage) {
    case Stage::Practice: return Text::tr("Practice");
    case Stage::Lobby:
        return awaitedGuests > 0
            ? Text::tr("Waiting for %1 more players", nullptr, pluralCount(awaitedGuests)).arg(awaitedGuests)
            : Text::tr("Getting ready");
    case Stage::Countdown: return Text::tr("Stand by");
    case Stage::Playing:
        return activeGoal ? Text::tr("%1 goal active").arg(titleOf(*activeGoal)) : Text::tr("Under way");
    case Stage::Over: break;
    }
    if (score[Team::Red] == score[Team::Blue])
        return Text::tr("A tie");
    return Text::tr("%1 wins").arg(titleOf(score[Team::Red] > score[Team::Blue] ? Team::Red : Team::Blue));
}

std::optional<MatchResult> MatchResult::of(const HelmState &state)
{
    if (!state.matchEndedAt)
        return std::nullopt;
    MatchResult result{std::chrono::floor<std::chrono::seconds>(*state.matchEndedAt),
                       Standing::of(state, *state.matchEndedAt)->score};
    result.isSimulated = bool(state.pond);
    const auto count = [&result](std::optional<Team> team, int fouls) {
        if (team) {
            ++result.boats[*team];
            result.fouls[*team] += fouls;
        }
    };
    if (state.role == Role::Admiral) {
        for (const Pair &pair : state.admiral.pairs())
            count(pair.isBypassed ? std::nullopt : pair.team, state.admiral.foulsOf(pair.boat));
    } else {
        for (const BoatView &boat : state.pond->boats)
            count(boat.team, boat.foulCount);
    }
    return result;
}

QJsonObject MatchResult::toJson() const
{
    const QDateTime ended =
        QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(endedAt) / 1000, QTimeZone::utc()).toUTC();
    QJsonObject json{{u"ended"_s, ended.toString(Qt::ISODate)}, {u"simulated"_s, isSimulated}};
    for (const Team team : {Team::Red, Team::Blue})
        json.insert(teamNames().at(int(team)),
                    QJsonObject{{u"score"_s, score[team]}, {u"boats"_s, boats[team]}, {u"fouls"_s, fouls[team]}});
    return json;
}

std::optional<MatchResult> MatchResult::fromJson(const QJsonObject &json)
{
    const QDateTime ended = QDateTime::fromString(json[u"ended"].toString(), Qt::ISODate);
    if (!ended.isValid())
        return std::nullopt;
    MatchResult result{.endedAt = fromUnixMicroseconds(ended.toMSecsSinceEpoch() * 1000),
                       .isSimulated = json[u"simulated"].toBool()};
    for (const Team team : {Team::Red, Team::Blue}) {
        const QJsonValue side = json[teamNames().at(int(team))];
        result.score[team] = side[u"score"].toInt();
        result.boats[team] = side[u"boats"].toInt();
        result.fouls[team] = side[u"fouls"].toInt();
    }
    return result;
}

StoredFormat resultsFormat()
{
    return {u"binnacle-helm-results"_s, 1};
}

Bytes writeResults(const std::vector<MatchResult> &results)
{
    QJsonArray matches;
    for (const MatchResult &result : results)
        matches.append(result.toJson());
    return resultsFormat().write({{u"matches"_s, matches}});
}

bool holdsOneResult(const QByteArray &fileContent)
{
    const Result<QJsonObject> saved = resultsFormat().read(viewOf(fileContent));
    return saved && (*saved)[u"matches"].toArray().size() == 1;
}

} // namespace binnacle::helm
