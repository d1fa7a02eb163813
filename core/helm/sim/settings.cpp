#include "core/helm/sim/settings.h"

#include "core/helm/option_reader.h"

namespace binnacle::helm {

namespace {

QStringList pairingNames()
{
    return {u"helm"_s, u"boat"_s, u"both"_s};
}

} // namespace

std::vector<OptionSpec> PondSettings::optionSpecs()
{
    std::vector<OptionSpec> specs{
        {u"loss"_s, Text::tr("Packets lost, 0 to 1"), {}, u"0"_s},
        {u"delay"_s, Text::tr("Radio delay, ms"), {}, u"15"_s},
        {u"pairing"_s, Text::tr("Who calls out the key"), pairingNames(), Text::tr("the helm")},
        {u"boat"_s, Text::tr("Practice boat"), {}, u"5"_s},
        {u"key"_s, Text::tr("Its key"), {}, Text::tr("the one you touch")},
    };
    for (OptionSpec &spec : specs)
        spec.isSimulatorOnly = true;
    return specs;
}

QStringList PondSettings::faultNames()
{
    return {u"silent"_s, u"factory-radio"_s};
}

Result<PondSettings> PondSettings::from(const SimulatorSettings &settings, const Profile &profile)
{
    OptionReader read(settings.options);
    PondSettings pond{profile, settings.seed, settings.startTime};
    pond.api = settings.faults.contains(u"factory-radio"_s) ? 0 : read.integer(u"api"_s, 1, 1, 2);
    pond.isSilent = settings.faults.contains(u"silent"_s);
    pond.lossShare = read.number(u"loss"_s, 0, 0, 1);
    pond.delay = std::chrono::milliseconds(read.integer(u"delay"_s, 15, 1, 2000));
    pond.pairing = read.choice<PairingForm>(u"pairing"_s, pairingNames()).value_or(PairingForm::HelmBroadcasts);
    pond.firstBoat = read.integer(u"boat"_s, 5, 1, fleetSize);
    pond.key =
        read.parsed<GameKey>(u"key"_s, [](const QString &text) { return IButton::parse(text).map(&IButton::gameKey); });
    return read.finish(pond);
}

} // namespace binnacle::helm
