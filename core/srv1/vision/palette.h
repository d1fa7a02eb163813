#pragma once

#include "core/srv1/vision/color_bin.h"

#include <QString>

namespace binnacle::srv1 {

/// The sixteen bins, with the names that only we know.
struct Palette {
    static constexpr int nameLimit = 40;
    bool operator==(const Palette &) const = default;

    Bins bins{};
    std::array<QString, binCount> names;
};

} // namespace binnacle::srv1
