#include "core/flight/report/review_page.h"

#include "core/base/text_table.h"
#include "core/flight/report/review_wording.h"
#include "core/flight/report/svg_chart.h"
#include "core/log/bookmarks/bookmark_file.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace binnacle {

namespace {

constexpr qsizetype reportRowLimit = 200;

QString element(const char *tag, const QString &text, const QString &styleClass = {})
{
    const QString attribute = styleClass.isEmpty() ? QString() : u" class=\"%1\""_s.arg(styleClass);
    return u"<%1%2>%3</%1>\n"_s.arg(QLatin1StringView(tag), attribute, printable(text).toHtmlEscaped());
}

QString bulletList(const QStringList &items)
{
    QString html;
    for (const QString &item : items)
        html += element("li", item);
    return items.isEmpty() ? QString() : u"<ul>\n"_s + html + u"</ul>\n"_s;
}

/// The first row holds the headings, so a table of one row is left out.
QString tableSection(const QString &title, QList<QStringList> rows)
{
    if (const qsizetype extra = rows.size() - 1 - reportRowLimit; extra > 0) {
        rows.resize(reportRowLimit + 1);
        rows << QStringList{Text::tr("and %1 more").arg(extra)};
    }
    return rows.size() > 1 ? element("h3", title) + htmlTable(rows, u"list"_s) : QString();
}

QString wholePage(const QString &title, const QString &body)
{
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><title>%1</title><style>
body { font: 14px/1.45 system-ui, sans-serif; color: #1d232b; background: #fff; max-width: 64em; margin: 2em auto; padding: 0 1em; print-color-adjust: exact; }
h1 { font-size: 1.55em; margin-bottom: .1em; overflow-wrap: anywhere; } h2 { font-size: 1.2em; } h3 { font-size: 1.1em; margin: 1.5em 0 .4em; break-after: avoid; }
h4 { margin: 0; font-size: 1em; } p { margin: .3em 0; } ul { margin: .3em 0; padding-left: 1.3em; } .muted, .list tr:first-child { color: #5f6977; }
.verdict, section { border-left: 4px solid #9aa3af; padding: .5em .9em; margin: .8em 0; break-inside: avoid; }
.verdict { background: #f4f5f7; font-size: 1.12em; } .good { border-color: #17803f; } .warning { border-color: #a86400; } .fault { border-color: #cc2a26; }
section.fault h4, td.fault { color: #cc2a26; } section.warning h4, td.warning { color: #a86400; } td.good { color: #17803f; }
.graphs { display: grid; grid-template-columns: 1fr 1fr; gap: .4em 1em; margin-top: .4em; } svg { width: 100%; break-inside: avoid; }
.graphs text { stroke: #fff; stroke-width: 3px; paint-order: stroke; }
.track svg { border: 1px solid #e4e7ec; } table { border-collapse: collapse; } tr { border-bottom: 1px solid #e4e7ec; break-inside: avoid; }
td { padding: .15em 1.4em .15em 0; vertical-align: top; } .index td:not(:last-child) { white-space: nowrap; } .columns ul { columns: 19em; font-size: .8em; list-style: none; padding: 0; }
 footer { margin-top: 2em; font-size: .9em; }
@media screen and (max-width: 40em) { .graphs { grid-template-columns: 1fr; } } @media print { body { margin: 0; font-size: 11px; } }
</style></head><body>
<h1>%1</h1>
%2<footer class="muted">%3</footer></body></html>
)"_s.arg(printable(title).toHtmlEscaped(), body,
         Text::tr("Made by Binnacle %1 from what was logged. A log cannot show that a vehicle is safe to fly.")
             .arg(QLatin1StringView(BINNACLE_VERSION))
             .toHtmlEscaped());
}

bool isAboveSea(const Evidence &evidence)
{
    return std::ranges::any_of(
        std::array{Quantity::AltitudeMsl, Quantity::AltitudeBarometer},
        [&evidence](Quantity each) { return evidence.title == describeQuantity(each).titleText(); });
}

QString findingSection(const VehicleReview &review, std::size_t index, Timestamp logStart, const ReportOptions &options)
{
    const Finding &finding = review.findings[index];
    QStringList facts;
    QString graphs;
    for (const Evidence &evidence : finding.evidence) {
        if (evidence.measured)
            facts << evidence.title + u": "_s + evidence.measurementText();
        if (options.showsLocation || !isAboveSea(evidence))
            graphs += evidenceAsSvg(evidence, evidenceRangeOf(finding, review.data), finding.range, logStart);
    }
    for (const QString &message : finding.messages)
        facts << Text::tr("In the log: “%1”").arg(message);
    const QString heading = u"%1. %2 · %3 · %4"_s.arg(QString::number(index + 1), labelOf(finding), finding.title,
                                                      whenTextOf(finding, logStart));
    return u"<section class=\"%1\">\n"_s.arg(finding.isConsequence ? QString()
                                                                   : toQString(severityKey(finding.severity)))
        + element("h4", heading) + element("p", finding.summary) + bulletList(facts)
        + (finding.isConsequence ? QString() : element("p", Text::tr("What to do: %1").arg(finding.advice)))
        + u"<div class=\"graphs\">"_s + graphs + u"</div></section>\n"_s;
}

QList<QStringList> modeTableOf(const FlightData &data, Timestamp logStart)
{
    QList<QStringList> rows{{Text::tr("From"), Text::tr("Mode")}};
    std::vector<Sample> changes;
    forEachSample(data[Quantity::Mode], {data.span}, [&changes](const Sample &mode) {
        // Old firmware can flip between two modes hundreds of times in a moment.
        if (!changes.empty() && changes.back().value != mode.value && mode.time - changes.back().time < 100ms)
            changes.pop_back();
        if (changes.empty() || changes.back().value != mode.value)
            changes.push_back(mode);
    });
    for (const auto &[time, mode] : changes)
        rows << QStringList{formatClock(time - logStart), data.firmware.modeName(std::uint32_t(mode))};
    return rows;
}

QString parameterSections(const FlightData &data, Timestamp logStart, const ReportOptions &options)
{
    static const QRegularExpression givesLocation(
        u"(^|_)(LAT|LON|LNG|LATITUDE|LONGITUDE|DEC|DECL)\\d*($|_)|ORIG|FIELD_ELV|OPOS|SIH_LOC|_GND_PRESS|ABS_PRESS"_s);
    // The vehicle keeps its own counts and measurements in these.
    static const QRegularExpression isNoSetting(
        u"^(STAT_|LND_FLIGHT_T|COM_FLIGHT_UUID)|_GND_PRESS|ABS_PRESS|^INS\\d?_GYR|_CALTEMP|_DEV_?ID|_ID$"_s);
    QList<QStringList> changed{{Text::tr("Time"), Text::tr("Parameter"), Text::tr("Before"), Text::tr("After")}};
    QStringList unusual;
    const QMap<QString, VehicleParameter> all = data.parameters.byName();
    for (const auto &[name, parameter] : all.asKeyValueRange()) {
        if (name.contains(isNoSetting) || (!options.showsLocation && name.contains(givesLocation)))
            continue;
        if (!parameter.changes.isEmpty())
            changed << QStringList{formatClock(parameter.changes.last().time - logStart), name,
                                   VehicleParameter::text(parameter.firstValue),
                                   VehicleParameter::text(parameter.value())};
        if (parameter.differsFromDefault())
            unusual << u"%1 %2 (%3)"_s.arg(name, VehicleParameter::text(parameter.value()),
                                           VehicleParameter::text(*parameter.defaultValue));
    }
    QString html = tableSection(Text::tr("Parameters changed in this log"), changed);
    if (!unusual.isEmpty())
        html += element("h3", Text::tr("Parameters that differ from their defaults, which are in brackets"))
            + u"<div class=\"columns\">"_s + bulletList(unusual) + u"</div>\n"_s;
    return html;
}

QString trackSection(const VehicleReview &review, const ReportOptions &options)
{
    if (!options.showsLocation)
        return element("h3", Text::tr("Track"))
            + element("p", Text::tr("The location has been left out of this report."), u"muted"_s);
    const QString picture = trackAsSvg(review);
    if (picture.isEmpty())
        return {};
    const Timestamp start = review.flights.front().range.from;
    const double latitudeDeg = recentValue(review.data[Quantity::Latitude], start);
    const double longitudeDeg = recentValue(review.data[Quantity::Longitude], start);
    const QString place =
        Text::tr("It starts at latitude %1°, longitude %2°.").arg(latitudeDeg, 0, 'f', 6).arg(longitudeDeg, 0, 'f', 6);
    return element("h3", Text::tr("Track")) + u"<div class=\"track\">"_s + picture + u"</div>\n"_s
        + (std::isfinite(latitudeDeg + longitudeDeg) ? element("p", place, u"muted"_s) : QString());
}

QString noteSection(const LogReview &review)
{
    const Result<std::vector<Bookmark>> saved = readBookmarks(review.log->file());
    std::vector<Bookmark> all = saved.value_or(std::vector<Bookmark>());
    for (const Remark &recorded : review.bookmarks)
        all.push_back({recorded.time - review.span.from, recorded.text});
    std::ranges::stable_sort(all, {}, &Bookmark::time);
    QList<QStringList> rows{{Text::tr("Time"), Text::tr("Note")}};
    for (const auto &[time, text] : all)
        rows << QStringList{formatClock(time), text.isEmpty() ? Text::tr("Bookmark") : text};
    if (!saved)
        rows << QStringList{{}, Text::tr("The file of notes for this log could not be read.")};
    return tableSection(Text::tr("Notes"), rows);
}

QString vehicleSection(const LogReview &log, const VehicleReview &review, const ReportOptions &options)
{
    const Timestamp start = log.span.from;
    const std::optional<Finding::Severity> worst = worstSeverityOf(review);
    const QString tone = worst ? toQString(severityKey(*worst)) : isReassuring(review) ? u"good"_s : QString();
    QString html = element(log.vehicles.size() > 1 ? "h2" : "p",
                           vehicleTextOf(review.data) + u" · "_s + dateTextOf(log), u"muted"_s)
        + element("p", verdictOf(review, start), u"verdict "_s + tone)
        + tableSection(Text::tr("Flights"), flightTableOf(review, start));
    if (!review.findings.empty())
        html += element("h3", Text::tr("Findings"));
    for (std::size_t i = 0; i < review.findings.size(); ++i)
        html += findingSection(review, i, start, options);
    if (&review == &log.vehicles.front())
        html += noteSection(log);
    html += trackSection(review, options) + tableSection(Text::tr("Modes"), modeTableOf(review.data, start))
        + element("h3", Text::tr("What was checked")) + element("p", checkedTitlesOf(review).join(u", "_s));
    if (!review.notChecked.empty())
        html += element("h3", Text::tr("What could not be checked")) + bulletList(notCheckedTextsOf(review));
    return html + bulletList(review.data.notes);
}

} // namespace

QString reviewAsHtml(const LogReview &review, const ReportOptions &options)
{
    QString body = review.vehicles.empty() ? element("p", verdictOf(review), u"verdict"_s) : QString();
    for (const VehicleReview &vehicle : review.vehicles)
        body += vehicleSection(review, vehicle, options);
    if (!review.notes.isEmpty())
        body += element("h3", Text::tr("About the log")) + bulletList(review.notes);
    for (const VehicleReview &vehicle : review.vehicles)
        body += parameterSections(vehicle.data, review.span.from, options);
    return wholePage(Text::tr("Flight review: %1").arg(QFileInfo(review.path).fileName()), body);
}

QString reviewIndexAsHtml(const std::vector<ReviewRow> &rows, const QStringList &pages)
{
    static const std::map<ReviewRow::Status, QString> tones{{ReviewRow::Status::NoFault, u"good"_s},
                                                            {ReviewRow::Status::Warning, u"warning"_s},
                                                            {ReviewRow::Status::Fault, u"fault"_s}};
    QString table = u"<table class=\"list index\"><tr>"_s;
    for (const QString &heading :
         {Text::tr("Log"), Text::tr("Result"), Text::tr("Date"), Text::tr("Flight time"), Text::tr("Verdict")})
        table += element("td", heading);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const ReviewRow &row = rows[i];
        const QString &page = pages[qsizetype(i)];
        const QString name = printable(QFileInfo(row.path).fileName());
        const QString link = u"<td><a href=\"%1\">%2</a></td>"_s.arg(
            QString::fromLatin1(QUrl::toPercentEncoding(page, "/")), name.toHtmlEscaped());
        // An error names the file by its path, which is nothing to pass on to others.
        table += u"</tr>\n<tr>"_s + (page.isEmpty() ? element("td", name) : link)
            + element("td", row.statusText(), tones.contains(row.status) ? tones.at(row.status) : QString())
            + element("td", row.date) + element("td", row.flightTime > 0s ? formatClock(row.flightTime) : QString())
            + element("td", QString(row.verdict).replace(row.path, name));
    }
    return wholePage(Text::tr("Flight reviews"), table + u"</tr></table>\n"_s);
}

} // namespace binnacle
