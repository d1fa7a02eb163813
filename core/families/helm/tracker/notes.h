#pragma once

#include <string_view>

/// The drivers tell the tracker these notes. Recordings hold them, so each keeps its meaning for good.
namespace binnacle::helm::note {

/// The text is four hex digits.
constexpr std::string_view key = "key";
constexpr std::string_view unpair = "unpair";
/// The text is 0 or 1.
constexpr std::string_view practice = "practice";
/// The text is the two command bytes that the controls ask for, in hex.
constexpr std::string_view controls = "controls";
/// The text is 0 for the wheel, and 1 for the sensors.
constexpr std::string_view input = "input";

/// The text is a whole profile file.
constexpr std::string_view profile = "profile";
/// The text is an `AdmiralEntry`, such as "score red 5".
constexpr std::string_view admiralEntry = "desk";
/// The text is the address and payload, in hex, of a command that ran out of tries.
constexpr std::string_view unacknowledged = "unacknowledged";

} // namespace binnacle::helm::note
