#pragma once

#include "core/flight/checks/flight_data.h"
#include "core/flight/checks/limits.h"
#include "core/flight/checks/time_ranges.h"

namespace binnacle {

/// Holds what a finding rests on: some lines to plot, and the measured value beside its limit.
struct Evidence {
    struct Line {
        QString title;
        std::shared_ptr<const Series> series;
    };

    /// Makes one plot of the quantities that the vehicle has, named after the first.
    static Evidence of(const FlightData &data, const std::vector<QuantityId> &ids);

    /// Returns text like "85 m/s², limit 60 m/s² (ArduPilot's wiki)". It is empty where nothing was measured.
    [[nodiscard]] QString measurementText() const;

    QString title;
    QString unit;
    /// There is no line for a figure that has no course in time.
    std::vector<Line> lines;
    std::optional<double> measured;
    std::optional<Limit> limit;
};

struct Finding {
    enum class Severity {
        Advice,
        /// It should be mended before the next flight.
        Warning,
        /// It endangered the flight.
        Fault
    };

    /// Returns whether it is more than advice, and did not only follow from an impact.
    [[nodiscard]] bool isTrouble() const { return severity > Severity::Advice && !isConsequence; }

    /// The code tells the findings of one check apart, as in "clipping". It never changes.
    std::string code;
    Severity severity = Severity::Advice;
    /// This runs from the first time that it happened to the end of the last.
    TimeRange range;
    int count = 1;
    QString summary;
    QString advice;
    std::vector<Evidence> evidence;
    /// These are the vehicle's own words about it.
    QStringList messages;
    bool isInFlight = true;
    /// It began with an impact or after one, so it says nothing of the cause.
    bool isConsequence = false;
    /// This is the id of its check, such as "vibration".
    std::string_view check;
    /// This names the check in the user's language.
    QString title;
};

QString severityName(Finding::Severity severity);
/// Returns an English word that never changes, for scripts.
std::string_view severityKey(Finding::Severity severity);
/// Returns text like "0.4 s", "12 s" or "2 min 55 s".
QString formatLength(Duration length);
/// Returns three significant digits or so, and the unit.
QString formatAmount(double value, const QString &unit = {});

} // namespace binnacle
