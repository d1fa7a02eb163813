#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/log/export/csv_text.h"
#include "core/log/export/text_writer.h"
#include "core/log/index/log_cursor.h"
#include "core/log/index/named_series.h"

#include <CLI/CLI.hpp>

namespace binnacle::cli {
namespace {

struct SeriesArguments {
    LogArguments log;
    std::string name;
    std::optional<Duration> from;
    std::optional<Duration> to;
    std::string device;
    std::string source;
};

Result<> printSeries(const std::shared_ptr<const Log> &log, const SeriesArguments &arguments)
{
    if (arguments.to && *arguments.to < arguments.from.value_or(0s))
        return misuse(Text::tr("The range ends before it begins"));
    const Result<NamedSeries> series =
        NamedSeries::read(log, toQString(arguments.name), toQString(arguments.device), toQString(arguments.source));
    if (!series)
        return errorOf(series);
    for (const QString &note : log->caveats() + series->notes)
        printError(note);
    const Timestamp start = LogCursor(log).nextTime().value_or(Timestamp());
    std::string text = "time_s,";
    csv::appendText(text, arguments.name);
    text += series->nameOf ? ",name\n" : "\n";
    json::TextWriter writer(text);
    for (const Sample &sample : series->samples) {
        const Duration time = std::max<Duration>(sample.time - start, 0s);
        if (time < arguments.from.value_or(0s) || time > arguments.to.value_or(Duration::max())
            || std::isnan(sample.value))
            continue;
        writer.putSeconds(time);
        writer.put(",");
        if (sample.value == std::floor(sample.value) && std::abs(sample.value) < 0x1p63)
            writer.putDigits(std::int64_t(sample.value));
        else
            writer.putDigits(sample.value);
        if (series->nameOf) {
            writer.put(",");
            writer.flush();
            csv::appendText(text, series->nameOf(sample.value).toStdString());
        }
        writer.put("\n");
        if (text.size() > 1 << 16) {
            if (Result<> printed = print(text); !printed)
                return printed;
            text.clear();
        }
    }
    writer.flush();
    return print(text);
}

} // namespace

Runner defineSeries(CLI::App &command)
{
    auto arguments = std::make_shared<SeriesArguments>();
    arguments->log.declare(command);
    command
        .add_option("EXPRESSION", arguments->name,
                    "TOPIC.field, TOPIC[instance].field, TOPIC.field[element], a quantity such as flight.roll, or "
                    "arithmetic over them")
        ->required();
    declareTime(command, "--from", arguments->from, "Begin this long after the log's start, as 90.5 or 1:30");
    declareTime(command, "--to", arguments->to, "End this long after the log's start");
    command.add_option("--device", arguments->device, "The device of a recording that has several")->type_name("NAME");
    command.add_option("--source", arguments->source, "The MAVLink sender, where there are several")
        ->type_name("SYSID/COMPID");
    return [arguments] {
        return arguments->log.open()
            .and_then([&arguments](const std::shared_ptr<Log> &log) { return printSeries(log, *arguments); })
            .map([] { return ExitStatus::Done; });
    };
}

} // namespace binnacle::cli
