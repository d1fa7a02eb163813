#include "core/log/mcap/repair.h"

#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/platform/files.h"

#include <CLI/CLI.hpp>

#include <QFileInfo>

namespace binnacle::cli {
namespace {

struct RepairArguments {
    std::string path;
    OutputArguments output;
    DialectArguments dialects;
};

Result<ExitStatus> runRepair(const RepairArguments &arguments)
{
    const QFileInfo input(toQString(arguments.path));
    const Result<std::shared_ptr<LogFile>> file = LogFile::open(input.filePath());
    if (!file)
        return errorOf(file);
    const QString path = arguments.output.path.empty()
        ? freePath(u"%1/%2-repaired.mcap"_s.arg(input.path(), input.completeBaseName()))
        : toQString(arguments.output.path);
    Result<OutputFile> output =
        checkOutputPath(path, input.filePath(), arguments.output.mayOverwrite).and_then([&path] {
            return OutputFile::open(path);
        });
    if (!output)
        return errorOf(output);
    return runUntilSignalled([&](const std::stop_token &stop) {
        return mcap::repair(**file, *output, stop).map([&path](const mcap::RepairReport &report) {
            for (const QString &note : report.notes)
                printError(note);
            printError(Text::tr("Wrote %1 messages to %2").arg(QString::number(report.messageCount), path));
        });
    });
}

} // namespace

Runner defineRepair(CLI::App &command)
{
    auto arguments = std::make_shared<RepairArguments>();
    command.add_option("FILE", arguments->path, "A recording or other MCAP file that is cut or damaged")->required();
    arguments->output.declare(command, "The copy to make, rather than NAME-repaired.mcap");
    arguments->dialects.declare(command);
    return [arguments] { return runRepair(*arguments); };
}

} // namespace binnacle::cli
