#include "core/families/helm/sim/settings.h"

#include "core/base/option_reader.h"

namespace binnacle::helm {

namespace {

QStringList levelNames()
{
    return {u"easy"_s, u"medium"_s, u"hard"_s};
}

QStringList pairingNames()
{
    return {u"helm"_s, u"boat"_s, u"both"_s};
}

} // namespace

std::vector<OptionSpec> PondSettings::optionSpecs()
{
    const QStringList levels{Text::tr("Easy"), Text::tr("Medium"), Text::tr("Hard")};
    return {
        {u"boats"_s, Text::tr("Boats in a team, 1 to 6"), Text::tr("Practise alone")},
        {u"level"_s, Text::tr("Computer level"), levels[1], levelNames(), levels},
        {u"red"_s, Text::tr("Red's level"), Text::tr("The computer level"), levelNames(), levels},
        {u"blue"_s, Text::tr("Blue's level"), Text::tr("The computer level"), levelNames(), levels},
        {u"guests"_s, Text::tr("Players, with you"), u"1"_s},
        {u"second"_s,
         Text::tr("Second player's team"),
         Text::tr("No second player"),
         teamNames(),
         {Text::tr("Red"), Text::tr("Blue")}},
        {u"countdown"_s, Text::tr("Seconds of countdown"), u"3"_s},
        {u"loss"_s, Text::tr("Share of packets lost, 0 to 1"), u"0"_s},
        {u"delay"_s, Text::tr("Radio delay in ms"), u"15"_s},
        {u"pairing"_s,
         Text::tr("Who calls out the key"),
         Text::tr("The helm"),
         pairingNames(),
         {Text::tr("The helm"), Text::tr("The boat"), Text::tr("Both")}},
        {u"boat"_s, Text::tr("Practice boat's number"), u"5"_s},
        {u"key"_s, Text::tr("Practice boat's key"), Text::tr("The one that you touch")},
    };
}

QStringList PondSettings::faultNames()
{
    return {u"silent"_s,           u"factory-radio"_s, u"factory-neighbour"_s,
            u"reset-in-pairing"_s, u"pro-radio"_s,     u"slow-flash"_s};
}

Result<PondSettings> PondSettings::from(const SimulatorSettings &settings, const Profile &profile)
{
    OptionReader read(settings.options);
    PondSettings pond{profile, settings.seed, settings.startTime};
    pond.radioFaults = {.hasFactoryNeighbour = settings.faults.contains(u"factory-neighbour"_s),
                        .resetsInPairing = settings.faults.contains(u"reset-in-pairing"_s),
                        .isPro = settings.faults.contains(u"pro-radio"_s),
                        .hasSlowFlash = settings.faults.contains(u"slow-flash"_s)};
    const bool isFromFactory = settings.faults.contains(u"factory-radio"_s) || pond.radioFaults.hasFactoryNeighbour
        || pond.radioFaults.resetsInPairing;
    pond.api = isFromFactory ? 0 : read.integer(u"api"_s, 1, 1, 2);
    pond.isSilent = settings.faults.contains(u"silent"_s);
    pond.lossShare = read.number(u"loss"_s, 0, 0, 1);
    pond.delay = std::chrono::milliseconds(read.integer(u"delay"_s, 15, 1, 2000));
    pond.pairing = read.choice<PairingForm>(u"pairing"_s, pairingNames()).value_or(PairingForm::HelmBroadcasts);
    pond.firstBoat = read.integer(u"boat"_s, 5, 1, pairLimit);
    pond.key =
        read.parsed<GameKey>(u"key"_s, [](const QString &text) { return IButton::parse(text).map(&IButton::gameKey); });

    pond.hasReferee = roleIn(read) == Role::Helm;
    pond.boatsPerSide = read.integer(u"boats"_s, pond.hasReferee ? 0 : 2, 1, pairLimit / 2);
    const Level level = read.choice<Level>(u"level"_s, levelNames()).value_or(Level::Medium);
    for (const Team team : {Team::Red, Team::Blue})
        pond.levels[std::size_t(team)] = read.choice<Level>(teamNames().at(int(team)), levelNames()).value_or(level);
    pond.secondPlayer = read.choice<Team>(u"second"_s, teamNames());
    if (pond.secondPlayer && !pond.isMatch())
        return misuse(Text::tr("A second player needs a match: add boats=1"));
    const int seats = pond.isMatch() ? 2 * pond.boatsPerSide - int(pond.secondPlayer.has_value()) : 0;
    pond.guests = read.integer(u"guests"_s, pond.isMatch() && pond.hasReferee ? 1 : 0, 0, seats);
    pond.rules = MatchRules::from(read);
    pond.countdown = fromSeconds(read.number(u"countdown"_s, 3, 0, 60));
    return read.finish(pond);
}

} // namespace binnacle::helm
