#pragma once

#include <string_view>

/// The notes that the driver and the simulator leave for the tracker. Recordings hold them, so none may change.
namespace binnacle::roomba::note {

/// The wake line was pulsed.
constexpr std::string_view wake = "wake";
/// The dialect's name.
constexpr std::string_view model = "model";
/// The rate of our port.
constexpr std::string_view baud = "baud";
/// `Polling::toWords()`.
constexpr std::string_view poll = "poll";
/// The factors for distance and for turns.
constexpr std::string_view calibrate = "calibrate";
constexpr std::string_view resetPose = "reset-pose";
/// How many seconds into a tune the song that starts now lies. With no number, the tune is over.
constexpr std::string_view tune = "tune";
/// From a simulator: x and y in metres, the heading in radians, whether it is lifted, whether it is plugged in.
constexpr std::string_view truth = "truth";

} // namespace binnacle::roomba::note
