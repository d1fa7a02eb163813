#pragma once

#include <cstdint>
#include <random>

namespace binnacle::world {

/// Makes random numbers from a seed. The standard distributions differ between libraries, so with them a seed would not
/// name one run.
class Dice {
public:
    explicit Dice(std::uint32_t seed)
        : m_engine(seed)
    {
    }

    double between(double lowest, double highest) { return lowest + (highest - lowest) * (m_engine() / 0x1p32); }
    /// Returns a number from 0 to `count` - 1.
    int below(int count) { return int(between(0, count)); }
    bool chance(double probability) { return between(0, 1) < probability; }

private:
    std::mt19937 m_engine;
};

} // namespace binnacle::world
