#include "core/flight/checks/motor_outputs.h"

#include "core/base/text.h"
#include "core/flight/checks/distribution.h"

namespace binnacle::checks {

namespace {

/// Maps each motor's number to its output, as ArduPilot's parameters assign them.
std::map<int, int> assignedOutputs(const ParameterSet &parameters)
{
    std::map<int, int> outputs;
    for (int channel = 1; channel <= channelCount; ++channel) {
        const double function = parameters.valueOf("SERVO" + std::to_string(channel) + "_FUNCTION").value_or(0);
        if (function >= 33 && function <= 40)
            outputs[int(function) - 32] = channel;
        else if (function >= 82 && function <= 85)
            outputs[int(function) - 73] = channel;
    }
    return outputs;
}

/// Without such parameters the motors come first. Each of them runs, and never holds still, throughout a flight.
std::map<int, int> leadingOutputs(const FlightData &data, const TimeRanges &flights)
{
    std::map<int, int> outputs;
    const int most = data.airframe.rotorCount > 0 ? data.airframe.rotorCount : 4;
    for (int channel = 1; channel <= most && data.airframe.kind == Airframe::Kind::Multirotor; ++channel) {
        const Distribution pulses(data[{Quantity::Output, channel}], flights);
        if (pulses.isEmpty() || pulses.range() == 0 || pulses.percentile(75) <= 1100)
            return {};
        outputs[channel] = channel;
    }
    return outputs;
}

} // namespace

std::vector<Evidence::Line> motorOutputsOf(const FlightData &data, const TimeRanges &flights)
{
    const auto titleOf = [](int motor) { return describeQuantity(Quantity::Motor, motor).titleText(); };
    std::vector<Evidence::Line> lines;
    if (data.series.contains({Quantity::Motor, 1})) {
        // A VTOL's list holds its pusher too.
        for (int motor = 1;
             data.airframe.kind == Airframe::Kind::Multirotor && data.series.contains({Quantity::Motor, motor});
             ++motor)
            lines.push_back({titleOf(motor), data.shared({Quantity::Motor, motor})});
        return lines;
    }
    if (data.airframe.kind != Airframe::Kind::Multirotor && data.airframe.kind != Airframe::Kind::Vtol)
        return {};
    // ArduPilot's frame classes from 7 to 10 steer with servos, which it numbers as motors.
    if (const double frame =
            data.parameters.valueOf("FRAME_CLASS").value_or(data.parameters.valueOf("Q_FRAME_CLASS").value_or(0));
        frame >= 7 && frame <= 10)
        return {};
    std::map<int, int> outputs = assignedOutputs(data.parameters);
    if (outputs.empty())
        outputs = leadingOutputs(data, flights);
    const auto pulse = [&data](std::initializer_list<const char *> names, double usualUs) {
        const auto parameter = data.positiveParameter(names);
        return parameter && parameter->first >= 800 && parameter->first <= 2200 ? parameter->first : usualUs;
    };
    const double lowestUs = pulse({"MOT_PWM_MIN", "Q_M_PWM_MIN", "PWM_MAIN_MIN", "PWM_MIN", "RC3_MIN"}, 1000);
    const double highestUs = pulse({"MOT_PWM_MAX", "Q_M_PWM_MAX", "PWM_MAIN_MAX", "PWM_MAX", "RC3_MAX"}, 2000);
    for (const auto &[motor, channel] : outputs) {
        const Series &pulses = data[{Quantity::Output, channel}];
        const Distribution values(pulses, flights);
        if (const bool arePulses = values.percentile(75) > 800 && values.highest() < 2200 && highestUs > lowestUs;
            !arePulses)
            return {};
        lines.push_back({titleOf(motor), transformed(pulses, [=](const Sample &sample) {
                             return std::max(0.0, 100 * (sample.value - lowestUs) / (highestUs - lowestUs));
                         })});
    }
    return lines;
}

} // namespace binnacle::checks
