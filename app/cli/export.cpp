#include "core/log/export/export.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/flight/track/track_export.h"
#include "core/platform/output_file.h"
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
    bool addsSeconds = false;
};

Result<> exportTracks(const std::shared_ptr<const Log> &log, const ExportArguments &arguments, TrackFormat format,
                      const std::stop_token &stop)
{
    if (!arguments.topics.empty())
        return misuse(Text::tr("A track has no topics to choose from, so leave --topic out"));
    if (arguments.to && *arguments.to < arguments.from.value_or(0s))
        return misuse(Text::tr("The range ends before it begins"));
    const Result<Bytes> content = writeTracks(readTracks(log, arguments.from.value_or(0s), arguments.to, stop), format);
    if (stop.stop_requested())
        return fail(Text::tr("Cancelled"));
    if (!content)
        return errorOf(content);
    return OutputFile::open(toQString(arguments.output.path)).and_then([&content](OutputFile file) {
        const Result<> written = file.write(*content).and_then([&file] { return file.commit(); });
        return file.hasReaderLeft() ? Result<>() : written;
    });
}

Result<> exportRecords(const std::shared_ptr<const Log> &log, const ExportArguments &arguments, ExportFormat format,
                       const std::stop_token &stop)
{
    const ExportRequest request{format,
                                {arguments.topics.begin(), arguments.topics.end()},
                                arguments.from.value_or(0s),
                                arguments.to,
                                toQString(arguments.output.path),
                                arguments.addsSeconds};
    return exportLog(log, request, {stop}).map([](const ExportReport &report) {
        for (const QString &note : report.notes)
            printError(note);
    });
}

Result<ExitStatus> runExport(const ExportArguments &arguments)
{
    const QStringList recordFormats = exportFormatNames(builtInFamilies());
    const Result<int> format =
        parseChoice(toQString(arguments.format), u"--format"_s, recordFormats + trackFormatNames());
    if (!format)
        return errorOf(format);
    if (arguments.addsSeconds && *format != int(ExportFormat::Csv))
        return misuse(Text::tr("--seconds is only for --format csv"));
    const Result<std::shared_ptr<Log>> log = arguments.log.open();
    if (!log)
        return errorOf(log);
    if (const Result<> free =
            checkOutputPath(toQString(arguments.output.path), (*log)->file().path(), arguments.output.mayOverwrite);
        !free)
        return errorOf(free);
    return runUntilSignalled([&](const std::stop_token &stop) {
        return *format < recordFormats.size()
            ? exportRecords(*log, arguments, ExportFormat(*format), stop)
            : exportTracks(*log, arguments, TrackFormat(*format - recordFormats.size()), stop);
    });
}

} // namespace

Runner defineExport(CLI::App &command)
{
    auto arguments = std::make_shared<ExportArguments>();
    arguments->log.declare(command);
    command.add_option("--format", arguments->format, "What to write")
        ->type_name("csv|jsonl|tlog|mcap|jpeg|kml|gpx")
        ->required();
    command.add_option("--topic", arguments->topics, "Only this topic; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    declareTime(command, "--from", arguments->from, "Begin this long after the log's start, as 90.5 or 1:30");
    declareTime(command, "--to", arguments->to, "End this long after the log's start");
    command.add_flag("--seconds", arguments->addsSeconds, "Give CSV a column of seconds from the log's start");
    arguments->output.declare(command, "The file or folder to make, rather than standard output");
    return [arguments] { return runExport(*arguments); };
}

} // namespace binnacle::cli
