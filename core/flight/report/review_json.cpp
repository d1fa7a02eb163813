#include "core/flight/report/review_json.h"

#include "core/flight/report/review_wording.h"

#include <QJsonArray>

namespace binnacle {

namespace {

QJsonValue numberOrNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonObject rangeAsJson(const TimeRange &range, Timestamp logStart)
{
    return {{u"from_s"_s, toSeconds(range.from - logStart)}, {u"to_s"_s, toSeconds(range.to - logStart)}};
}

QJsonObject findingAsJson(const Finding &finding, Timestamp logStart)
{
    QJsonArray evidence;
    for (const Evidence &each : finding.evidence) {
        if (!each.measured)
            continue;
        evidence << QJsonObject{{u"name"_s, each.title},
                                {u"value"_s, *each.measured},
                                {u"unit"_s, each.unit},
                                {u"limit"_s, each.limit ? QJsonValue(each.limit->value) : QJsonValue()},
                                {u"limit_source"_s, each.limit ? QJsonValue(each.limit->sourceName()) : QJsonValue()}};
    }
    for (const QString &message : finding.messages)
        evidence << QJsonObject{{u"message"_s, message}};
    QJsonObject object = rangeAsJson(finding.range, logStart);
    object[u"check"] = toQString(finding.check);
    object[u"code"] = toQString(finding.code);
    object[u"severity"] = toQString(severityKey(finding.severity));
    object[u"in_flight"] = finding.isInFlight;
    object[u"consequence"] = finding.isConsequence;
    object[u"count"] = finding.count;
    object[u"summary"] = finding.summary;
    object[u"evidence"] = evidence;
    object[u"advice"] = finding.advice;
    return object;
}

/// An id that two checks share is "not checked" only if neither could be made.
void addCheckLists(const VehicleReview &review, QJsonObject &object)
{
    QStringList checked;
    for (const checks::Check *check : review.checked)
        checked << toQString(check->id);
    checked.removeDuplicates();
    QStringList listed;
    QJsonArray notChecked;
    QJsonArray partsNotChecked;
    for (const auto &[check, reason] : review.notChecked) {
        const QString id = toQString(check->id);
        if (checked.contains(id))
            partsNotChecked << QJsonObject{{u"check"_s, id}, {u"part"_s, toQString(check->part)}, {u"why"_s, reason}};
        else if (!listed.contains(id))
            notChecked << QJsonObject{{u"check"_s, id}, {u"why"_s, reason}};
        listed << id;
    }
    object[u"checked"] = QJsonArray::fromStringList(checked);
    object[u"not_checked"] = notChecked;
    object[u"parts_not_checked"] = partsNotChecked;
}

QJsonObject vehicleReviewAsJson(const VehicleReview &review, Timestamp logStart)
{
    const FlightData &data = review.data;
    QJsonArray flights;
    for (const FlightSummary &flight : review.flights) {
        QJsonObject object = rangeAsJson(flight.range, logStart);
        object[u"distance_m"] = numberOrNull(flight.distanceM);
        object[u"height_m"] = numberOrNull(flight.heightM);
        object[u"top_speed_mps"] = numberOrNull(flight.topSpeedMps);
        object[u"charge_mah"] = numberOrNull(flight.chargeMah);
        object[u"energy_wh"] = numberOrNull(flight.energyWh);
        flights << object;
    }
    QJsonArray findings;
    for (const Finding &finding : review.findings)
        findings << findingAsJson(finding, logStart);
    QJsonObject object{{u"name"_s, data.firmware.name()},
                       {u"firmware"_s, data.firmwareVersion.isEmpty() ? QJsonValue() : data.firmwareVersion},
                       {u"type"_s, toQString(data.airframe.key())},
                       {u"simulated"_s, data.airframe.isSimulated},
                       {u"verdict"_s, verdictOf(review, logStart)},
                       {u"flights"_s, flights},
                       {u"findings"_s, findings},
                       {u"notes"_s, QJsonArray::fromStringList(data.notes)}};
    for (const Origin::Tag &tag : data.origin.tags) {
        if (!tag.name.empty())
            object[toQString(tag.name)] = tag.value;
    }
    addCheckLists(review, object);
    return object;
}

} // namespace

QJsonObject reviewAsJson(const LogReview &review)
{
    QJsonArray vehicles;
    for (const VehicleReview &vehicle : review.vehicles)
        vehicles << vehicleReviewAsJson(vehicle, review.span.from);
    const bool hasDate = review.facts.hasClock && review.facts.hasDate;
    return {{u"file"_s, review.path},
            {u"format"_s, review.facts.format},
            {u"start_time_us"_s, hasDate ? QJsonValue(qint64(toUnixMicroseconds(review.span.from))) : QJsonValue()},
            {u"duration_s"_s, toSeconds(review.span.length())},
            {u"times_estimated"_s, !review.facts.hasClock},
            {u"vehicles"_s, vehicles},
            {u"notes"_s, QJsonArray::fromStringList(review.notes)}};
}

} // namespace binnacle
