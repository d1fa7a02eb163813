#include "core/flight/report/review_text.h"

#include "core/base/text_table.h"
#include "core/flight/report/review_wording.h"

namespace binnacle {

namespace {

QStringList linesOfFinding(const Finding &finding, Timestamp logStart)
{
    QStringList lines{u"%1 · %2 · %3"_s.arg(labelOf(finding).toUpper(), finding.title, whenTextOf(finding, logStart)),
                      u"  "_s + finding.summary};
    for (const Evidence &evidence : finding.evidence) {
        if (evidence.measured)
            lines << u"  %1: %2"_s.arg(evidence.title, evidence.measurementText());
    }
    for (const QString &message : finding.messages)
        lines << u"  “%1”"_s.arg(message);
    if (!finding.isConsequence)
        lines << u"  "_s + Text::tr("What to do: %1").arg(finding.advice);
    return lines << QString();
}

} // namespace

QString reviewAsText(const LogReview &review)
{
    QStringList lines{verdictOf(review), {}};
    for (const VehicleReview &vehicle : review.vehicles) {
        lines << vehicleTextOf(vehicle.data) + u" · "_s + dateTextOf(review);
        if (!vehicle.flights.empty())
            lines << alignedTable(flightTableOf(vehicle, review.span.from)).split(u'\n', Qt::SkipEmptyParts);
        lines << QString();
        for (const Finding &finding : vehicle.findings)
            lines << linesOfFinding(finding, review.span.from);
        lines << Text::tr("Checked: %1").arg(checkedTitlesOf(vehicle).join(u", "_s));
        if (!vehicle.notChecked.empty())
            lines << Text::tr("Not checked:");
        for (const QString &text : notCheckedTextsOf(vehicle))
            lines << u"  "_s + text;
        for (const QString &note : vehicle.data.notes)
            lines << Text::tr("Note: %1").arg(note);
        lines << QString();
    }
    for (const QString &note : review.notes)
        lines << Text::tr("Note: %1").arg(note);
    std::ranges::transform(lines, lines.begin(), printable);
    return lines.join(u'\n').trimmed() + u'\n';
}

} // namespace binnacle
