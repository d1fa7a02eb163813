#include "core/families/helm/tracker/match_events.h"

namespace binnacle::helm {

Record matchRecord(Timestamp time, const Standing &standing)
{
    constexpr std::array stageNames{"practice", "lobby", "countdown", "playing", "over"};
    Record record{time,
                  "match",
                  {{"stage", stageNames[std::size_t(standing.stage)]},
                   {"red", standing.score[Team::Red]},
                   {"blue", standing.score[Team::Blue]}}};
    if (standing.activeGoal)
        record.fields.emplace_back("active_goal", teamNames().at(int(*standing.activeGoal)));
    return record;
}

Record contactRecord(Timestamp time, const AdmiralState &admiral, Node node)
{
    const Contact &contact = admiral.contact(node);
    const std::string role = node.role == Role::Helm ? "helm" : "boat";
    Record record{.time = time,
                  .topic = "contact",
                  .fields = {{"role", role}, {"number", node.number}, {"partner", contact.partner}},
                  .instance = role + std::to_string(node.number)};
    if (contact.state)
        record.fields.emplace_back("state", int(*contact.state));
    return record;
}

void reportStanding(Timestamp time, const Standing &before, const Standing &after, RecordSink &out)
{
    if (after.stage == Stage::Over && before.stage != Stage::Over)
        out.addEvent({time, Event::Severity::Info,
                      Text::tr("%1: Red %2, Blue %3")
                          .arg(after.headline())
                          .arg(after.score[Team::Red])
                          .arg(after.score[Team::Blue])});
    else if (after.stage != before.stage || after.activeGoal != before.activeGoal)
        out.addEvent({time, Event::Severity::Info, after.headline()});
}

void reportFouls(Timestamp time, const PondView &before, const PondView &after, RecordSink &out)
{
    for (const BoatView &boat : after.boats) {
        if (const BoatView *earlier = before.boat(boat.number); earlier && earlier->foulCount < boat.foulCount) {
            const QString foul = boat.wasLingering ? Text::tr("Foul: boat %1 lingered by its own goal")
                                                   : Text::tr("Foul: boat %1 rammed another");
            out.addEvent({time, Event::Severity::Info, foul.arg(boat.number)});
        }
    }
}

} // namespace binnacle::helm
