#pragma once

#include "core/families/mavlink/capture/capture_reader.h"
#include "core/log/source/log_survey.h"

namespace binnacle::mavlink {

/// Checks and counts every frame with no tracker, and the two halves of a .tlog at once.
LogSurvey surveyCapture(const CaptureReader &reader, const std::stop_token &stop);

} // namespace binnacle::mavlink
