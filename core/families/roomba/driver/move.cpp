#include "core/families/roomba/driver/move.h"

#include "core/base/text.h"

#include <algorithm>

namespace binnacle::roomba {

namespace {
// OI's wheels have no slower step.
constexpr double creepMmPerS = 30;
constexpr double brakingPerS = 2;
constexpr double speedStepMmPerS = 10;
constexpr Duration wheelSettling = 40ms;
constexpr Duration sensorPatience = 500ms;
} // namespace

Move::Move(Kind kind, double amount, double speedMmPerS)
    : m_kind(kind)
    , m_amount(amount)
    , m_topSpeedMmPerS(std::max(speedMmPerS, creepMmPerS))
{
}

std::optional<QString> Move::reasonToStop(const RoombaState &state, Timestamp now) const
{
    if (!isHostDriven(state.mode))
        return state.whyPassive();
    const Timestamp bumperReadAt = state.readAt[std::size_t(PacketId::BumpsAndDrops)];
    const Timestamp sampledAt = std::max(state.odometry.sampledAt(), m_stageSince);
    // On a slow line, a value waits for the round trips of up to three other requests.
    const Duration patience = sensorPatience + 4 * state.lineDelay;
    if (!state.isAnswering() || now - bumperReadAt > patience + state.polling.periodOf(PacketId::External)
        || now - sampledAt > patience + 2 * state.polling.periodOf(PacketId::Chassis))
        return Text::tr("Stopped, because the robot's sensors went quiet.");
    if (m_stage != Stage::Moving)
        return std::nullopt;
    // A robot that stands against a wall must be able to back or turn away from it.
    const bool isForward = m_kind == Kind::Straight && m_amount > 0;
    if (state.sensors.isBumped() && (isForward || !m_wasBumped))
        return Text::tr("Stopped at a bump. %1").arg(report());
    if (state.isModeInDoubt || orderedMm(m_sample.sampledAt()) > 2 * m_progressMm + 200)
        return Text::tr("Stopped, because the wheels do not turn as they were told. %1").arg(report());
    return std::nullopt;
}

Result<WheelSpeeds> Move::steer(const RoombaState &state, Timestamp now)
{
    if (m_stage == Stage::New) {
        m_stage = Stage::Settling;
        m_stageSince = now;
        m_mmPerUnit = m_kind == Kind::Spin ? world::toRadians(wheelBaseMm(state.assumedModel()) / 2) : 1;
    }
    if (m_stage != Stage::Settling)
        takeReading(state.odometry);
    if (const std::optional<QString> reason = reasonToStop(state, now))
        return fail(*reason);
    m_wasBumped = state.sensors.isBumped();
    if (m_stage == Stage::Moving)
        return approach(now);
    // A move waits, before and after, for a sample that holds the last of the earlier motion.
    if (state.odometry.sampledAt() >= m_stageSince + wheelSettling) {
        m_stage = m_stage == Stage::Settling ? Stage::Moving : Stage::Done;
        m_sample = state.odometry;
    }
    return WheelSpeeds();
}

void Move::takeReading(const Odometry &odometry)
{
    if (odometry.sampledAt() == m_sample.sampledAt() && odometry.resetAt() == m_sample.resetAt())
        return;
    if (odometry.lostCount() != m_sample.lostCount() || odometry.resetAt() != m_sample.resetAt()) {
        m_progressMm += orderedMm(odometry.sampledAt()) - orderedMm(m_sample.sampledAt());
    } else {
        const double units = m_kind == Kind::Straight
            ? odometry.advanceMm() - m_sample.advanceMm()
            : world::toDegrees(odometry.pose().headingRad - m_sample.pose().headingRad);
        m_progressMm += units * std::copysign(m_mmPerUnit, m_amount);
    }
    m_sample = odometry;
    while (m_orders.size() > 1 && m_orders[1].time <= m_sample.sampledAt())
        m_orders.pop_front();
}

double Move::orderedMm(Timestamp time) const
{
    double mm = 0;
    for (const Order &order : m_orders) {
        if (order.time <= time)
            mm = order.mm + order.speedMmPerS * toSeconds(time - order.time);
    }
    return mm;
}

WheelSpeeds Move::approach(Timestamp now)
{
    const double unsampledMm = orderedMm(now) - orderedMm(m_sample.sampledAt());
    const double leftMm = std::abs(m_amount) * m_mmPerUnit - m_progressMm - unsampledMm;
    double speed =
        std::clamp(speedStepMmPerS * std::floor(brakingPerS * leftMm / speedStepMmPerS), creepMmPerS, m_topSpeedMmPerS);
    if (leftMm <= 0) {
        speed = 0;
        m_stage = Stage::Stopping;
        m_stageSince = now;
    }
    if (m_orders.empty() || m_orders.back().speedMmPerS != speed)
        m_orders.push_back({now, orderedMm(now), speed});
    const double right = std::copysign(speed, m_amount);
    return {m_kind == Kind::Straight ? right : -right, right};
}

QString Move::report() const
{
    const QString pattern = m_kind == Kind::Straight ? Text::tr("It went %1 mm.") : Text::tr("It turned %1°.");
    return pattern.arg(qRound(m_progressMm / std::copysign(m_mmPerUnit, m_amount)));
}

} // namespace binnacle::roomba
