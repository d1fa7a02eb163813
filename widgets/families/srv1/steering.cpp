#include "widgets/families/srv1/steering.h"

#include "core/base/text.h"

#include <cmath>

namespace binnacle::srv1 {

Command driveCommandFor(Stick stick, double speedLimit)
{
    // Tracks do not turn under 20, and little is gained over 100, which is also a Blackfin's limit.
    constexpr double slowest = 22;
    constexpr double fastest = 100;
    const double turn = stick.right * (0.4 - 0.1 * std::abs(stick.forward));
    const double scale = speedLimit / std::max(1.0, std::abs(stick.forward) + std::abs(turn));
    const auto speedOf = [scale](double share) {
        const double amount = std::abs(share) * scale;
        // Squared, because the tracks gain speed fastest just above their threshold.
        const double command = slowest + (fastest - slowest) * (0.4 * amount + 0.6 * amount * amount);
        return amount < 0.01 ? 0 : int(std::lround(std::copysign(command, share)));
    };
    return Command::of(u"drive"_s, speedOf(stick.forward + turn), speedOf(stick.forward - turn));
}

} // namespace binnacle::srv1
