#include "core/series/sample_filter.h"

#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace binnacle {

double SampleFilter::add(double timeS, double input, double parameter)
{
    if (!std::isfinite(input) || (takesParameter() && !(parameter > 0))) {
        noteGap();
        return std::nan("");
    }
    const Point now{timeS, input};
    if (m_kind == Kind::MovingAverage)
        return average(now, parameter);
    if (m_last)
        m_output = outputAfter(*m_last, now, parameter);
    else if (m_kind != Kind::Integral)
        m_output = m_kind == Kind::Derivative ? std::nan("") : input;
    m_last = now;
    return m_output;
}

double SampleFilter::outputAfter(const Point &last, const Point &now, double parameter)
{
    const double stepS = now.timeS - last.timeS;
    switch (m_kind) {
    case Kind::Derivative: return stepS > 0 ? (now.value - last.value) / stepS : std::nan("");
    case Kind::Integral: return m_output + stepS * (now.value + last.value) / 2;
    case Kind::LowPass: return now.value + (m_output - now.value) * decayOver(parameter * stepS);
    default: return m_output + std::remainder(now.value - last.value, parameter);
    }
}

// Evenly spaced samples differ in their steps only by rounding, and so need the exponential just once.
double SampleFilter::decayOver(double cycles)
{
    if (std::abs(cycles - m_cycles) > 1e-8 * cycles) {
        m_cycles = cycles;
        m_decay = std::exp(-2 * std::numbers::pi * cycles);
    }
    return m_decay;
}

double SampleFilter::average(const Point &now, double lengthS)
{
    // Times are whole microseconds, so this keeps rounding from deciding about a sample at the window's edge.
    constexpr double marginS = 1e-7;
    m_window.push_back(now);
    m_windowSum += now.value;
    while (m_window.size() > 1 && now.timeS - m_window.front().timeS > lengthS - marginS) {
        const double dropped = m_window.front().value;
        m_window.pop_front();
        m_windowSum -= dropped;
        // A huge value has rounded the others away, and taking it off does not bring them back.
        if (std::abs(dropped) > 1e6 * std::max(std::abs(m_windowSum), std::abs(now.value)))
            m_windowSum =
                std::transform_reduce(m_window.begin(), m_window.end(), 0.0, std::plus(), std::mem_fn(&Point::value));
    }
    return m_windowSum / double(m_window.size());
}

void SampleFilter::noteGap()
{
    m_last.reset();
    m_window.clear();
    m_windowSum = 0;
}

} // namespace binnacle
