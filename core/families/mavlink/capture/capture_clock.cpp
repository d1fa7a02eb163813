#include "core/families/mavlink/capture/capture_clock.h"

#include "core/base/text.h"

namespace binnacle::mavlink {

namespace {

/// No flight has a silence this long, so the clock was set, as one without a battery is on finding the network.
constexpr Duration longestSilence = 48h;

bool isJunk(Timestamp time, std::optional<Timestamp> next, Timestamp previous)
{
    if (!next)
        return abs(time - previous) > 1h;
    return abs(*next - previous) < abs(*next - time);
}

} // namespace

Timestamp placeOnTimeline(Timestamp written, std::optional<Timestamp> next, LogPosition &position,
                          std::vector<Remark> &remarks)
{
    const Timestamp time = written + position.shift;
    if (isOrdinaryStep(written, position))
        return position.time = std::max(position.time, time);

    const auto remark = [&](const QString &text) { remarks.push_back({Remark::Kind::Clock, position.time, text}); };
    const QString junkText = Text::tr("One record has a junk time, and is placed beside its neighbour");
    if (position.time == Timestamp()) {
        const bool startsWithJunk = next && abs(*next - written) > 1h;
        position.time = startsWithJunk ? *next : written;
        if (startsWithJunk)
            remark(junkText);
        return position.time;
    }
    const Duration step = time - position.time;
    if (isJunk(time, next ? std::optional<Timestamp>(*next + position.shift) : std::nullopt, position.time)) {
        remark(junkText);
    } else if (step < 0s || step > longestSilence) {
        position.shift -= step;
        const QString text = step < 0s ? Text::tr("The log's clock steps back by %1; the timeline carries on")
                                       : Text::tr("The log's clock leaps ahead by %1; the timeline carries on");
        remark(text.arg(formatAge(abs(step))));
    } else {
        if (step > 1min)
            remark(Text::tr("Nothing was logged for %1, or the log's clock leapt ahead").arg(formatAge(step)));
        position.time = time;
    }
    return position.time;
}

} // namespace binnacle::mavlink
