#include "core/flight/checks/hovering.h"

namespace binnacle::checks {

bool isHoveringAt(const Input &input, Timestamp time)
{
    const double throttle = Distribution(input[Quantity::Throttle], {{time - 1500ms, time - 200ms}}).lowest();
    return input.data.airframe.kind == Airframe::Kind::Multirotor && throttle > 8
        && throttle > 0.7 * input.valuesOf(Quantity::Throttle).median();
}

} // namespace binnacle::checks
