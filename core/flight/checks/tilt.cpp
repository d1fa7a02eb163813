#include "core/flight/checks/tilt.h"

#include "core/flight/checks/measures.h"

#include <QVector3D>

namespace binnacle::checks {

namespace {

QVector3D downOf(double rollDeg, double pitchDeg)
{
    const auto roll = float(rollDeg / degreesPerRadian);
    const auto pitch = float(pitchDeg / degreesPerRadian);
    return {-std::sin(pitch), std::sin(roll) * std::cos(pitch), std::cos(roll) * std::cos(pitch)};
}

double angleOfCosine(float cosine)
{
    return std::acos(std::clamp(cosine, -1.0F, 1.0F)) * degreesPerRadian;
}

} // namespace

std::shared_ptr<const Series> tiltOf(const FlightData &data)
{
    SeriesCursor pitch(data[Quantity::Pitch]);
    return transformed(data[Quantity::Roll], [&pitch](const Sample &roll) {
        return angleOfCosine(downOf(roll.value, pitch.recentValue(roll.time)).z());
    });
}

std::shared_ptr<const Series> attitudeErrorOf(const FlightData &data)
{
    constexpr Duration lag = 400ms;
    constexpr Duration oldestTarget = 2s;
    SeriesCursor pitch(data[Quantity::Pitch]);
    const Series &rollTarget = data[Quantity::RollTarget];
    SeriesCursor pitchTarget(data[Quantity::PitchTarget]);
    std::vector<QVector3D> targets(rollTarget.size());
    for (std::size_t i = 0; i < targets.size(); ++i)
        targets[i] = downOf(rollTarget[i].value, pitchTarget.recentValue(rollTarget[i].time));
    // Firmware from before the Kalman filter, and a plane in some modes, logs zero or an old target where it has none.
    // No mode means to lean as far as 65°.
    const bool mayLackTargets = data[Quantity::EstimatorVelocity].isEmpty() || !data.airframe.isRotorcraft();
    std::size_t first = 0;
    std::size_t next = 0;
    return transformed(data[Quantity::Roll], [&](const Sample &roll) {
        while (next < targets.size() && rollTarget[next].time <= roll.time)
            ++next;
        while (first + 1 < next && rollTarget[first + 1].time <= roll.time - lag)
            ++first;
        if (next == 0 || roll.time - rollTarget[next - 1].time > oldestTarget)
            return std::nan("");
        const QVector3D down = downOf(roll.value, pitch.recentValue(roll.time));
        const bool standsStill = targets[first] == targets[std::min(next, targets.size() - 1)];
        if (mayLackTargets && standsStill && angleOfCosine(down.z()) < 65)
            return std::nan("");
        float nearest = std::nanf("");
        for (std::size_t i = first; i <= std::min(next, targets.size() - 1); ++i)
            nearest = std::fmax(nearest, QVector3D::dotProduct(down, targets[i]));
        return angleOfCosine(nearest);
    });
}

} // namespace binnacle::checks
