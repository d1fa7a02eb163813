#include "core/families/roomba/sim/faults.h"

#include "core/world/fault_table.h"

namespace binnacle::roomba {

namespace {

constexpr auto faultTable = std::to_array<world::FaultSpec<Faults>>({
    {"silent", &Faults::isSilent},
    {"deaf-time", &Faults::hasDeafTime},
    {"charging-text", &Faults::printsCharging},
    {"boot-text", &Faults::printsBanner},
    {"sleep-text", &Faults::printsSleep},
    {"mode-offset", &Faults::hasModeOffset},
    {"old-checksum", &Faults::hasOldChecksum},
    {"old-distance", &Faults::hasOldDistance},
    {"old-angle", &Faults::hasOldAngle},
    {"old-stream", &Faults::hasOldStream},
    {"no-capacity", &Faults::hasNoCapacity},
    {"safe-on-dock", &Faults::staysSafeOnDock},
    {"misread", &Faults::misreadsWrongBaud},
    {"impossible-field", &Faults::hasImpossibleField},
    {"delay", &Faults::delayMs, 140, 5000},
    {"lost-byte", &Faults::lostByteShare, 0.05, 1},
    {"stray-byte", &Faults::strayByteShare, 0.05, 1},
    {"lost-reply", &Faults::lostReplyShare, 0.05, 1},
    {"flash-text", &Faults::flashTextPeriodS, 120, 86'400},
    {"sleep-after", &Faults::sleepAfterS, 30, 86'400},
    {"encoders", &Faults::encoderStart, 65'000, 65'535},
    {"battery", &Faults::batteryPercent, 10, 100},
});

} // namespace

QStringList Faults::names()
{
    return world::namesOf(faultTable) << u"baud"_s << u"wiring"_s;
}

Faults::Faults(Model model)
    : hasDeafTime(model != Model::Oi)
    , sleepAfterS(model == Model::Oi ? 300 : 0)
    , baud(defaultBaud(model))
{
}

Result<> Faults::apply(const Options &options)
{
    const Result<Faults> changed = world::withFaults(*this, faultTable, options);
    if (!changed)
        return errorOf(changed);
    const Result<int> rate =
        options.isBare(u"baud"_s) ? 19200 : options.integer(u"baud"_s, baud, baudRates.front(), baudRates.back());
    const QStringList wirings{u"rts-set"_s, u"rts-cleared"_s, u"dtr-set"_s, u"dtr-cleared"_s, u"none"_s};
    const Result<int> place =
        options.isBare(u"wiring"_s) ? int(Wiring::None) : options.choice(u"wiring"_s, int(wiring), wirings);
    if (!rate || !place)
        return errorOf(rate ? place : rate);
    *this = *changed;
    baud = *rate;
    wiring = Wiring(*place);
    return {};
}

} // namespace binnacle::roomba
