#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/families/mavlink/family.h"
#include "core/log/export/json_text.h"
#include "core/log/index/log_cursor.h"

#include <CLI/CLI.hpp>

namespace binnacle::cli {
namespace {

struct StateArguments {
    LogArguments log;
    std::optional<Duration> at;
};

Result<> printState(const std::shared_ptr<const Log> &log, Duration offset)
{
    LogCursor cursor(log, LogCursor::Reading::Ahead);
    const Timestamp start = cursor.nextTime().value_or(Timestamp());
    Timestamp time = start + offset;
    cursor.seek(time);
    if (!cursor.nextTime() && cursor.time() < time) {
        time = std::max(cursor.time(), start);
        printError(Text::tr("The log ends at %1, so this is its last state").arg(formatClock(time - start, true)));
    }
    std::string lines;
    const std::vector<LogDevice> devices = log->devices();
    for (std::size_t i = 0; i < devices.size(); ++i) {
        const std::unique_ptr<Tracker> state = cursor.stateAt(i, time);
        const std::string name = devices[i].settings.address.deviceName().toStdString();
        for (const Record &record : state ? state->latestRecords() : std::vector<Record>())
            json::appendRecordLine(lines, record, name, log->packets().facts().hasClock);
    }
    for (const QString &caveat : cursor.caveats())
        printError(caveat);
    return print(lines);
}

} // namespace

Runner defineState(CLI::App &command)
{
    auto arguments = std::make_shared<StateArguments>();
    arguments->log.declare(command);
    declareTime(command, "--at", arguments->at, "This long after the log's start, as 90.5 or 1:30")->required();
    return [arguments] {
        Options latestOnly;
        latestOnly.set(mavlink::latestOnlyOption, u"1"_s);
        return arguments->log.open(latestOnly)
            .and_then([&arguments](const std::shared_ptr<Log> &log) { return printState(log, *arguments->at); })
            .map([] { return ExitStatus::Done; });
    };
}

} // namespace binnacle::cli
