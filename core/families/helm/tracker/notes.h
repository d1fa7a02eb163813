#pragma once

#include <string_view>

/// What the drivers tell the tracker. Recordings hold these, so each keeps its meaning for good.
namespace binnacle::helm::note {

/// Four hex digits.
constexpr std::string_view key = "key";
constexpr std::string_view unpair = "unpair";
/// 0 or 1.
constexpr std::string_view practice = "practice";
/// The two command bytes that the controls ask for, in hex.
constexpr std::string_view controls = "controls";
/// 0 for the wheel, 1 for the sensors.
constexpr std::string_view input = "input";

/// A whole profile file.
constexpr std::string_view profile = "profile";
/// An `AdmiralEntry`, such as "score red 5".
constexpr std::string_view admiralEntry = "desk";
/// In hex, the address and payload of a command that ran out of tries.
constexpr std::string_view unacknowledged = "unacknowledged";

} // namespace binnacle::helm::note
