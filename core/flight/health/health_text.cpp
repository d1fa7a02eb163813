#include "core/flight/health/health_text.h"

#include "core/base/text.h"
#include "core/base/text_table.h"

#include <QJsonArray>

namespace binnacle {

namespace {

using ReportedVehicle = HealthReport::Vehicle;

QString timeIn(const HealthReport &report, Timestamp time)
{
    return report.hasClock ? formatClock(time - report.span.from) : u"–"_s;
}

QString lengthOf(const HealthReport &report, const HealthReport::Fault &fault)
{
    const Duration length = fault.range.length();
    if (!report.hasClock)
        return u"–"_s;
    return (length < 1min ? formatAge(length) : formatClock(length)) + (fault.isOpen ? u"+"_s : QString());
}

QString sensorVerdictOf(const HealthReport &report)
{
    if (report.vehicles.empty())
        return Text::tr("This log holds no SYS_STATUS or other sensor report, so nothing is known of the sensors.");
    if (report.hasFault(false))
        return Text::tr("A sensor was not healthy, or was missing, while the vehicle was armed.");
    if (report.hasFault(true))
        return Text::tr(
            "Sensors were not healthy, or were missing, but never while the vehicle was known to be armed.");
    if (std::ranges::none_of(report.vehicles, &ReportedVehicle::reportsSensors))
        return Text::tr("The autopilot reports nothing about its sensors.");
    if (std::ranges::any_of(report.vehicles, &ReportedVehicle::areSensorsInferred))
        return Text::tr(
            "No logged sensor was flagged as unhealthy. That says nothing of the others, or of how the flight went.");
    return report.reviewFault.isEmpty() ? Text::tr("Every enabled sensor was healthy throughout.")
                                        : Text::tr("The sensors' own flags do not show it.");
}

QString verdictOf(const HealthReport &report)
{
    if (report.reviewFault.isEmpty())
        return sensorVerdictOf(report);
    const QString pointer = Text::tr("The flight review found a fault: %1 See the Review tab, or binnacle-cli review.")
                                .arg(printable(report.reviewFault));
    return report.hasFault(false) ? sensorVerdictOf(report) + u' ' + pointer : pointer + u' ' + sensorVerdictOf(report);
}

QList<QStringList> figuresOf(const HealthReport &report, const ReportedVehicle &vehicle)
{
    const auto extreme = [&](const std::optional<Sample> &found, int decimals, const QString &unit) {
        return found ? Text::tr("%1 %2 at %3")
                           .arg(QString::number(found->value, 'f', decimals), unit, timeIn(report, found->time))
            : vehicle.frames ? Text::tr("not sent")
                             : Text::tr("not logged");
    };
    QStringList outages;
    for (const TimeRange &outage : std::span(vehicle.outages).first(std::min<std::size_t>(vehicle.outages.size(), 10)))
        outages << Text::tr("%1 at %2").arg(formatAge(outage.length()), timeIn(report, outage.from));
    const QString outageText =
        outages.isEmpty() ? Text::tr("never") : u"%1×: %2"_s.arg(vehicle.outages.size()).arg(outages.join(u", "_s));
    const QString armedText = report.hasClock || vehicle.frames ? formatClock(vehicle.armedTime) : u"–"_s;
    QList<QStringList> rows{
        vehicle.areSensorsInferred
            ? QStringList{Text::tr("Sensor states"),
                          Text::tr("inferred from the log's records, not reported by the vehicle")}
            : QStringList{Text::tr("Reports"), QString::number(vehicle.reportCount)},
        {Text::tr("Armed for"), vehicle.frames || vehicle.isArmingKnown ? armedText : Text::tr("not logged")},
        {Text::tr("Lowest voltage"), extreme(vehicle.lowestVoltageV, 2, u"V"_s)},
        {Text::tr("Peak load"), extreme(vehicle.peakLoadPercent, 1, u"%"_s)},
    };
    if (!vehicle.frames)
        return rows << QStringList{Text::tr("Logging paused"), outageText};
    const auto [received, lost] = *vehicle.frames;
    const double lostPercent = 100 * double(lost) / double(std::max<std::uint64_t>(lost + received, 1));
    return rows << QStringList{Text::tr("Frames lost"), u"%1 (%2 %)"_s.arg(lost).arg(lostPercent, 0, 'f', 1)}
                << QStringList{Text::tr("Link lost"), outageText};
}

/// The first row holds the headings.
QList<QStringList> faultTableOf(const HealthReport &report, const ReportedVehicle &vehicle, std::size_t rowLimit)
{
    QList<QStringList> rows{{Text::tr("From"), Text::tr("For"), Text::tr("Sensor"), Text::tr("State"),
                             Text::tr("Armed"), Text::tr("Vehicle messages")}};
    std::vector<HealthReport::Fault> faults = vehicle.faults;
    std::ranges::stable_partition(faults, &HealthReport::Fault::wasArmed);
    for (const HealthReport::Fault &fault : std::span(faults).first(std::min(faults.size(), rowLimit))) {
        rows << QStringList{timeIn(report, fault.range.from),
                            lengthOf(report, fault),
                            sensorName(fault.bit),
                            stateName(fault.state, fault.bit),
                            fault.wasArmed                                ? Text::tr("yes")
                                : vehicle.frames || vehicle.isArmingKnown ? Text::tr("no")
                                                                          : u"?"_s,
                            fault.nearbyTexts.join(u" | "_s)};
    }
    if (faults.size() > rowLimit)
        rows << QStringList{{}, {}, Text::tr("and %1 more").arg(faults.size() - rowLimit)};
    return rows;
}

QString htmlLanes(const HealthReport &report, const ReportedVehicle &vehicle)
{
    const auto percent = [&report](Duration duration) {
        return QString::number(100 * toSeconds(duration) / std::max(toSeconds(report.span.length()), 1e-6), 'f', 2);
    };
    std::map<int, QString> lanes;
    for (const HealthReport::Fault &fault : vehicle.faults) {
        lanes[fault.bit] += u"<i class=\"%1\" style=\"left:%2%;width:%3%\"></i>"_s.arg(
            toQString(stateKey(fault.state)), percent(fault.range.from - report.span.from),
            percent(fault.range.length()));
    }
    QString html = u"<table class=\"lanes\">"_s;
    for (const auto &[bit, marks] : lanes)
        html += u"<tr><td>%1</td><td><div>%2</div></td></tr>\n"_s.arg(sensorName(bit).toHtmlEscaped(), marks);
    return html + u"</table>\n"_s;
}

QJsonObject vehicleAsJson(const HealthReport &report, const ReportedVehicle &vehicle)
{
    const auto seconds = [&report](Duration duration) {
        return report.hasClock ? QJsonValue(toSeconds(duration)) : QJsonValue();
    };
    const auto valueOf = [](const std::optional<Sample> &found) {
        return found ? QJsonValue(found->value) : QJsonValue();
    };
    QJsonArray faults;
    for (const HealthReport::Fault &fault : vehicle.faults) {
        faults << QJsonObject{{u"sensor"_s, sensorName(fault.bit)},
                              {u"bit"_s, fault.bit},
                              {u"state"_s, toQString(stateKey(fault.state))},
                              {u"from_s"_s, seconds(fault.range.from - report.span.from)},
                              {u"duration_s"_s, seconds(fault.range.length())},
                              {u"until_end"_s, fault.isOpen},
                              {u"armed"_s, fault.wasArmed},
                              {u"texts"_s, QJsonArray::fromStringList(fault.nearbyTexts)}};
    }
    QJsonArray outages;
    for (const TimeRange &outage : vehicle.outages)
        outages << QJsonObject{{u"from_s"_s, seconds(outage.from - report.span.from)},
                               {u"duration_s"_s, seconds(outage.length())}};
    const auto frameCount = [&vehicle](std::uint64_t VehicleStatus::FrameCounts::*count) {
        return vehicle.frames ? QJsonValue(qint64(*vehicle.frames.*count)) : QJsonValue();
    };
    QJsonObject object{
        {u"device"_s, vehicle.device},
        {u"name"_s, vehicle.name},
        {u"reports"_s, qint64(vehicle.reportCount)},
        {u"reports_sensors"_s, vehicle.reportsSensors},
        {u"inferred"_s, vehicle.areSensorsInferred},
        {u"armed_s"_s, vehicle.frames || vehicle.isArmingKnown ? seconds(vehicle.armedTime) : QJsonValue()},
        {u"lowest_voltage_v"_s, valueOf(vehicle.lowestVoltageV)},
        {u"peak_load_percent"_s, valueOf(vehicle.peakLoadPercent)},
        {u"frames_received"_s, frameCount(&VehicleStatus::FrameCounts::received)},
        {u"frames_lost"_s, frameCount(&VehicleStatus::FrameCounts::lost)},
        {u"link_outages"_s, vehicle.frames ? outages : QJsonArray()},
        {u"faults"_s, faults}};
    for (const Origin::Tag &tag : vehicle.origin.tags) {
        if (!tag.name.empty())
            object[toQString(tag.name)] = tag.value;
    }
    return object;
}

} // namespace

QString healthAsText(const HealthReport &report)
{
    QString text = verdictOf(report) + u'\n';
    for (const ReportedVehicle &vehicle : report.vehicles) {
        text += u'\n' + vehicle.name + u'\n' + alignedTable(figuresOf(report, vehicle));
        if (!vehicle.faults.empty())
            text += u'\n' + alignedTable(faultTableOf(report, vehicle, 1000));
    }
    return text;
}

QJsonObject healthAsJson(const HealthReport &report)
{
    QJsonArray vehicles;
    for (const ReportedVehicle &vehicle : report.vehicles)
        vehicles << vehicleAsJson(report, vehicle);
    return {{u"fault_while_armed"_s, report.hasFault(false)},
            {u"fault_at_any_time"_s, report.hasFault(true)},
            {u"review_fault"_s, report.reviewFault.isEmpty() ? QJsonValue() : report.reviewFault},
            {u"vehicles"_s, vehicles}};
}

QString healthAsHtml(const HealthReport &report)
{
    const QString title = Text::tr("Vehicle health: %1").arg(printable(report.fileName)).toHtmlEscaped();
    QString body;
    for (const ReportedVehicle &vehicle : report.vehicles) {
        body +=
            u"<h2>%1</h2>\n"_s.arg(vehicle.name.toHtmlEscaped()) + htmlTable(figuresOf(report, vehicle), u"figures"_s);
        if (!vehicle.faults.empty())
            body += htmlLanes(report, vehicle) + htmlTable(faultTableOf(report, vehicle, 25), u"faults"_s);
    }
    return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>%1</title><style>
body { font: 14px/1.4 system-ui, sans-serif; color: #1d232b; max-width: 60em; margin: 2em auto; padding: 0 1em; }
h1 { font-size: 1.5em; } h2 { font-size: 1.15em; margin-bottom: 0; }
p { padding: .6em .9em; border-left: 4px solid #17803f; background: #f4f5f7; } p.bad { border-color: #cc2a26; }
table { border-collapse: collapse; margin: .8em 0; } td { padding: .1em 1.2em .1em 0; vertical-align: top; white-space: nowrap; }
td:last-child { white-space: normal; } .figures td:first-child, .faults tr:first-child { color: #5f6977; }
.faults, .lanes { width: 100%; } .faults tr { border-bottom: 1px solid #e4e7ec; } .lanes td:last-child { width: 100%; padding: .3em 0; }
.lanes div { position: relative; height: 1em; background: #e4e7ec; }
.lanes i { position: absolute; height: 100%; min-width: 2px; background: #cc2a26; print-color-adjust: exact; }
.lanes i.missing { background: repeating-linear-gradient(45deg, #a86400 0 3px, #f2d8a8 3px 6px); }
</style></head><body>
<h1>%1</h1>
<p class="%2">%3</p>
%4</body></html>
)"_s.arg(title, report.hasFault(false) || !report.reviewFault.isEmpty() ? u"bad"_s : u"good"_s,
         verdictOf(report).toHtmlEscaped(), body);
}

} // namespace binnacle
