#include "core/flight/checks/measures.h"

namespace binnacle {

std::shared_ptr<const Series> transformed(const Series &series, const std::function<double(const Sample &)> &convert)
{
    QList<Sample> samples;
    samples.reserve(qsizetype(series.size()));
    for (std::size_t i = 0; i < series.size(); ++i)
        samples.push_back({series[i].time, std::isfinite(series[i].value) ? convert(series[i]) : std::nan("")});
    return std::make_shared<Series>(std::move(samples));
}

std::shared_ptr<const Series> smoothed(const Series &series, Duration window)
{
    std::deque<Sample> recent;
    double sum = 0;
    return transformed(series, [&](const Sample &sample) {
        recent.push_back(sample);
        for (sum += sample.value; sample.time - recent.front().time > window; recent.pop_front())
            sum -= recent.front().value;
        return sum / double(recent.size());
    });
}

double recentValue(const Series &series, Timestamp time, Duration maxAge)
{
    return SeriesCursor(series).recentValue(time, maxAge);
}

TimeRanges runsOf(const Series &series, const TimeRanges &within, const ValueTest &test)
{
    // The slowest streams come every ten seconds.
    constexpr Duration longestStep = 11s;
    TimeRanges runs;
    for (const TimeRange &range : within) {
        bool isInRun = false;
        forEachSample(series, {range}, [&](const Sample &sample) {
            const bool continues = isInRun && sample.time - runs.back().to <= longestStep;
            isInRun = test(sample.value);
            if (isInRun && continues)
                runs.back().to = sample.time;
            else if (isInRun)
                runs.push_back({sample.time, sample.time});
        });
    }
    return runs;
}

TimeRanges statesOf(const Series &series, Timestamp end, const ValueTest &test)
{
    TimeRanges states;
    bool holds = false;
    forEachSample(series, {{Timestamp::min() + 1us, end}}, [&](const Sample &sample) {
        const bool held = std::exchange(holds, test(sample.value));
        if (holds && !held)
            states.push_back({sample.time, end});
        else if (held && !holds)
            states.back().to = sample.time;
    });
    return states;
}

namespace {

template <typename Visit>
void forEachRise(const Series &series, const TimeRanges &within, Visit visit)
{
    for (const TimeRange &range : within) {
        std::optional<double> before;
        forEachSample(series, {range}, [&](const Sample &sample) {
            if (before && sample.value > *before)
                visit(sample.time, sample.value - *before);
            before = sample.value;
        });
    }
}

} // namespace

double totalRise(const Series &series, const TimeRanges &within)
{
    double total = 0;
    forEachRise(series, within, [&total](Timestamp, double rise) { total += rise; });
    return total;
}

std::vector<Timestamp> riseTimes(const Series &series, const TimeRanges &within)
{
    std::vector<Timestamp> times;
    forEachRise(series, within, [&times](Timestamp time, double) { times.push_back(time); });
    return times;
}

} // namespace binnacle
