#pragma once

#include "core/roomba/sensors.h"
#include "core/world/geometry.h"

namespace binnacle::roomba {

/// Adds up the distance and angle packets, each of which the robot clears as it is read.
class Odometry {
public:
    /// Whether `reading` carried a distance or an angle. The first holds earlier motion, and is not added.
    bool add(const SensorValues &reading, Dialect dialect);
    /// A reply that carried motion was lost, and that motion with it.
    void noteLoss() { m_isDegraded = m_isDegraded || m_hasBaseline; }
    /// The next reading holds motion that we did not watch.
    void interrupt();

    /// In metres. x is ahead at the start.
    [[nodiscard]] const world::Pose &pose() const { return m_pose; }
    [[nodiscard]] double travelledMm() const { return m_travelledMm; }
    [[nodiscard]] bool isDegraded() const { return m_isDegraded; }

    bool operator==(const Odometry &) const = default;

private:
    world::Pose m_pose;
    double m_travelledMm = 0;
    bool m_hasBaseline = false;
    bool m_isDegraded = false;
};

} // namespace binnacle::roomba
