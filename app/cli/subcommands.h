#pragma once

#include "core/base/result.h"
#include "core/log/source/log.h"

#include <functional>
#include <stop_token>
#include <string>
#include <vector>

namespace CLI {
class App;
class Option;
class Validator;
} // namespace CLI

namespace binnacle::cli {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Unhealthy = 3 };

/// Runs a subcommand once its arguments have been parsed.
using Runner = std::function<Result<ExitStatus>()>;

/// Each declares its arguments on `command`.
Runner defineConnect(CLI::App &command);
Runner defineSim(CLI::App &command);
Runner defineInfo(CLI::App &command);
Runner defineExport(CLI::App &command);
Runner defineState(CLI::App &command);
Runner defineHealth(CLI::App &command);
Runner defineReview(CLI::App &command);
Runner defineParams(CLI::App &command);
Runner defineSeries(CLI::App &command);
Runner definePick(CLI::App &command);
Runner defineRepair(CLI::App &command);

QStringList toStringList(const std::vector<std::string> &words);

/// Accepts a finite number of seconds that is not negative.
CLI::Validator secondsValidator();
/// Returns an option that takes a time from a log's start, in seconds or as on a clock.
CLI::Option *declareTime(CLI::App &command, const std::string &name, std::optional<Duration> &time,
                         const std::string &help);

/// Holds `--dialect`, which every subcommand takes.
struct DialectArguments {
    void declare(CLI::App &command);
    [[nodiscard]] DefinitionPaths definitions() const;

    std::vector<std::string> paths;
};

/// Holds FILE and the options that say how to decode it.
struct LogArguments {
    void declare(CLI::App &command);
    [[nodiscard]] LogOptions options(const Options &deviceOptions = {}) const;
    [[nodiscard]] Result<std::shared_ptr<Log>> open(const Options &deviceOptions = {}) const;

    std::string path;
    DialectArguments dialects;
    std::string keyFile;
};

/// Holds `-o` and `--force`.
struct OutputArguments {
    void declare(CLI::App &command, const std::string &help);

    std::string path;
    bool mayOverwrite = false;
};

/// Runs `work` so that a signal stops it, and it can clear away what it had begun to write.
Result<ExitStatus> runUntilSignalled(const std::function<Result<>(const std::stop_token &)> &work);

/// Refuses to write over the log that is being read, or over any file unless `mayOverwrite`.
Result<> checkOutputPath(const QString &path, const QString &inputPath, bool mayOverwrite);

/// Writes to standard output, and fails if that is closed or full.
Result<> print(std::string_view text);
/// Does the same, but takes it as no failure if the reader has had enough, as `head` does. It then gives false.
Result<bool> printWhileRead(std::string_view text);
/// Writes to standard error. Control characters other than line ends are made harmless.
void printError(const QString &message);

} // namespace binnacle::cli
