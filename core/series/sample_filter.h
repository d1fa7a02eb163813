#pragma once

#include <deque>
#include <optional>

namespace binnacle {

/// Works out, sample by sample, a function that depends on the samples before.
class SampleFilter {
public:
    enum class Kind {
        /// The slope is per second.
        Derivative,
        /// The sum is by trapezoids, over seconds.
        Integral,
        /// The filter is of the first order. Its parameter is the cut-off in hertz.
        LowPass,
        /// Its parameter is the length in seconds of the window, which ends at the sample.
        MovingAverage,
        /// Its parameter is the period, such as 360.
        Unwrap
    };

    explicit SampleFilter(Kind kind)
        : m_kind(kind)
    {
    }

    [[nodiscard]] bool takesParameter() const { return m_kind != Kind::Derivative && m_kind != Kind::Integral; }
    /// Returns NaN where there is no value. An input that is not finite is a gap.
    double add(double timeS, double input, double parameter);
    /// Nothing is known of the time since the last sample. An integral keeps its sum, and the others begin anew.
    void noteGap();

private:
    struct Point {
        double timeS = 0;
        double value = 0;
    };

    double outputAfter(const Point &last, const Point &now, double parameter);
    double decayOver(double cycles);
    double average(const Point &now, double lengthS);

    Kind m_kind;
    std::optional<Point> m_last;
    double m_output = 0;
    std::deque<Point> m_window;
    double m_windowSum = 0;
    /// These are the last argument and result of `decayOver()`.
    double m_cycles = 0;
    double m_decay = 1;
};

} // namespace binnacle
