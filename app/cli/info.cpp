#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/log/source/log_survey.h"
#include "core/station/built_in_families.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimeZone>

#include <CLI/CLI.hpp>

namespace binnacle::cli {

namespace {

QByteArray surveyAsJson(const LogSurvey &survey)
{
    QJsonObject counts;
    for (const auto &[topic, count] : survey.countsByTopic)
        counts[toQString(topic)] = qint64(count);
    const TimeRange span = survey.span.value_or(TimeRange());
    const bool hasTimes = survey.facts.hasClock;
    return QJsonDocument(
               QJsonObject{
                   {u"format"_s, survey.facts.format},
                   {u"records"_s, qint64(survey.recordCount())},
                   {u"counts"_s, counts},
                   {u"start_time_us"_s,
                    hasTimes && survey.facts.hasDate && survey.span ? QJsonValue(qint64(toUnixMicroseconds(span.from)))
                                                                    : QJsonValue()},
                   {u"duration_s"_s, hasTimes ? QJsonValue(toSeconds(span.length())) : QJsonValue()},
                   {u"skipped_bytes"_s, qint64(survey.skippedBytes)},
                   {u"unreadable_bytes"_s, qint64(survey.skippedBytes - survey.undamagedBytes)},
                   {u"firmware"_s, survey.facts.firmware.isEmpty() ? QJsonValue() : survey.facts.firmware},
                   {u"devices"_s, QJsonArray::fromStringList(survey.addresses)},
                   {u"notes"_s, QJsonArray::fromStringList(survey.notes)},
               })
               .toJson(QJsonDocument::Compact)
        + '\n';
}

QByteArray surveyAsText(const LogSurvey &survey)
{
    QString text;
    const auto addLine = [&text](const QString &label, const QString &value) {
        text += label.leftJustified(15) + printable(value) + u'\n';
    };
    addLine(Text::tr("Format"), survey.facts.format);
    if (!survey.facts.firmware.isEmpty())
        addLine(Text::tr("Firmware"), survey.facts.firmware);
    if (survey.facts.hasClock && survey.span) {
        const auto start =
            QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(survey.span->from) / 1000, QTimeZone::utc()).toUTC();
        addLine(Text::tr("Start"),
                survey.facts.hasDate ? start.toString(Qt::ISODateWithMs) : Text::tr("unknown: the log holds no date"));
        addLine(Text::tr("Duration"), formatClock(survey.span->length(), true));
    }
    for (const QString &address : survey.addresses)
        addLine(Text::tr("Device"), address);
    addLine(Text::tr("Records"), QString::number(survey.recordCount()));
    const bool isUndamaged = survey.skippedBytes > 0 && survey.skippedBytes == survey.undamagedBytes;
    addLine(Text::tr("Skipped bytes"),
            isUndamaged ? Text::tr("%1, none of them damaged").arg(survey.skippedBytes)
                        : QString::number(survey.skippedBytes));
    for (const QString &note : survey.notes)
        addLine(Text::tr("Note"), note);
    text += u'\n';
    for (const auto &[topic, count] : survey.countsByTopic)
        text += QString::number(count).rightJustified(10) + u"  "_s + printable(toQString(topic)) + u'\n';
    return text.toUtf8();
}

} // namespace

Runner defineInfo(CLI::App &command)
{
    auto log = std::make_shared<LogArguments>();
    log->declare(command);
    const CLI::Option *wantsJson = command.add_flag("--json")->description("Print one JSON object");
    return [log, wantsJson] {
        return LogSurvey::ofFile(toQString(log->path), builtInFamilies(), log->options())
            .and_then([wantsJson](const LogSurvey &survey) {
                return print(asText(viewOf(*wantsJson ? surveyAsJson(survey) : surveyAsText(survey))));
            })
            .map([] { return ExitStatus::Done; });
    };
}

} // namespace binnacle::cli
