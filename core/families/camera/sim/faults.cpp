#include "core/families/camera/sim/faults.h"

#include "core/world/fault_table.h"

namespace binnacle::camera {
namespace {

constexpr auto faultTable = std::to_array<world::FaultSpec<Faults>>({
    {"no-first-boundary", &Faults::lacksFirstBoundary},
    {"bare-lf", &Faults::hasBareLineFeeds},
    {"no-length", &Faults::lacksLength},
    {"quoted-boundary", &Faults::hasQuotedBoundary},
    {"trailing-bytes", &Faults::hasTrailingBytes},
    {"no-huffman", &Faults::lacksHuffmanTables},
    {"thumbnail", &Faults::hasThumbnail},
    {"resize", &Faults::changesSize},
    {"held", &Faults::isHeld},
    {"web-page", &Faults::answersWithWebPage},
    {"basic-login", &Faults::needsBasicLogin},
    {"digest-login", &Faults::needsDigestLogin},
    {"cut-frame", &Faults::cutEvery, 5, 100'000},
    {"hang-up", &Faults::hangUpEvery, 30, 100'000},
});

} // namespace

QStringList Faults::names()
{
    return world::namesOf(faultTable);
}

Result<Faults> Faults::with(const Options &options) const
{
    return world::withFaults(*this, faultTable, options);
}

} // namespace binnacle::camera
