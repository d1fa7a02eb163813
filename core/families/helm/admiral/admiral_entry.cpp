#include "core/families/helm/admiral/admiral_entry.h"

#include "core/base/text.h"

namespace binnacle::helm {

namespace {

/// Recordings hold these layouts, so they never change. They are in the order of `AdmiralEntry::Kind`.
const QStringList &noteLayouts()
{
    static const QStringList layouts{u"pair HELM BOAT TEAM"_s, u"unlist HELM"_s, u"bypass HELM STATE"_s,
                                     u"score TEAM POINTS"_s,   u"foul BOAT"_s,   u"undo"_s,
                                     u"auto-switch STATE"_s};
    return layouts;
}

} // namespace

std::optional<AdmiralEntry> AdmiralEntry::fromNote(std::string_view text)
{
    // Release 0.1 kept the words as they were typed, in any case and with any quotes.
    const QStringList words = toQString(text).toLower().remove(u'"').split(u' ', Qt::SkipEmptyParts);
    const auto layout =
        std::ranges::find(noteLayouts(), words.value(0), [](const QString &each) { return each.section(u' ', 0, 0); });
    if (layout == noteLayouts().end())
        return std::nullopt;
    const auto word = [&words, names = layout->split(u' ')](QStringView name) {
        return words.value(names.indexOf(name));
    };
    const qsizetype teamPlace = teamNames().indexOf(word(u"TEAM"));
    const AdmiralEntry entry{Kind(layout - noteLayouts().begin()),
                             word(u"HELM").toInt(),
                             word(u"BOAT").toInt(),
                             teamPlace < 0 ? std::nullopt : std::optional(Team(teamPlace)),
                             word(u"POINTS").toInt(),
                             word(u"STATE") == u"on"};
    const auto isNumber = [](int number, bool isNeeded) { return number >= (isNeeded ? 1 : 0) && number <= pairLimit; };
    const bool isValid = isNumber(entry.helm, layout->contains(u"HELM"))
        && isNumber(entry.boat, entry.kind == Kind::Foul) && (entry.team || entry.kind != Kind::Points)
        && entry.points >= -pointLimit && entry.points <= pointLimit;
    return isValid ? std::optional(entry) : std::nullopt;
}

QString AdmiralEntry::toNote() const
{
    return QString(noteLayouts()[int(kind)])
        .replace(u"HELM"_s, QString::number(helm))
        .replace(u"BOAT"_s, boat == 0 ? u"any"_s : QString::number(boat))
        .replace(u"TEAM"_s, team ? teamNames().at(int(*team)) : QString())
        .replace(u"POINTS"_s, QString::number(points))
        .replace(u"STATE"_s, isOn ? u"on"_s : u"off"_s)
        .trimmed();
}

Result<Event> AdmiralEntry::applyTo(AdmiralState &admiral, MatchRules &rules, Timestamp time) const
{
    if ((kind == Kind::UnlistPair || kind == Kind::Bypass) && !admiral.pairWith({Role::Helm, helm}))
        return fail(Text::tr("Helm %1 is not listed").arg(helm));
    if ((kind == Kind::Points || kind == Kind::Foul) && admiral.phase() == MatchPhase::SettingUp)
        return fail(Text::tr("No game is on"));
    if (kind == Kind::Undo && admiral.entries().empty())
        return fail(Text::tr("There is nothing to undo"));

    const auto event = [time](const char *code, const char *sentence, const QStringList &arguments = {}) {
        return Event{time, Event::Severity::Info, code, sentence, arguments};
    };
    const QStringList helmNumber{QString::number(helm)};
    switch (kind) {
    case Kind::ListPair:
        admiral.list(helm, boat, team);
        return event("helm.listed", Text::trNoop("Helm %1 listed"), helmNumber);
    case Kind::UnlistPair:
        admiral.unlist(helm);
        return event("helm.unlisted", Text::trNoop("Helm %1 taken off the list"), helmNumber);
    case Kind::Bypass:
        admiral.setBypassed(helm, isOn);
        return isOn ? event("helm.bypassed", Text::trNoop("Helm %1 bypassed"), helmNumber)
                    : event("helm.bypass_ended", Text::trNoop("Helm %1 no longer bypassed"), helmNumber);
    case Kind::Points:
        admiral.enter({*team, points});
        return event("helm.points", Text::trNoop("Points for %1: %2"), {titleOf(*team), QString::number(points)});
    case Kind::Foul:
        admiral.enter({.boat = boat});
        return event("helm.foul", Text::trNoop("Foul by boat %1"), {QString::number(boat)});
    case Kind::Undo: admiral.undo(); return event("helm.undone", Text::trNoop("The last entry was undone"));
    case Kind::AutoSwitch: break;
    }
    rules.switchesByHand = !isOn;
    return isOn ? event("helm.switch_by_clock", Text::trNoop("Goals switch by the clock"))
                : event("helm.switch_by_hand", Text::trNoop("Goals are switched by hand"));
}

} // namespace binnacle::helm
