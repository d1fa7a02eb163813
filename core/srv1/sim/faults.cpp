#include "core/srv1/sim/faults.h"

#include "core/base/text.h"

namespace binnacle::srv1 {

namespace {

struct FaultSwitch {
    const char *name;
    bool Faults::*member;
};

struct FaultAmount {
    const char *name;
    int Faults::*member;
    int whenBare;
};

constexpr std::array<FaultSwitch, 7> faultSwitches{{
    {"silent", &Faults::isSilent},
    {"drop-when-busy", &Faults::dropsInputWhenBusy},
    {"replies-in-jpeg", &Faults::hasRepliesInJpeg},
    {"too-many-blobs", &Faults::hasTooManyBlobs},
    {"bad-flash", &Faults::hasBadFlash},
    {"old-firmware", &Faults::hasOldFirmware},
    {"low-battery", &Faults::hasLowBattery},
}};

constexpr std::array<FaultAmount, 6> faultAmounts{{
    {"busy-camera", &Faults::ignoredPictures, 3},
    {"cut-frame", &Faults::cutPictures, 5},
    {"lost-reply", &Faults::lostReplies, 40},
    {"noise", &Faults::noisyReplies, 3},
    {"reboot", &Faults::restartAtPicture, 10},
    {"yuv-offset", &Faults::yuvOffset, 30},
}};

} // namespace

QStringList Faults::names()
{
    QStringList all;
    for (const FaultSwitch &fault : faultSwitches)
        all << toQString(fault.name);
    for (const FaultAmount &fault : faultAmounts)
        all << toQString(fault.name);
    return all << u"padding"_s;
}

Result<> Faults::apply(const Options &options)
{
    for (const FaultSwitch &fault : faultSwitches) {
        const Result<bool> isOn = options.flag(toQString(fault.name), this->*fault.member);
        if (!isOn)
            return errorOf(isOn);
        this->*fault.member = *isOn;
    }
    for (const FaultAmount &fault : faultAmounts) {
        const QString name = toQString(fault.name);
        const bool isBare = options.contains(name) && options.text(name).isEmpty();
        const Result<int> amount = isBare ? fault.whenBare : options.integer(name, this->*fault.member, 0, 100'000);
        if (!amount)
            return errorOf(amount);
        this->*fault.member = *amount;
    }
    return options.choice(u"padding"_s, -1, {u"spaces"_s, u"zeros"_s}).map([this](int place) {
        padding = place < 0 ? padding : " 0"[place];
    });
}

} // namespace binnacle::srv1
