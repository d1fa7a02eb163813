#include "core/log/source/packet_log.h"

#include "core/base/text.h"
#include "core/log/source/log_survey.h"

namespace binnacle {

std::optional<LogSurvey> PacketLog::surveyWithoutPlaying(const std::stop_token & /*stop*/) const
{
    return std::nullopt;
}

Remark junkTimeRemark(Timestamp time)
{
    return {Remark::Kind::Clock, time, Text::tr("One record has a junk time, and is placed beside its neighbour")};
}

Remark clockSetRemark(Timestamp time, Duration step)
{
    const QString text = step < 0s ? Text::tr("The log's clock steps back by %1; the timeline carries on")
                                   : Text::tr("The log's clock leaps ahead by %1; the timeline carries on");
    return {Remark::Kind::Clock, time, text.arg(formatAge(abs(step)))};
}

void LogBlock::clear()
{
    entries.clear();
    remarks.clear();
    skippedBytes = 0;
    undamagedBytes = 0;
}

} // namespace binnacle
