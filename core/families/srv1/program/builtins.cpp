#include "core/families/srv1/program/builtins.h"

#include "core/families/srv1/vision/grid.h"

#include <limits>

namespace binnacle::srv1 {

namespace {

std::vector<BuiltinSpec> makeBuiltins(Language language)
{
    constexpr Range speed{-100, 100};
    constexpr Range bin{0, binCount - 1};
    constexpr Range pins{0, 63};
    constexpr Range any{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    const bool isBasic = language == Language::Basic;
    const std::string_view result = isBasic ? "x" : "";
    std::vector<BuiltinSpec> all{
        {Builtin::Motors, "motors", {speed, speed}},
        {Builtin::Delay, "delay", {{0, 1'000'000}}},
        {Builtin::Time, "time", {}, {}, {isBasic ? "t" : ""}},
        {Builtin::Input, "input", {}, {}, {result}},
        {Builtin::Infrared, "ir", {{1, 4}}, {}, {result}},
        {Builtin::Capture, "imgcap"},
        {Builtin::ColorCapture, "colorcap", {bin, any, any, any, any}},
        {Builtin::PinDirections, "bitdir", {pins}},
        {Builtin::PinWrite, "bitset", {pins}},
        {Builtin::PinRead, "bitget", {}, {}, {result}},
    };
    if (isBasic) {
        all.push_back({Builtin::ColorSetCentres, "colorset", {bin, any, any, any, any, any, any}});
        all.push_back({Builtin::ColorGetCentres, "colorget", {bin}, {}, {"y", "u", "v", "r", "s", "t"}});
        all.push_back({Builtin::Scan, "scan", {bin}, {}, {"x", "y", "z"}});
        all.push_back({Builtin::Blob, "blob", {bin}, {}, {"", "x", "y", "z"}});
    } else {
        const std::vector<std::string_view> limits{"_ymin", "_ymax", "_umin", "_umax", "_vmin", "_vmax"};
        all.push_back({Builtin::ColorSetLimits, "colorset", {bin}, limits});
        all.push_back({Builtin::ColorGetLimits, "colorget", {bin}, {}, limits});
        all.push_back({Builtin::Scan, "scan", {bin}, {}, {"_x", "_y", "_z"}});
        all.push_back({Builtin::Blob, "blob", {bin}, {}, {"", "_x", "_y", "_z"}});
    }
    return all;
}

} // namespace

const std::vector<BuiltinSpec> &builtinsOf(Language language)
{
    static const std::array tables{makeBuiltins(Language::Basic), makeBuiltins(Language::C)};
    return tables[std::size_t(language)];
}

const BuiltinSpec *findBuiltin(std::string_view name, Language language)
{
    const std::vector<BuiltinSpec> &all = builtinsOf(language);
    const auto found = std::ranges::find(all, name, &BuiltinSpec::name);
    return found == all.end() ? nullptr : &*found;
}

} // namespace binnacle::srv1
