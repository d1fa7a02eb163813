#include "core/log/source/packet_log.h"

#include "core/log/source/log_survey.h"

namespace binnacle {

std::optional<LogSurvey> PacketLog::surveyWithoutPlaying(const std::stop_token & /*stop*/) const
{
    return std::nullopt;
}

void LogBlock::clear()
{
    entries.clear();
    remarks.clear();
    skippedBytes = 0;
}

} // namespace binnacle
