#include "core/families/roomba/tracker/odometry.h"

#include <algorithm>
#include <utility>

namespace binnacle::roomba {

double Odometry::reachMm(Timestamp time) const
{
    // Generous, because the times are those of our own clock, and a busy computer bunches them.
    return 1.4 * topSpeedMmPerS * toSeconds(time - *m_lastAddedAt) + 250;
}

bool Odometry::isPlausible(const SensorValues &values, Timestamp time) const
{
    if (!m_lastAddedAt || m_isInterrupted || usesEncoders())
        return true;
    return std::abs(values[PacketId::Distance].value_or(0)) <= reachMm(time);
}

Odometry::Step Odometry::stepByEncoders(const Reading &sample, Model model)
{
    const std::array counts{*sample.values[PacketId::LeftEncoder], *sample.values[PacketId::RightEncoder]};
    const std::array before = std::exchange(m_counts, counts).value_or(counts);
    const double leftMm = std::int16_t(counts[0] - before[0]) * millimetresPerCount;
    const double rightMm = std::int16_t(counts[1] - before[1]) * millimetresPerCount;
    return Step{(leftMm + rightMm) / 2, (rightMm - leftMm) / wheelBaseMm(model)};
}

std::optional<Odometry::Step> Odometry::stepByCounters(const Reading &sample, Model model) const
{
    if (usesEncoders() || (!sample.values[PacketId::Distance] && !sample.values[PacketId::Angle]))
        return std::nullopt;
    // A steadily turning wheel that reads n has gone between n and n + 1.
    const auto restored = [&sample](PacketId id) {
        const int units = sample.values[id].value_or(0);
        return sample.wasDriven && units != 0 ? units + std::copysign(0.5, units) : units;
    };
    return Step{restored(PacketId::Distance), world::toRadians(restored(PacketId::Angle) * degreesPerAngleUnit(model))};
}

bool Odometry::add(const Reading &sample, Model model)
{
    const bool hasCounts = sample.values[PacketId::LeftEncoder] && sample.values[PacketId::RightEncoder];
    const std::optional<Step> step = hasCounts ? stepByEncoders(sample, model) : stepByCounters(sample, model);
    if (!step)
        return false;
    const bool wasInterrupted = std::exchange(m_isInterrupted, false);
    if (m_lastAddedAt && wasInterrupted) {
        m_lostCount += step->distanceMm != 0 || step->turnRad != 0 ? 1 : 0;
    } else if (m_lastAddedAt) {
        const double distanceMm = step->distanceMm * m_calibration.distance;
        m_pose = m_pose.advanced(distanceMm / 1000, step->turnRad * m_calibration.turn);
        const double seconds = toSeconds(std::max(sample.time - m_sampledAt, updatePeriod));
        const double spinMm = step->turnRad * wheelBaseMm(model) / 2;
        m_speeds = {(step->distanceMm - spinMm) / seconds, (step->distanceMm + spinMm) / seconds};
        m_advanceMm += distanceMm;
        m_travelledMm += std::abs(distanceMm);
    }
    m_lastAddedAt = m_sampledAt = sample.time;
    return true;
}

bool Odometry::noteLoss(Timestamp time)
{
    if (!m_lastAddedAt || m_isInterrupted || usesEncoders())
        return false;
    ++m_lostCount;
    m_sampledAt = time;
    return true;
}

void Odometry::forgetSource()
{
    m_counts.reset();
    m_lastAddedAt.reset();
}

void Odometry::reset(Timestamp time)
{
    m_pose = {};
    m_advanceMm = m_travelledMm = 0;
    m_lostCount = 0;
    m_resetAt = time;
}

double truncationShare(double unitsPerSecond, double readsPerSecond)
{
    const double unitsPerRead = std::abs(unitsPerSecond) / readsPerSecond;
    return unitsPerRead < 1 ? 1 : 0.5 / unitsPerRead;
}

} // namespace binnacle::roomba
