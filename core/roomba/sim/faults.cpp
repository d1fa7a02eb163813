#include "core/roomba/sim/faults.h"

#include "core/base/text.h"

namespace binnacle::roomba {

namespace {

struct SwitchedFault {
    const char *name;
    bool Faults::*member;
};

struct MeasuredFault {
    const char *name;
    double Faults::*member;
    double whenBare;
    double highest;
};

constexpr auto switchedFaults = std::to_array<SwitchedFault>({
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
});

constexpr auto measuredFaults = std::to_array<MeasuredFault>({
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
    QStringList all;
    for (const SwitchedFault &fault : switchedFaults)
        all << toQString(fault.name);
    for (const MeasuredFault &fault : measuredFaults)
        all << toQString(fault.name);
    return all << u"baud"_s << u"wiring"_s;
}

Faults::Faults(Dialect dialect)
    : hasDeafTime(dialect != Dialect::Oi)
    , sleepAfterS(dialect == Dialect::Oi ? 300 : 0)
    , baud(defaultBaud(dialect))
{
}

Result<> Faults::apply(const Options &options)
{
    const auto isBare = [&options](const QString &name) {
        return options.contains(name) && options.text(name).isEmpty();
    };
    for (const SwitchedFault &fault : switchedFaults) {
        const Result<bool> isOn = options.flag(toQString(fault.name), this->*fault.member);
        if (!isOn)
            return errorOf(isOn);
        this->*fault.member = *isOn;
    }
    for (const MeasuredFault &fault : measuredFaults) {
        const QString name = toQString(fault.name);
        const Result<double> amount =
            isBare(name) ? fault.whenBare : options.number(name, this->*fault.member, 0, fault.highest);
        if (!amount)
            return errorOf(amount);
        this->*fault.member = *amount;
    }
    const Result<int> rate =
        isBare(u"baud"_s) ? 19200 : options.integer(u"baud"_s, baud, baudRates.front(), baudRates.back());
    const QStringList wirings{u"rts-set"_s, u"rts-cleared"_s, u"dtr-set"_s, u"dtr-cleared"_s, u"none"_s};
    const Result<int> place =
        isBare(u"wiring"_s) ? int(Wiring::None) : options.choice(u"wiring"_s, int(wiring), wirings);
    if (!rate || !place)
        return errorOf(rate ? place : rate);
    baud = *rate;
    wiring = Wiring(*place);
    return {};
}

} // namespace binnacle::roomba
