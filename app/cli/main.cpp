#include "app/cli/subcommands.h"
#include "core/base/logging.h"
#include "core/base/text.h"

#include <QLocale>

#include <CLI/CLI.hpp>

#include <QTranslator>
#include <cstdio>

namespace binnacle::cli {
namespace {

struct Subcommand {
    const char *name;
    const char *summary;
    Runner (*define)(CLI::App &);
};

constexpr std::array subcommands{
    Subcommand{"connect", "Connect to robots, run commands, and print records as JSON lines", defineConnect},
    Subcommand{"sim", "Serve a simulated robot on a pseudo-terminal, TCP or UDP", defineSim},
    Subcommand{"info", "Say what a log holds, having checked every frame", defineInfo},
    Subcommand{"export", "Write a log as CSV, JSON lines, .tlog, MCAP, JPEG frames, KML or GPX", defineExport},
    Subcommand{"state", "Print the latest record of each topic at one moment of a log", defineState},
    Subcommand{"repair", "Write a whole copy of a cut or damaged recording, for other tools", defineRepair},
    Subcommand{"review", "Say what went wrong in flight logs, when, and what to do", defineReview},
    Subcommand{"health", "Report a flight's sensor faults, battery, load and link", defineHealth},
    Subcommand{"params", "Print a flight log's parameters, or how they differ from others", defineParams},
    Subcommand{"series", "Print one field or flight quantity of a log as CSV", defineSeries},
    Subcommand{"pick", "Fit a colour threshold to boxes of a picture, and print it as code", definePick},
};

ExitStatus run(int argc, char **argv)
{
    CLI::App program("Binnacle without a window: drive, simulate, inspect and export.", "binnacle-cli");
    program.set_version_flag("--version", "binnacle-cli " BINNACLE_VERSION);
    program.require_subcommand(0, 1);
    bool isVerbose = false;
    std::map<const CLI::App *, Runner> runners;
    for (const Subcommand &subcommand : subcommands) {
        CLI::App *command = program.add_subcommand(subcommand.name, subcommand.summary);
        runners[command] = subcommand.define(*command);
        command->add_flag("--verbose", isVerbose, "Say on standard error what links, drivers and logs are doing");
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success &request) {
        program.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError &error) {
        printError(Text::tr("binnacle-cli: %1\nRun with --help for the usage.").arg(toQString(error.what())));
        return ExitStatus::WrongUsage;
    }
    if (program.get_subcommands().empty()) {
        printError(toQString(program.help()));
        return ExitStatus::WrongUsage;
    }

    if (isVerbose)
        logging::install(true);
    const Result<ExitStatus> outcome = runners.at(program.get_subcommands().front())();
    if (outcome)
        return *outcome;
    printError(u"binnacle-cli: "_s + outcome.error().message);
    return outcome.error().cause == Error::Cause::WrongUsage ? ExitStatus::WrongUsage : ExitStatus::Failed;
}

} // namespace
} // namespace binnacle::cli

int main(int argc, char **argv)
try {
    // Scripts read our numbers, so they never follow the locale. Qt also warns about any that is not UTF-8.
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName(QStringLiteral("binnacle"));
    QLocale::setDefault(QLocale::c());
    QTranslator plurals;
    if (plurals.load(QStringLiteral(":/translations/binnacle_en")))
        QCoreApplication::installTranslator(&plurals);
    return int(binnacle::cli::run(argc, argv));
} catch (const std::exception &error) {
    std::fprintf(stderr, "binnacle-cli: %s\n", error.what());
    return int(binnacle::cli::ExitStatus::Failed);
}
