#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/flight/health/health_text.h"
#include "core/flight/review/reviewed_health.h"
#include "core/platform/files.h"

#include <QJsonDocument>

#include <CLI/CLI.hpp>

namespace binnacle::cli {

namespace {

struct HealthArguments {
    LogArguments log;
    bool wantsJson = false;
    bool isStrict = false;
    std::string htmlPath;
    bool mayOverwrite = false;
};

Result<ExitStatus> reportHealth(const HealthArguments &arguments)
{
    const QString htmlPath = toQString(arguments.htmlPath);
    const Result<std::shared_ptr<Log>> log = arguments.log.open();
    if (!log)
        return errorOf(log);
    if (const Result<> free = checkOutputPath(htmlPath, (*log)->file().path(), arguments.mayOverwrite); !free)
        return errorOf(free);

    const Result<HealthReport> made = reviewedHealthOf(*log);
    if (!made)
        return errorOf(made);
    const HealthReport &report = *made;
    const QByteArray text = arguments.wantsJson
        ? QJsonDocument(healthAsJson(report)).toJson(QJsonDocument::Compact) + '\n'
        : healthAsText(report).toUtf8();
    Result<> written = print(asText(viewOf(text)));
    if (written && !htmlPath.isEmpty())
        written = writeFile(htmlPath, viewOf(healthAsHtml(report).toUtf8()));
    return written.map([&] { return report.hasFault(arguments.isStrict) ? ExitStatus::Unhealthy : ExitStatus::Done; });
}

} // namespace

Runner defineHealth(CLI::App &command)
{
    auto arguments = std::make_shared<HealthArguments>();
    arguments->log.declare(command);
    command.add_flag("--json", arguments->wantsJson, "Print one JSON object");
    command.add_flag("--strict", arguments->isStrict, "Exit with 3 for a fault at any time, not only while armed");
    command.add_option("--html", arguments->htmlPath, "Also save the report as one web page")->type_name("FILE");
    command.add_flag("--force", arguments->mayOverwrite, "Replace that file if it exists");
    return [arguments] { return reportHealth(*arguments); };
}

} // namespace binnacle::cli
