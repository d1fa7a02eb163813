#pragma once

#include "core/base/result.h"
#include "core/series/series.h"

namespace binnacle {

/// Holds samples that were taken at a steady rate, without a break.
struct SampleRun {
    Timestamp start;
    double rateHz = 0;
    std::vector<float> values;
};

struct SampleRuns {
    /// Splits the samples between two times at their gaps and silences. The values are multiplied by `scale`.
    static SampleRuns of(const Series &series, double scale, Timestamp from, Timestamp to);

    std::vector<SampleRun> runs;
    /// This share of the steps between samples is more than a quarter off the usual step.
    double unevenShare = 0;
};

/// Holds how strong each frequency is. A sine wave has the height of its amplitude.
struct Spectrum {
    static constexpr std::size_t shortestWindow = 64;
    static constexpr std::size_t longestWindow = 1024;
    static constexpr std::size_t columnLimit = 400;

    struct Peak {
        double frequencyHz = 0;
        double amplitude = 0;
    };

    /// Averages the power of Hann windows that overlap by half.
    static Result<Spectrum> of(const SampleRuns &samples);

    /// Returns the few highest peaks that stand clear of their surroundings, the highest first.
    [[nodiscard]] std::vector<Peak> peaks() const;
    /// Returns why the spectrum should not be trusted, or nothing.
    [[nodiscard]] QString warning() const;

    double rateHz = 0;
    double unevenShare = 0;
    /// This share of the valid samples lies in runs that could not be used.
    double leftOutShare = 0;
    std::size_t windowSize = 0;
    /// The amplitudes are this far apart, from 0 to half the rate.
    double stepHz = 0;
    std::vector<float> amplitudes;
    /// The spectrogram divides this time into equal columns. One that has no window is empty.
    Timestamp from;
    Timestamp to;
    std::vector<std::vector<float>> columns;
};

} // namespace binnacle
