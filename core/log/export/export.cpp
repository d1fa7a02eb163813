#include "core/log/export/export.h"

#include "core/base/text.h"
#include "core/log/export/csv_export.h"
#include "core/log/export/mcap_export.h"
#include "core/log/export/plain_exports.h"
#include "core/log/source/log_survey.h"

namespace binnacle {
namespace {

Result<> checkRequest(const ExportRequest &request)
{
    if (request.to && *request.to < request.from)
        return misuse(Text::tr("The range ends before it begins"));
    if (request.makesFolder() && request.path.isEmpty())
        return misuse(Text::tr("Several topics as CSV make a folder: name one with -o, or choose a single --topic"));
    return {};
}

Error nothingToExport(const std::shared_ptr<const Log> &log, const ExportRequest &request, const std::stop_token &stop)
{
    const LogSurvey survey = LogSurvey::of(log, stop);
    QStringList topics;
    for (const auto &[topic, count] : survey.countsByTopic)
        topics << toQString(topic);
    for (const std::string &wanted : request.topics) {
        if (!survey.countsByTopic.contains(wanted))
            return {Text::tr("The log has no topic %1. It has: %2").arg(toQString(wanted), topics.join(u", "_s))};
    }
    if (survey.span && request.from > survey.span->length())
        return {Text::tr("The log ends at %1, before the range begins").arg(formatClock(survey.span->length(), true))};
    if (request.format == ExportFormat::Frames)
        return {Text::tr("There are no frames to export as %1")
                    .arg(exportFormatNames(log->families())[int(request.format)])};
    return {request.format == ExportFormat::Jpeg ? Text::tr("There are no video frames to export")
                                                 : Text::tr("There are no records to export")};
}

Result<ExportReport> runPasses(const ExportJob &job, const JobControl &control)
{
    const auto stage = [&control](double from, double to) {
        return JobControl{control.stop, [&control, from, to](double share) {
                              if (control.onProgress)
                                  control.onProgress(from + (to - from) * share);
                          }};
    };
    const auto run = [&stage](const std::unique_ptr<ExportPass> &pass, double from) {
        return pass->run(stage(from, 1)).map([&pass] { return pass->report(); });
    };
    constexpr double shapesShare = 0.2;
    switch (job.request.format) {
    case ExportFormat::Csv:
        if (job.log->packets().facts().hasFixedFields)
            return exportCsv(job, nullptr, stage(0, 1));
        return findTopicShapes(job, stage(0, shapesShare)).and_then([&](const TopicShapes &shapes) {
            return exportCsv(job, &shapes, stage(shapesShare, 1));
        });
    case ExportFormat::Mcap:
        return findTopicShapes(job, stage(0, shapesShare)).and_then([&](const TopicShapes &shapes) {
            return run(makeMcapExport(job, shapes), shapesShare);
        });
    case ExportFormat::JsonLines: return exportJsonLines(job, stage(0, 1));
    case ExportFormat::Frames: return run(makeFrameExport(job), 0);
    case ExportFormat::Jpeg: break;
    }
    return run(makeJpegExport(job), 0);
}

} // namespace

QStringList exportFormatNames(const FamilyList &families)
{
    const FrameFormat *frames = families.frameFormat();
    return {u"csv"_s, u"jsonl"_s, frames ? frames->name : u"frames"_s, u"mcap"_s, u"jpeg"_s};
}

Result<ExportReport> exportLog(const std::shared_ptr<const Log> &log, const ExportRequest &request,
                               const JobControl &control)
{
    Result<ExportTarget> target = checkRequest(request).and_then([&request] { return ExportTarget::open(request); });
    if (!target)
        return errorOf(target);
    Result<ExportReport> report = runPasses({log, request, *target}, control);
    if (!report)
        return target->hasReaderLeft() ? ExportReport() : report;
    if (report->count == 0)
        return tl::unexpected(nothingToExport(log, request, control.stop));
    return target->commit().map([&](qsizetype olderCount) {
        if (olderCount > 0)
            report->notes << Text::tr("%1 also holds %2 older files, which were left as they were", nullptr,
                                      pluralCount(olderCount))
                                 .arg(request.path, QString::number(olderCount));
        return *report;
    });
}

} // namespace binnacle
