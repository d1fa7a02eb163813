#include "core/families/helm/admiral/desk_entry.h"

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

Result<QString> listPair(const Command &command, int helm, AdmiralState &admiral)
{
    const Result<int> boat =
        command.argument(1) == u"any" ? 0 : parseInteger(command.argument(1), u"BOAT"_s, 1, pairLimit);
    if (!boat)
        return errorOf(boat);
    const Result<int> team =
        command.arguments.size() < 3 ? -1 : parseChoice(command.argument(2), Text::tr("team"), teamNames());
    if (!team)
        return errorOf(team);
    admiral.list(helm, *boat, *team < 0 ? std::nullopt : std::optional(Team(*team)));
    return Text::tr("Helm %1 listed").arg(helm);
}

Result<QString> changeList(const Command &command, AdmiralState &admiral)
{
    const Result<int> helm = parseInteger(command.argument(0), u"HELM"_s, 1, pairLimit);
    if (!helm)
        return errorOf(helm);
    if (command.verb == u"pair")
        return listPair(command, *helm, admiral);
    if (!admiral.pairWith({Role::Helm, *helm}))
        return fail(Text::tr("Helm %1 is not listed").arg(*helm));
    if (command.verb == u"unlist") {
        admiral.unlist(*helm);
        return Text::tr("Helm %1 taken off the list").arg(*helm);
    }
    return parseSwitch(command.argument(1), command.verb).map([&](bool isOn) {
        admiral.setBypassed(*helm, isOn);
        return (isOn ? Text::tr("Helm %1 bypassed") : Text::tr("Helm %1 no longer bypassed")).arg(*helm);
    });
}

Result<QString> keepScore(const Command &command, AdmiralState &admiral)
{
    if (command.verb == u"undo") {
        if (admiral.entries().empty())
            return fail(Text::tr("There is nothing to undo"));
        admiral.undo();
        return Text::tr("The last entry was undone");
    }
    if (admiral.phase() == MatchPhase::SettingUp)
        return fail(Text::tr("No game is on"));
    if (command.verb == u"foul") {
        return parseInteger(command.argument(0), u"BOAT"_s, 1, pairLimit).map([&admiral](int boat) {
            admiral.enter({.boat = boat});
            return Text::tr("Foul by boat %1").arg(boat);
        });
    }
    return parseChoice(command.argument(0), Text::tr("team"), teamNames()).and_then([&](int team) {
        return parseInteger(command.argument(1), u"POINTS"_s, -9999, 9999).map([&](int points) {
            admiral.enter({Team(team), points});
            return Text::tr("Points for %1: %2").arg(titleOf(Team(team))).arg(points);
        });
    });
}

bool changesList(const QString &verb)
{
    return verb == u"pair" || verb == u"unlist" || verb == u"bypass";
}

bool keepsScore(const QString &verb)
{
    return verb == u"score" || verb == u"foul" || verb == u"undo";
}

} // namespace

bool isDeskEntry(const Command &command)
{
    return changesList(command.verb) || keepsScore(command.verb) || command.verb == u"auto-switch";
}

Result<QString> applyDeskEntry(const Command &command, AdmiralState &admiral, MatchRules &rules)
{
    if (changesList(command.verb))
        return changeList(command, admiral);
    if (keepsScore(command.verb))
        return keepScore(command, admiral);
    return parseSwitch(command.argument(0), command.verb).map([&rules](bool isOn) {
        rules.switchesByHand = !isOn;
        return isOn ? Text::tr("Goals switch by the clock") : Text::tr("Goals are switched by hand");
    });
}

} // namespace binnacle::helm
