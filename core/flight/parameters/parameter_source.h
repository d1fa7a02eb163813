#pragma once

#include "core/flight/flight_tracker.h"
#include "core/flight/parameters/parameter_file.h"

namespace binnacle {

/// Holds the parameters of one vehicle, with what is needed to save them.
struct ParameterSource {
    static ParameterSource of(const FlightTracker &tracker, const Origin &vehicle);
    /// Reads a parameter file, or the parameters at the end of a log. An empty `origin` means the first vehicle that
    /// has any.
    static Result<ParameterSource> read(const QString &path, const FamilyList &families, const LogOptions &options = {},
                                        const QString &origin = {}, const std::stop_token &stop = {});

    [[nodiscard]] QByteArray fileText(ParameterFileFormat format) const
    {
        return parameterFileText(parameters.byName(), format, autopilot, systemId);
    }

    ParameterSet parameters;
    Autopilot autopilot = Autopilot::Generic;
    int systemId = 1;
    /// The times of changes are shown as counted from here.
    Timestamp startTime;
    /// The notes say what is missing, or was chosen among several.
    QStringList notes;
};

} // namespace binnacle
