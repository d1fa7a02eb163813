#pragma once

#include "tests/support/test.h"

#include <benchmark/benchmark.h>

/// Each benchmark runs once and reports counters, which docs/performance.md explains.
#define BINNACLE_BENCHMARK(function) BENCHMARK(function)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime()

namespace binnacle::bench {

template <typename Work>
double millisecondsOf(const Work &work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

inline double percentile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? std::nan("") : values[std::size_t(share * double(values.size() - 1))];
}

template <typename Work>
double medianMillisecondsOf(int runs, const Work &work)
{
    std::vector<double> times(runs);
    std::ranges::generate(times, [&work] { return millisecondsOf(work); });
    return percentile(times, 0.5);
}

struct ProcessCost {
    double milliseconds = 0;
    double peakMegabytes = 0;
};

/// Ends the benchmarks if the program fails.
ProcessCost costOf(const QString &program, const QStringList &arguments);

/// What malloc has handed out and not got back.
double heapMegabytes();
/// Runs the event loop for so long.
void runEvents(Duration duration);

/// These are made on first use, and kept in the build folder. The tlog is the clean real logs over and over with their
/// times shifted, and so needs the reference data.
QString largeTlog(int megabytes);
/// These are one real log over and over, with its times shifted.
QString largeDataFlash(int megabytes);
QString largeULog(int megabytes);
QString longRecording(std::chrono::minutes length);

} // namespace binnacle::bench
