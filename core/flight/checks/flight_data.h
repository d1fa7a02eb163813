#pragma once

#include "core/flight/airframe.h"
#include "core/flight/quantities.h"
#include "core/log/index/log_overview.h"

namespace binnacle {

struct QuantityId {
    QuantityId(Quantity named, int number = 0)
        : quantity(named)
        , channel(number)
    {
    }

    auto operator<=>(const QuantityId &) const = default;

    Quantity quantity;
    int channel;
};

/// Holds all that the checks may read of one vehicle. It has the same shape for every format, and for a live link.
struct FlightData {
    /// The series is empty for a quantity that the vehicle never gave a valid value.
    [[nodiscard]] const Series &operator[](QuantityId id) const { return *shared(id); }
    [[nodiscard]] const std::shared_ptr<const Series> &shared(QuantityId id) const;
    /// Returns the first of the quantities that has values, or else the last.
    [[nodiscard]] Quantity firstOf(std::initializer_list<Quantity> choices) const;
    /// This is the best there is of the height. Only its differences mean the same in every log.
    [[nodiscard]] Quantity height() const;
    /// Returns the first of these parameters that is above zero, and its name.
    [[nodiscard]] std::optional<std::pair<double, const char *>>
    positiveParameter(std::initializer_list<const char *> names) const;
    /// The name is empty while the mode is not known.
    [[nodiscard]] QString modeNameAt(Timestamp time) const;

    Origin origin;
    QString name;
    Firmware firmware;
    QString firmwareVersion;
    Airframe airframe;
    /// The data comes from the vehicle's own log, rather than over a link.
    bool isOnboard = false;
    /// More data is still to come.
    bool isOngoing = false;
    bool areSensorsInferred = false;
    /// This runs from the vehicle's first record to its last.
    TimeRange span;
    /// Nothing was heard of the vehicle in these stretches.
    std::vector<TimeRange> silences;
    /// This is the highest battery voltage since arming, where that lies before `span`.
    double earlierBatteryV = 0;
    ParameterSet parameters;
    std::vector<Event> events;
    std::map<QuantityId, std::shared_ptr<const Series>> series;
    /// The notes name the values that were left out because they cannot be true.
    QStringList notes;
};

} // namespace binnacle
