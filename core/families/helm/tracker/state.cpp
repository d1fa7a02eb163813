#include "core/families/helm/tracker/state.h"

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

using Tone = Explanation::Tone;

QString courseText(const Controls &controls)
{
    QStringList parts;
    if (controls.speed != 0)
        parts << (controls.speed > 0 ? Text::tr("%1 % ahead") : Text::tr("%1 % astern"))
                     .arg(std::lround(100 * std::abs(controls.speed)));
    if (controls.direction != 0)
        parts << (controls.direction > 0 ? Text::tr("turning to starboard") : Text::tr("turning to port"));
    if (controls.pump > 0)
        parts << Text::tr("pumping");
    return parts.join(u", "_s);
}

bool mayTeamBeFull(const HelmState &state)
{
    return state.pond && state.pond->stage != Stage::Practice
        && std::ranges::none_of(state.pond->boats, [&](const BoatView &boat) {
               return boat.player == PlayerKind::Computer && boat.team == state.team();
           });
}

std::optional<QString> troubleText(const HelmState &state, bool isLinkOpen, Timestamp now)
{
    if (!isLinkOpen)
        return Text::tr("The link to the radio is lost; a boat stops by itself %1 after its last command.")
            .arg(formatAge(state.profile->time(Setting::BoatTimeout)));
    if (!state.radio.hasAnswered)
        return Text::tr("Waiting for the radio: check the port, the baud rate and its power.");
    if (state.radio.isSilent(now))
        return Text::tr("The radio has stopped answering, so boats may hear nothing.");
    if (state.pond && state.pond->freeHelmNumber != 0)
        return Text::tr("Another helm has this number: connect again with number=%1.").arg(state.pond->freeHelmNumber);
    if (state.boatNumber() && state.radio.isUndelivered(now))
        return Text::tr("Boat %1 does not acknowledge: it is switched off or out of range.").arg(*state.boatNumber());
    return std::nullopt;
}

} // namespace

std::optional<Team> HelmState::team() const
{
    return helm.key() ? std::optional(profile->teamOf(*helm.key())) : std::nullopt;
}

std::optional<int> HelmState::boatNumber() const
{
    const std::optional<Node> node = helm.boat() ? profile->nodeAt(*helm.boat()) : std::nullopt;
    return node ? std::optional(node->number) : std::nullopt;
}

QString HelmState::playerTitle(const BoatView &boat) const
{
    const QString name = players ? players->playerOf(boat.number).name : QString();
    if (const BoatView *own = ownBoat(); own && own->number == boat.number)
        return name.isEmpty() ? Text::tr("You") : Text::tr("%1 (you)").arg(name);
    const QStringList titles{{}, Text::tr("Computer"), Text::tr("Guest"), Text::tr("Player 2")};
    return name.isEmpty() ? titles[int(boat.player)] : name;
}

const BoatView *HelmState::ownBoat() const
{
    return pond && boatNumber() ? pond->boat(*boatNumber()) : nullptr;
}

Explanation explain(const HelmState &state, bool isLinkOpen, Timestamp now)
{
    if (const std::optional<QString> trouble = troubleText(state, isLinkOpen, now))
        return {*trouble, Tone::Trouble};
    if (state.role == Role::Admiral)
        return {Text::tr("This radio is the admiral's, which steers no boat.")};
    const QString course = courseText(Controls::decode(*state.profile, state.sent.value_or(CommandBytes())));
    switch (state.helm.phase()) {
    case HelmPhase::WaitingForKey: return {Text::tr("No boat yet: touch a key to pair with one."), Tone::Blocked};
    case HelmPhase::Searching:
        if (mayTeamBeFull(state))
            return {
                Text::tr(
                    "Calling for a boat. If none answers, this team is full: unpair, and touch a key of the other."),
                Tone::Blocked};
        return {Text::tr("No boat yet: calling for the one that has touched key %1.").arg(digitsOf(*state.helm.key())),
                Tone::Blocked};
    case HelmPhase::Confirming: return {Text::tr("A boat has the same key: waiting for it to confirm."), Tone::Blocked};
    case HelmPhase::WaitingForStart: return {Text::tr("Held still until the match starts."), Tone::Blocked};
    case HelmPhase::StandingDown:
        return {Text::tr("Held still by a penalty for %1 s more.")
                    .arg(std::chrono::ceil<std::chrono::seconds>(*state.helm.standDownEnd() - now).count()),
                Tone::Blocked};
    case HelmPhase::GameOver:
        if (course.isEmpty())
            return {Text::tr("The game is over: you can sail home, but not pump.")};
        break;
    case HelmPhase::Playing:
        if (course.isEmpty())
            return {Text::tr("At rest, because the controls are centred.")};
        break;
    }
    return {Text::tr("Ordered: %1.").arg(course), Tone::Moving};
}

QString titleOf(HelmPhase phase)
{
    return QStringList{Text::tr("No key"),  Text::tr("Calling"),       Text::tr("Confirming"), Text::tr("Paired"),
                       Text::tr("Playing"), Text::tr("Standing down"), Text::tr("Game over")}
        .at(int(phase));
}

} // namespace binnacle::helm
