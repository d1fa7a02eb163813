#pragma once

#include "core/station/station.h"
#include "widgets/common/trace.h"

namespace binnacle {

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
};

struct PlotTraces {
    /// With `overlays`, each line is also drawn for every other open log that could have its field.
    static PlotTraces of(const std::vector<PlotLine> &lines, Station &station, bool overlays);

    std::vector<Trace> traces;
    /// This has the place of each trace's line.
    std::vector<std::size_t> linePlaces;
};

} // namespace binnacle
