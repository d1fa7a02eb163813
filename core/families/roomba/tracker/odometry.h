#pragma once

#include "core/families/roomba/protocol/sensors.h"
#include "core/world/geometry.h"

namespace binnacle::roomba {

/// The robot's own figures are multiplied by these factors.
struct Calibration {
    static constexpr double lowest = 0.5;
    static constexpr double highest = 2;

    bool operator==(const Calibration &) const = default;

    double distance = 1;
    double turn = 1;
};

/// Integrates the robot's motion. It uses the encoders of a robot that reports them, and otherwise the distance and
/// angle packets, which the robot clears as they are read. It never uses both.
class Odometry {
public:
    struct Reading {
        const SensorValues &values;
        Timestamp time;
        /// This says whether we had the wheels turning since the sample before.
        bool wasDriven = false;
    };

    /// Returns whether the wheels can have gone so far. The chassis group has no other redundancy.
    [[nodiscard]] bool isPlausible(const SensorValues &values, Timestamp time) const;
    /// Returns whether the sample said anything about motion. The first holds earlier motion, and is not added.
    bool add(const Reading &sample, Model model);
    /// Notes that a reply with distance or angle was lost. It returns whether motion was lost too, which with encoders
    /// it is not.
    bool noteLoss(Timestamp time);
    /// The next sample holds motion that we did not watch.
    void interrupt() { m_isInterrupted = true; }
    /// The robot is taken for another model, which may have no encoders.
    void forgetSource();
    void reset(Timestamp time);
    void setCalibration(Calibration calibration) { m_calibration = calibration; }

    /// In metres. x is ahead at the start.
    [[nodiscard]] const world::Pose &pose() const { return m_pose; }
    /// Returns the way forward less the way backward.
    [[nodiscard]] double advanceMm() const { return m_advanceMm; }
    [[nodiscard]] double travelledMm() const { return m_travelledMm; }
    /// Returns the speeds between the last two samples.
    [[nodiscard]] WheelSpeeds speeds() const { return m_speeds; }
    [[nodiscard]] int lostCount() const { return m_lostCount; }
    [[nodiscard]] bool isDegraded() const { return m_lostCount > 0; }
    [[nodiscard]] bool usesEncoders() const { return m_counts.has_value(); }
    [[nodiscard]] Calibration calibration() const { return m_calibration; }
    /// Returns the time up to which motion has been added, or lost.
    [[nodiscard]] Timestamp sampledAt() const { return m_sampledAt; }
    [[nodiscard]] Timestamp resetAt() const { return m_resetAt; }

    bool operator==(const Odometry &) const = default;

private:
    struct Step {
        double distanceMm = 0;
        double turnRad = 0;
    };

    Step stepByEncoders(const Reading &sample, Model model);
    [[nodiscard]] std::optional<Step> stepByCounters(const Reading &sample, Model model) const;
    [[nodiscard]] double reachMm(Timestamp time) const;

    world::Pose m_pose;
    Calibration m_calibration;
    double m_advanceMm = 0;
    double m_travelledMm = 0;
    WheelSpeeds m_speeds;
    int m_lostCount = 0;
    std::optional<std::array<int, 2>> m_counts;
    std::optional<Timestamp> m_lastAddedAt;
    Timestamp m_sampledAt;
    Timestamp m_resetAt;
    bool m_isInterrupted = false;
};

/// Returns the share of the motion that is lost because each read drops a fraction of a unit: half a unit on average.
double truncationShare(double unitsPerSecond, double readsPerSecond);

} // namespace binnacle::roomba
