#include "core/families/mavlink/capture/capture_clock.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

bool isJunk(Timestamp time, std::optional<Timestamp> next, Timestamp previous)
{
    if (!next)
        return abs(time - previous) > 1h;
    return abs(*next - previous) < abs(*next - time);
}

} // namespace

Timestamp placeFirst(Timestamp written, std::optional<Timestamp> next, std::optional<Timestamp> earlyTime,
                     LogPosition &position, std::vector<Remark> &remarks)
{
    const auto isJunkAtStart = [&earlyTime](Timestamp time) {
        return earlyTime && (time > *earlyTime + 1s || time < *earlyTime - 1h);
    };
    if (!isJunkAtStart(written))
        return position.time = written;
    position.time = next && !isJunkAtStart(*next) ? *next : *earlyTime;
    remarks.push_back(junkTimeRemark(position.time));
    return position.time;
}

Timestamp placeOnTimeline(Timestamp written, std::optional<Timestamp> next, LogPosition &position,
                          std::vector<Remark> &remarks)
{
    const Timestamp time = written + position.shift;
    if (isOrdinaryStep(written, position))
        return position.time = std::max(position.time, time);

    const Duration step = time - position.time;
    if (isJunk(time, next ? std::optional<Timestamp>(*next + position.shift) : std::nullopt, position.time)) {
        remarks.push_back(junkTimeRemark(position.time));
    } else if (step < 0s || step > longestSilence) {
        position.shift -= step;
        remarks.push_back(clockSetRemark(position.time, step));
    } else {
        if (step > 1min)
            remarks.push_back(
                {Remark::Kind::Clock, position.time,
                 Text::tr("Nothing was logged for %1, or the log's clock leapt ahead").arg(formatAge(step))});
        position.time = time;
    }
    return position.time;
}

} // namespace binnacle::mavlink
