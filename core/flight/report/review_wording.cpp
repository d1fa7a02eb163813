#include "core/flight/report/review_wording.h"

#include <QDateTime>

namespace binnacle {

namespace {

QString faultVerdictOf(const VehicleReview &review, Timestamp logStart)
{
    const auto crash = std::ranges::find(review.findings, "crash", &Finding::check);
    const Finding &first = review.findings.front();
    const QString time = formatClock(first.range.from - logStart);
    QString verdict;
    if (crash == review.findings.end())
        verdict = Text::tr("This log has a fault, from %1. %2").arg(time, first.summary);
    else if (&*crash == &first)
        verdict = Text::tr("The vehicle crashed at %1. %2").arg(time, first.summary);
    else
        verdict = Text::tr("The vehicle crashed at %1. The first fault came at %2: %3")
                      .arg(formatClock(crash->range.from - logStart), time, first.summary);
    QStringList further;
    for (const Finding &finding : review.findings) {
        if (finding.severity == Finding::Severity::Fault && finding.title != first.title && finding.check != "crash")
            further << finding.title;
    }
    further.removeDuplicates();
    return further.isEmpty() ? verdict : verdict + u' ' + Text::tr("Further faults: %1.").arg(further.join(u", "_s));
}

} // namespace

QString verdictOf(const VehicleReview &review, Timestamp logStart)
{
    const std::optional<Finding::Severity> worst = worstSeverityOf(review);
    if (worst == Finding::Severity::Fault)
        return faultVerdictOf(review, logStart);
    if (review.flights.empty()) {
        const QString still = review.data.airframe.canFly() ? Text::tr("The vehicle did not fly in this log.")
                                                            : Text::tr("The vehicle was not armed in this log.");
        return worst ? still + u' ' + review.findings.front().summary : still;
    }
    if (worst)
        return Text::tr("No fault was found, but look into this before the next flight: %1")
            .arg(review.findings.front().summary);
    return Text::tr("No fault was found. %1 of the %2 checks could be made.")
        .arg(review.checked.size())
        .arg(checks::all().size());
}

const VehicleReview &worstVehicleOf(const LogReview &review)
{
    return *std::ranges::max_element(review.vehicles, {}, [](const VehicleReview &each) {
        return std::pair(worstSeverityOf(each), !each.flights.empty());
    });
}

QString verdictOf(const LogReview &review)
{
    if (review.vehicles.empty())
        return Text::tr("This log holds no vehicle to review.");
    const VehicleReview &worst = worstVehicleOf(review);
    const QString verdict = verdictOf(worst, review.span.from);
    return review.vehicles.size() > 1 ? worst.data.name + u": "_s + verdict : verdict;
}

std::optional<Finding::Severity> worstSeverityOf(const VehicleReview &review)
{
    const bool hasTrouble = !review.findings.empty() && review.findings.front().severity > Finding::Severity::Advice;
    return hasTrouble ? std::optional(review.findings.front().severity) : std::nullopt;
}

bool isReassuring(const VehicleReview &review)
{
    return !worstSeverityOf(review) && !review.flights.empty() && review.checked.size() >= review.notChecked.size();
}

QString dateTextOf(const LogReview &review)
{
    if (!review.facts.hasClock || !review.facts.hasDate)
        return Text::tr("Date unknown");
    return QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(review.span.from) / 1000)
        .toUTC()
        .toString(u"yyyy-MM-dd HH:mm 'UTC'");
}

QString vehicleTextOf(const FlightData &data)
{
    QStringList parts{data.firmwareVersion.isEmpty() ? data.firmware.name()
                                                     : data.firmware.name() + u' ' + data.firmwareVersion};
    if (!data.origin.label().empty())
        parts << Text::tr("system %1").arg(data.origin.tags.front().value);
    if (data.airframe.kind != Airframe::Kind::Unknown)
        parts << data.airframe.name();
    if (data.airframe.isSimulated)
        parts << Text::tr("simulated");
    return parts.join(u" · "_s);
}

QList<QStringList> flightTableOf(const VehicleReview &review, Timestamp logStart)
{
    const auto amount = [](std::optional<double> value, const QString &unit) {
        return value ? formatAmount(std::round(*value * 10) / 10, unit) : u"–"_s;
    };
    QList<QStringList> rows{{review.data.airframe.canFly() ? Text::tr("Take-off") : Text::tr("Armed"),
                             Text::tr("Length"), Text::tr("Distance"), Text::tr("Height"), Text::tr("Top speed"),
                             Text::tr("Energy")}};
    for (const FlightSummary &flight : review.flights) {
        QString energy = amount(flight.energyWh, u"Wh"_s);
        if (flight.chargeMah)
            energy += u" (%1 mAh)"_s.arg(qRound(*flight.chargeMah));
        rows << QStringList{formatClock(flight.range.from - logStart), formatClock(flight.range.length()),
                            amount(flight.distanceM, u"m"_s),          amount(flight.heightM, u"m"_s),
                            amount(flight.topSpeedMps, u"m/s"_s),      energy};
    }
    return rows;
}

QString whenTextOf(const Finding &finding, Timestamp logStart)
{
    const QString from = formatClock(finding.range.from - logStart);
    const QString to = formatClock(finding.range.to - logStart);
    QStringList parts{from == to ? from : Text::tr("%1 to %2").arg(from, to)};
    if (finding.count > 1)
        parts << (finding.check == "prearm" ? Text::tr("%1 reasons") : Text::tr("%1 times")).arg(finding.count);
    if (!finding.isInFlight)
        parts << Text::tr("not in flight");
    return parts.join(u", "_s);
}

QString labelOf(const Finding &finding)
{
    return finding.isConsequence ? Text::tr("After the impact") : severityName(finding.severity);
}

QStringList checkedTitlesOf(const VehicleReview &review)
{
    QStringList titles;
    for (const checks::Check *check : review.checked)
        titles << Text::tr(check->title);
    return titles;
}

QStringList notCheckedTextsOf(const VehicleReview &review)
{
    QStringList reasons;
    QMap<QString, QStringList> titles;
    for (const auto &[check, reason] : review.notChecked) {
        reasons << reason;
        titles[reason] << Text::tr(check->title);
    }
    reasons.removeDuplicates();
    for (QString &reason : reasons)
        reason = titles[reason].join(u", "_s) + u": "_s + reason;
    return reasons;
}

} // namespace binnacle
