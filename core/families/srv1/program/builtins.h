#pragma once

#include "core/families/srv1/program/lexer.h"
#include "core/vision/color_bin.h"

namespace binnacle::srv1 {

enum class Builtin {
    Motors,
    Delay,
    Time,
    Input,
    Infrared,
    Capture,
    ColorCapture,
    ColorSetLimits,
    ColorSetCentres,
    ColorGetLimits,
    ColorGetCentres,
    Scan,
    Blob,
    PinDirections,
    PinWrite,
    PinRead
};

/// Says how a language calls on the robot.
struct BuiltinSpec {
    Builtin id;
    std::string_view name;
    /// This is what each written argument may be.
    std::vector<Range> arguments;
    /// Variables whose values follow the written arguments.
    std::vector<std::string_view> reads;
    /// This is where each result goes. An empty name is the call's value, which BASIC drops.
    std::vector<std::string_view> writes;
};

const std::vector<BuiltinSpec> &builtinsOf(Language language);
const BuiltinSpec *findBuiltin(std::string_view name, Language language);

} // namespace binnacle::srv1
