#pragma once

#include "core/flight/health/health_history.h"
#include "core/flight/vehicle_status.h"
#include "core/log/index/log_overview.h"
#include "core/log/source/log.h"

#include <stop_token>

namespace binnacle {

/// Holds how the sensors fared over a whole log, for each vehicle that reported on them.
struct HealthReport {
    /// Plays the log. The report is incomplete if it is stopped. A log with more sensor changes than a history keeps
    /// is refused, since a verdict on part of it could be a false "healthy".
    static Result<HealthReport> of(const std::shared_ptr<const Log> &log, const std::stop_token &stop = {},
                                   const std::function<void(double)> &onProgress = {});

    struct Fault {
        int bit = 0;
        SensorState state = SensorState::Failing;
        TimeRange range;
        /// It had not ended when the reports did.
        bool isOpen = true;
        bool wasArmed = false;
        QStringList nearbyTexts;
    };

    struct Vehicle {
        QString device;
        Origin origin;
        QString name;
        std::uint64_t reportCount = 0;
        bool reportsSensors = false;
        bool areSensorsInferred = false;
        /// An onboard log may never say.
        bool isArmingKnown = false;
        Duration armedTime{};
        std::vector<Fault> faults;
        HealthHistory history;
        std::optional<Sample> lowestVoltageV;
        std::optional<Sample> peakLoadPercent;
        /// An onboard log has no link, and so no frames.
        std::optional<VehicleStatus::FrameCounts> frames;
        /// Stretches without a frame of any kind that were long enough to count as a lost link.
        std::vector<TimeRange> outages;
    };

    /// With `isStrict`, a fault on the ground counts too.
    [[nodiscard]] bool hasFault(bool isStrict) const;

    QString fileName;
    bool hasClock = true;
    TimeRange span;
    std::vector<Vehicle> vehicles;
    /// This is the first fault that the flight review found, if it found one.
    QString reviewFault;
};

} // namespace binnacle
