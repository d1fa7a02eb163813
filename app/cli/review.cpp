#include "app/cli/progress_bar.h"
#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/flight/report/review_json.h"
#include "core/flight/report/review_page.h"
#include "core/flight/report/review_text.h"
#include "core/log/source/log_folder.h"
#include "core/platform/files.h"
#include "core/station/built_in_families.h"

#include <QDir>
#include <QJsonDocument>
#include <QtConcurrentMap>

#include <CLI/CLI.hpp>
#include <QJsonArray>

namespace binnacle::cli {

namespace {

struct ReviewArguments {
    std::vector<std::string> paths;
    DialectArguments dialects;
    bool wantsJson = false;
    std::string htmlPath;
    bool hidesLocation = false;
    bool mayOverwrite = false;
};

struct ReviewTask {
    QString path;
    /// This is where its page goes, if it gets one.
    QString pagePath;
    /// A folder that gives no logs stands in the list as a log that cannot be read.
    std::optional<Error> error;
};

/// Holds what is left of a review once its series are gone.
struct ReviewOutput {
    ReviewRow row;
    QByteArray text;
    Result<> written;
};

std::vector<ReviewTask> findTasks(const QStringList &paths)
{
    std::vector<ReviewTask> tasks;
    for (const QString &path : paths) {
        const Result<QStringList> logs =
            QFileInfo(path).isDir() ? findLogs(path, builtInFamilies()) : QStringList{path};
        if (!logs)
            tasks.push_back({.path = path, .error = logs.error()});
        for (const QString &log : logs.value_or(QStringList()))
            tasks.push_back({log});
    }
    return tasks;
}

/// Gives each log a page of its own, and returns the path of the index. `htmlPath` names that, or its folder.
Result<QString> planPages(std::vector<ReviewTask> &tasks, const QString &htmlPath, bool mayOverwrite)
{
    const QFileInfo named(htmlPath);
    const bool namesIndex = named.suffix().startsWith(u"htm", Qt::CaseInsensitive);
    QString indexPath = namesIndex ? htmlPath : QDir(htmlPath).filePath(u"index.html"_s);
    const QDir folder(namesIndex ? named.dir().filePath(named.completeBaseName() + u"_logs"_s) : htmlPath);
    QSet<QString> taken{u"index.html"_s};
    for (ReviewTask &task : tasks) {
        const QString base = QFileInfo(task.path).fileName();
        QString name = base + u".html"_s;
        for (int number = 2; taken.contains(name.toLower()); ++number)
            name = u"%1-%2.html"_s.arg(base, QString::number(number));
        taken << name.toLower();
        task.pagePath = folder.filePath(name);
        for (const QString &path : {indexPath, task.pagePath}) {
            if (const Result<> free = checkOutputPath(path, task.path, mayOverwrite); !free)
                return errorOf(free);
        }
    }
    if (!folder.mkpath(u"."_s))
        return fail(Text::tr("Cannot make the folder %1").arg(folder.path()));
    return indexPath;
}

QByteArray jsonLineOf(const QString &path, const Result<LogReview> &review)
{
    const QJsonObject object = review
        ? reviewAsJson(*review)
        : QJsonObject{{u"file"_s, path}, {u"error"_s, review.error().message}, {u"vehicles"_s, QJsonArray()}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray textLineOf(const ReviewRow &row)
{
    const QString length = row.flightTime > 0s ? formatClock(row.flightTime) : u"–"_s;
    const QString troubles = row.troubles.isEmpty() ? QString() : u": "_s + row.troubles.join(u", "_s);
    return printable(row.statusText().leftJustified(11) + length.rightJustified(7) + u"  "_s + row.path + troubles)
               .toUtf8()
        + '\n';
}

ReviewOutput runTask(const ReviewTask &task, const ReviewArguments &arguments, bool isOneOfSeveral)
{
    const Result<LogReview> review = task.error
        ? tl::unexpected(*task.error)
        : LogReview::ofFile(task.path, builtInFamilies(), {arguments.dialects.definitions()});
    ReviewOutput output{ReviewRow::of(task.path, review)};
    if (arguments.wantsJson)
        output.text = jsonLineOf(task.path, review);
    else if (isOneOfSeveral)
        output.text = textLineOf(output.row);
    else if (review)
        output.text = reviewAsText(*review).toUtf8();
    if (review && !task.pagePath.isEmpty())
        output.written = writeFile(task.pagePath, viewOf(reviewAsHtml(*review, {!arguments.hidesLocation}).toUtf8()));
    return output;
}

Result<> writeIndex(const QString &indexPath, const std::vector<ReviewTask> &tasks, const std::vector<ReviewRow> &rows)
{
    QStringList pages;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const bool hasPage = rows[i].status != ReviewRow::Status::Unreadable;
        pages << (hasPage ? QFileInfo(indexPath).absoluteDir().relativeFilePath(
                      QFileInfo(tasks[i].pagePath).absoluteFilePath())
                          : QString());
    }
    return writeFile(indexPath, viewOf(reviewIndexAsHtml(rows, pages).toUtf8()));
}

Result<ExitStatus> reviewLogs(const ReviewArguments &arguments)
{
    const QStringList paths = toStringList(arguments.paths);
    const QString htmlPath = toQString(arguments.htmlPath);
    const bool areSeveral = paths.size() > 1 || QFileInfo(paths.first()).isDir();
    std::vector<ReviewTask> tasks = findTasks(paths);
    Result<QString> indexPath;
    if (!htmlPath.isEmpty() && areSeveral) {
        indexPath = planPages(tasks, htmlPath, arguments.mayOverwrite);
    } else if (!htmlPath.isEmpty()) {
        tasks.front().pagePath = htmlPath;
        indexPath = checkOutputPath(htmlPath, paths.first(), arguments.mayOverwrite).map([] { return QString(); });
    }
    if (!indexPath)
        return errorOf(indexPath);

    QFuture<ReviewOutput> outputs =
        QtConcurrent::mapped(tasks, [&](const ReviewTask &task) { return runTask(task, arguments, areSeveral); });
    ProgressBar progress(areSeveral ? int(tasks.size()) : 0);
    std::vector<ReviewRow> rows;
    Result<> written;
    for (int i = 0; i < std::ssize(tasks) && written; ++i) {
        progress.show(i);
        const ReviewOutput output = outputs.resultAt(i);
        progress.hide();
        if (output.row.status == ReviewRow::Status::Unreadable)
            printError(u"binnacle-cli: "_s + output.row.verdict);
        written = print(asText(viewOf(output.text))).and_then([&output] { return output.written; });
        rows.push_back(output.row);
    }
    outputs.cancel();
    outputs.waitForFinished();
    if (written && !indexPath->isEmpty())
        written = writeIndex(*indexPath, tasks, rows);
    const auto has = [&rows](ReviewRow::Status status) {
        return std::ranges::count(rows, status, &ReviewRow::status) > 0;
    };
    return written.map([&has] {
        if (has(ReviewRow::Status::Fault))
            return ExitStatus::Unhealthy;
        return has(ReviewRow::Status::Unreadable) ? ExitStatus::Failed : ExitStatus::Done;
    });
}

} // namespace

Runner defineReview(CLI::App &command)
{
    auto arguments = std::make_shared<ReviewArguments>();
    command.add_option("FILE_OR_FOLDER", arguments->paths, "Flight logs, and folders to search for them")->required();
    arguments->dialects.declare(command);
    command.add_flag("--json", arguments->wantsJson, "Print one JSON object a line, for each log");
    command
        .add_option("--html", arguments->htmlPath,
                    "Also save a web page; for several logs, an index page or a folder for it")
        ->type_name("PATH");
    command.add_flag("--no-location", arguments->hidesLocation, "Leave the track and all coordinates out of the pages");
    command.add_flag("--force", arguments->mayOverwrite, "Replace pages that exist");
    return [arguments] { return reviewLogs(*arguments); };
}

} // namespace binnacle::cli
