#include "core/families/srv1/sim/faults.h"

#include "core/world/fault_table.h"

namespace binnacle::srv1 {

namespace {

constexpr double highestAmount = 100'000;

constexpr auto faultTable = std::to_array<world::FaultSpec<Faults>>({
    {"silent", &Faults::isSilent},
    {"drop-when-busy", &Faults::dropsInputWhenBusy},
    {"replies-in-jpeg", &Faults::hasRepliesInJpeg},
    {"pad-before-end", &Faults::padsBeforeJpegEnd},
    {"pad-after-end", &Faults::padsAfterJpegEnd},
    {"stray-header-byte", &Faults::hasStrayHeaderByte},
    {"too-many-blobs", &Faults::hasTooManyBlobs},
    {"bad-flash", &Faults::hasBadFlash},
    {"old-firmware", &Faults::hasOldFirmware},
    {"low-battery", &Faults::hasLowBattery},
    {"busy-camera", &Faults::ignoredPictures, 3, highestAmount},
    {"cut-frame", &Faults::cutPictures, 5, highestAmount},
    {"lost-reply", &Faults::lostReplies, 40, highestAmount},
    {"noise", &Faults::noisyReplies, 3, highestAmount},
    {"reboot", &Faults::restartAtPicture, 10, highestAmount},
    {"yuv-offset", &Faults::yuvOffset, 30, highestAmount},
});

} // namespace

QStringList Faults::names()
{
    return world::namesOf(faultTable) << u"padding"_s;
}

Result<> Faults::apply(const Options &options)
{
    const Result<Faults> changed = world::withFaults(*this, faultTable, options);
    if (!changed)
        return errorOf(changed);
    return options.choice(u"padding"_s, -1, {u"spaces"_s, u"zeros"_s}).map([&](int place) {
        *this = *changed;
        padding = place < 0 ? padding : " 0"[place];
    });
}

} // namespace binnacle::srv1
