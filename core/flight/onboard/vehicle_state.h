#pragma once

#include "core/flight/sensor_states.h"

namespace binnacle::onboard {

/// Holds what a log's records have said of the vehicle so far. What they have not said has no value.
struct VehicleState {
    /// Tells apart the reasons for which one sensor can be at fault. The values below `Error` are its instances.
    enum class Cause { FirstInstance = 0, Error = 16, Failsafe, Summary };

    /// Represents a text whose last part has yet to come.
    struct PartialText {
        bool operator==(const PartialText &) const = default;

        int id = 0;
        Timestamp time;
        std::string text;
    };

    /// The sensor is in use. It is healthy unless this or another cause says otherwise.
    void setSensor(Sensor sensor, bool isHealthy, Cause cause = Cause::FirstInstance);
    /// Does the same, but a cause that has never been at fault says nothing of the sensor.
    void setFault(Sensor sensor, bool isFaulty, Cause cause);
    /// The vehicle does not list the sensor. If it is at fault all the same, it is required but missing.
    void setUnlisted(Sensor sensor, bool isFaulty, Cause cause);
    void setDisabled(Sensor sensor);

    [[nodiscard]] bool isPresent(Sensor sensor) const { return (masks.present >> int(sensor) & 1) != 0; }
    bool operator==(const VehicleState &) const = default;

    /// This is the latest time of the records that the state rests on.
    Timestamp time;
    std::optional<bool> isArmed;
    std::optional<bool> isAirborne;
    std::optional<std::uint32_t> mode;
    SensorMasks masks;
    /// Each sensor has a bit for each cause.
    std::array<std::uint32_t, SensorMasks::namedBitCount> faultCauses{};
    std::optional<Event> lastText;
    std::optional<PartialText> partialText;
    int estimatorInUse = 0;
    /// This is how far below the origin home is.
    double homeDownM = 0;
    /// ArduPilot counts the records that its logger has dropped.
    std::optional<std::int64_t> droppedCount;
    /// PX4's summaries say which components are present, which are unhealthy, and which prevent arming.
    std::array<std::uint64_t, 3> summaryMasks{};
};

} // namespace binnacle::onboard
