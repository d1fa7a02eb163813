#pragma once

#include "core/device/api/session.h"
#include "core/flight/flight_tracker.h"
#include "core/flight/health/health_history.h"

namespace binnacle {

/// Builds a vehicle's health history from a session's series, and keeps it up to date as those load and grow.
class HealthReader {
public:
    HealthReader() = default;
    HealthReader(Session &session, const StatusSeriesKeys &keys);

    /// Returns whether the history was begun afresh, so that what was read from it before no longer holds.
    bool update();
    /// A mask that has not loaded must not pass for 0, so the history is empty meanwhile.
    [[nodiscard]] bool isLoading() const;
    [[nodiscard]] const HealthHistory &history() const { return m_history; }

private:
    [[nodiscard]] std::size_t reportCount() const;

    /// These are the masks in the order of `SensorMasks::fieldNames`, and then the autopilot.
    std::vector<std::shared_ptr<const Series>> m_series;
    std::vector<std::uint64_t> m_revisions;
    HealthHistory m_history;
    std::size_t m_reportsRead = 0;
};

} // namespace binnacle
