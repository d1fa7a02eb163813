#pragma once

#include <string_view>

/// The driver and the simulator leave these notes for the tracker. Recordings hold them, so none may change.
namespace binnacle::roomba::note {

/// The wake line was pulsed.
constexpr std::string_view wake = "wake";
/// The text is the model's name.
constexpr std::string_view model = "model";
/// The text is the rate of our port.
constexpr std::string_view baud = "baud";
/// The text comes from `Polling::toWords()`.
constexpr std::string_view poll = "poll";
/// The text is the factors for distance and for turns.
constexpr std::string_view calibrate = "calibrate";
constexpr std::string_view resetPose = "reset-pose";
/// The text says how many seconds into a tune the song that starts now lies. With no number, the tune is over.
constexpr std::string_view tune = "tune";
/// A simulator notes x and y in metres, the heading in radians, whether it is lifted, and whether it is plugged in.
constexpr std::string_view truth = "truth";

} // namespace binnacle::roomba::note
