#include "app/cli/subcommands.h"

#include "core/base/background_job.h"
#include "core/base/text.h"
#include "core/families/mavlink/family.h"
#include "core/platform/quit_signals.h"
#include "core/station/built_in_families.h"

#include <QDir>

#include <CLI/CLI.hpp>

#include <cerrno>
#include <cstdio>

namespace binnacle::cli {

namespace {

/// Returns the system's error number, or 0.
int writeToStandardOutput(std::string_view text)
{
    return std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0 ? 0 : errno;
}

tl::unexpected<Error> outputFailure(int errorNumber)
{
    return fail(Text::tr("Cannot write to standard output: %1").arg(qt_error_string(errorNumber)));
}

} // namespace

QStringList toStringList(const std::vector<std::string> &words)
{
    QStringList list;
    for (const std::string &word : words)
        list << toQString(word);
    return list;
}

CLI::Validator secondsValidator()
{
    const auto complaint = [](const std::string &text) {
        const Result<double> seconds = parseNumber(toQString(text), Text::tr("Seconds"), 0, 2'000'000);
        return seconds ? std::string() : seconds.error().message.toStdString();
    };
    return {complaint, ""};
}

CLI::Option *declareTime(CLI::App &command, const std::string &name, std::optional<Duration> &time,
                         const std::string &help)
{
    const auto take = [name, &time](const std::string &text) {
        const Result<Duration> parsed = parseClock(toQString(text));
        if (!parsed)
            throw CLI::ValidationError(name, parsed.error().message.toStdString());
        time = *parsed;
    };
    return command.add_option_function<std::string>(name, take, help)->type_name("SECONDS");
}

void OutputArguments::declare(CLI::App &command, const std::string &help)
{
    command.add_option("-o,--output", path, help)->type_name("PATH");
    command.add_flag("--force", mayOverwrite, "Replace what is there");
}

Result<ExitStatus> runUntilSignalled(const std::function<Result<>(const std::stop_token &)> &work)
{
    QEventLoop loop;
    Result<> outcome;
    BackgroundJob job;
    const QuitSignals quitSignals;
    QObject::connect(&quitSignals, &QuitSignals::quitRequested, &job, &BackgroundJob::cancel);
    job.start([&work](const JobControl &control) { return work(control.stop); },
              [&](const Result<> &finished) {
                  outcome = finished;
                  loop.quit();
              });
    loop.exec();
    return outcome.map([] { return ExitStatus::Done; });
}

void DialectArguments::declare(CLI::App &command)
{
    command.add_option("--dialect", paths, "MAVLink definitions to add to the built-in ones; may be repeated")
        ->type_name("XML")
        ->allow_extra_args(false);
}

DefinitionPaths DialectArguments::definitions() const
{
    return {{mavlink::family().info().kind, toStringList(paths)}};
}

void LogArguments::declare(CLI::App &command)
{
    command.add_option("FILE", path, "A recording or a flight log, which may be packed with gzip, xz or zip")
        ->required();
    dialects.declare(command);
    command.add_option("--key-file", keyFile, "Check a capture's MAVLink signatures with this key")->type_name("FILE");
}

LogOptions LogArguments::options(const Options &deviceOptions) const
{
    LogOptions chosen{dialects.definitions(), deviceOptions};
    if (!keyFile.empty())
        chosen.deviceOptions.set(u"key-file"_s, toQString(keyFile));
    return chosen;
}

Result<std::shared_ptr<Log>> LogArguments::open(const Options &deviceOptions) const
{
    return Log::open(toQString(path), builtInFamilies(), options(deviceOptions));
}

Result<> checkOutputPath(const QString &path, const QString &inputPath, bool mayOverwrite)
{
    const QFileInfo output(path);
    if (!output.exists())
        return {};
    if (output.canonicalFilePath() == QFileInfo(inputPath).canonicalFilePath())
        return fail(Text::tr("%1 is the log that is being read. Choose another name.").arg(path));
    const bool holdsSomething = output.isDir() ? !QDir(path).isEmpty() : output.isFile() && output.size() > 0;
    if (holdsSomething && !mayOverwrite)
        return fail(Text::tr("%1 exists. Choose another name, or add --force to replace it.").arg(path));
    return {};
}

Result<> print(std::string_view text)
{
    const int errorNumber = writeToStandardOutput(text);
    return errorNumber == 0 ? Result<>() : outputFailure(errorNumber);
}

Result<bool> printWhileRead(std::string_view text)
{
    const int errorNumber = writeToStandardOutput(text);
    // A write is interrupted only by a signal to quit, which is no failure either.
    if (errorNumber == 0 || errorNumber == EPIPE || errorNumber == EINTR)
        return errorNumber == 0;
    return outputFailure(errorNumber);
}

void printError(const QString &message)
{
    for (const QString &line : message.split(u'\n'))
        std::fprintf(stderr, "%s\n", printable(line).toUtf8().constData());
}

} // namespace binnacle::cli
