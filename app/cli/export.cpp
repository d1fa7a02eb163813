#include "core/log/export/export.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/station/built_in_families.h"

#include <CLI/CLI.hpp>

namespace binnacle::cli {
namespace {

struct ExportArguments {
    LogArguments log;
    std::string format;
    std::vector<std::string> topics;
    std::optional<Duration> from;
    std::optional<Duration> to;
    OutputArguments output;
};

Result<ExitStatus> runExport(const ExportArguments &arguments)
{
    const Result<int> format =
        parseChoice(toQString(arguments.format), u"--format"_s, exportFormatNames(builtInFamilies()));
    if (!format)
        return errorOf(format);
    const ExportRequest request{ExportFormat(*format),
                                {arguments.topics.begin(), arguments.topics.end()},
                                arguments.from.value_or(0s),
                                arguments.to,
                                toQString(arguments.output.path)};
    const Result<std::shared_ptr<Log>> log = arguments.log.open();
    if (!log)
        return errorOf(log);
    if (const Result<> free = checkOutputPath(request.path, (*log)->file().path(), arguments.output.mayOverwrite);
        !free)
        return errorOf(free);
    return runUntilSignalled([&](const std::stop_token &stop) {
        return exportLog(*log, request, {stop}).map([](const ExportReport &report) {
            for (const QString &note : report.notes)
                printError(note);
        });
    });
}

} // namespace

Runner defineExport(CLI::App &command)
{
    auto arguments = std::make_shared<ExportArguments>();
    arguments->log.declare(command);
    command.add_option("--format", arguments->format, "What to write")
        ->type_name("csv|jsonl|tlog|mcap|jpeg")
        ->required();
    command.add_option("--topic", arguments->topics, "Only this topic; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    declareTime(command, "--from", arguments->from, "Begin this long after the log's start, as 90.5 or 1:30");
    declareTime(command, "--to", arguments->to, "End this long after the log's start");
    arguments->output.declare(command, "The file or folder to make, rather than standard output");
    return [arguments] { return runExport(*arguments); };
}

} // namespace binnacle::cli
