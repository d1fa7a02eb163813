#pragma once

#include <cmath>

namespace binnacle {

/// Multiplies so that a decimal factor adds no rounding error: 16233 times 0.001 is 16.233.
class Scale {
public:
    explicit Scale(double factor = 1)
        : m_factor(factor)
        , m_divisor(1 / std::rint(1 / factor) == factor ? std::rint(1 / factor) : 1)
    {
    }

    [[nodiscard]] double of(double raw) const { return m_divisor > 1 ? raw / m_divisor : raw * m_factor; }

private:
    double m_factor;
    double m_divisor;
};

} // namespace binnacle
