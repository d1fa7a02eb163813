#pragma once

#include "core/station/station.h"
#include "widgets/common/trace.h"

namespace binnacle {

/// Holds which bits the samples of a series have had, as far as it has been read.
struct BitTally {
    std::uint64_t revision = 0;
    std::size_t sampleCount = 0;
    std::uint64_t everSet = 0;
    std::uint64_t alwaysSet = ~0ULL;
};

using BitTallies = std::map<std::weak_ptr<const Series>, BitTally, std::owner_less<>>;

/// Holds what the user has put on a plot.
struct PlotLine {
    static PlotLine fromJson(const QJsonObject &object);
    [[nodiscard]] QJsonObject toJson() const;

    /// `device` is null while the field has none.
    [[nodiscard]] Trace traceIn(Session *device, Station &station) const;

    FieldReference field;
    bool isOnRightAxis = false;
    /// The field is drawn as a line even though its values have names.
    bool isDrawnAsNumber = false;
    /// These are kept so that a line of flags reads each sample only once.
    mutable BitTallies tallies;
};

struct PlotTraces {
    /// With `overlays`, each line is also drawn for every other open log that could have its field.
    static PlotTraces of(const std::vector<PlotLine> &lines, Station &station, bool overlays);

    std::vector<Trace> traces;
    /// This has the place of each trace's line.
    std::vector<std::size_t> linePlaces;
};

} // namespace binnacle
