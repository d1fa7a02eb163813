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
        out.addEvent(
            {time,
             Event::Severity::Info,
             "helm.match_over",
             Text::trNoop("%1: Red %2, Blue %3"),
             {after.headline(), QString::number(after.score[Team::Red]), QString::number(after.score[Team::Blue])}});
    else if (after.stage != before.stage || after.activeGoal != before.activeGoal)
        out.addEvent({time, Event::Severity::Info, "helm.match_stage", "%1", {after.headline()}});
}

void reportFouls(Timestamp time, const PondView &before, const PondView &after, RecordSink &out)
{
    for (const BoatView &boat : after.boats) {
        if (const BoatView *earlier = before.boat(boat.number); earlier && earlier->foulCount < boat.foulCount) {
            const char *foul = boat.wasLingering ? Text::trNoop("Foul: boat %1 lingered by its own goal")
                                                 : Text::trNoop("Foul: boat %1 rammed another");
            out.addEvent({time, Event::Severity::Info, "helm.foul", foul, {QString::number(boat.number)}});
        }
    }
}

} // namespace binnacle::helm
