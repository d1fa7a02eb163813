#include "core/flight/models/comparison_model.h"

#include "core/base/text.h"
#include "core/flight/report/review_wording.h"

namespace binnacle {

namespace {

using Logs = std::vector<ComparedLog>;
using CellOf = std::function<QString(const LogReview &, const VehicleReview &)>;

const VehicleReview *vehicleOf(const ComparedLog &log)
{
    return log.review && !log.review->vehicles.empty() ? &worstVehicleOf(*log.review) : nullptr;
}

QStringList headingsOf(const Logs &logs)
{
    QStringList headings{QString()};
    for (const ComparedLog &log : logs)
        headings << printable(log.name);
    return headings;
}

TreeRow rowOf(const QString &title, const Logs &logs, const CellOf &cellOf)
{
    TreeRow row{title, {title}};
    QStringList lines;
    for (const ComparedLog &log : logs) {
        row.cells << (vehicleOf(log) ? printable(cellOf(*log.review, *vehicleOf(log))) : u"?"_s);
        lines << printable(log.name) + u": "_s + row.cells.last();
    }
    row.toolTip = lines.join(u'\n');
    return row;
}

TreeRow groupOf(const QString &key, const QString &title, const std::vector<TreeRow> &rows)
{
    return {.key = key, .cells = {title}, .tone = Tone::Muted, .children = [rows] { return rows; }};
}

std::vector<TreeRow> summaryRows(const Logs &logs)
{
    std::vector<TreeRow> rows{
        rowOf(Text::tr("Verdict"), logs, [](const LogReview &log, const VehicleReview &) { return verdictOf(log); }),
        rowOf(Text::tr("Date"), logs, [](const LogReview &log, const VehicleReview &) { return dateTextOf(log); }),
        rowOf(Text::tr("Vehicle"), logs,
              [](const LogReview &, const VehicleReview &vehicle) { return vehicleTextOf(vehicle.data); })};
    for (qsizetype column = 1; const ComparedLog &log : logs) {
        if (!vehicleOf(log))
            rows[0].cells[column] = log.review ? verdictOf(*log.review)
                : log.error.isEmpty()          ? Text::tr("Reviewing…")
                                               : log.error;
        ++column;
    }
    const QStringList titles = flightTableOf({}, {}).first();
    for (qsizetype column = 1; column < titles.size(); ++column) {
        rows.push_back(rowOf(titles[column], logs, [column](const LogReview &log, const VehicleReview &vehicle) {
            QStringList flights;
            for (const QStringList &flight : flightTableOf(vehicle, log.span.from).mid(1))
                flights << flight[column];
            return flights.isEmpty() ? Text::tr("no flight") : flights.join(u"; "_s);
        }));
    }
    return rows;
}

/// The findings are in order, so the first of a check is its worst.
const Finding *worstFindingOf(const VehicleReview &vehicle, const checks::Check &check)
{
    // Two checks may share an id, but never a title.
    const auto found = std::ranges::find(vehicle.findings, Text::tr(check.title), &Finding::title);
    return found == vehicle.findings.end() ? nullptr : &*found;
}

std::vector<TreeRow> findingRows(const Logs &logs)
{
    std::vector<TreeRow> rows;
    for (const checks::Check &check : checks::all()) {
        TreeRow row = rowOf(Text::tr(check.title), logs, [&check](const LogReview &, const VehicleReview &vehicle) {
            if (const Finding *finding = worstFindingOf(vehicle, check))
                return QString(labelOf(*finding) + u": "_s + finding->summary);
            return std::ranges::count(vehicle.checked, &check) > 0 ? Text::tr("nothing found")
                                                                   : Text::tr("not checked");
        });
        bool hasFinding = false;
        for (int column = 1; const ComparedLog &log : logs) {
            const Finding *finding = vehicleOf(log) ? worstFindingOf(*vehicleOf(log), check) : nullptr;
            constexpr std::array tones{Tone::Normal, Tone::Warning, Tone::Fault};
            row.cellTones[column++] = finding ? tones.at(std::size_t(finding->severity)) : Tone::Muted;
            hasFinding = hasFinding || finding;
        }
        if (hasFinding)
            rows.push_back(row);
    }
    return rows;
}

TreeRow parameterGroup(const Logs &logs)
{
    std::vector<const ParameterSet *> sets;
    for (const ComparedLog &log : logs) {
        if (vehicleOf(log) && vehicleOf(log)->data.parameters.size() > 0)
            sets.push_back(&vehicleOf(log)->data.parameters);
    }
    std::set<QString> names;
    for (const ParameterSet *other : sets) {
        for (const ParameterDifference &difference : differencesBetween(*sets.front(), *other))
            names.insert(difference.name);
    }
    std::vector<TreeRow> rows;
    rows.reserve(names.size());
    for (const QString &name : names) {
        rows.push_back(rowOf(printable(name), logs, [&name](const LogReview &, const VehicleReview &vehicle) {
            const std::optional<double> value = vehicle.data.parameters.valueOf(name.toStdString());
            return value ? VehicleParameter::text(*value) : Text::tr("not in this log");
        }));
    }
    TreeRow group = groupOf(u"parameters"_s, Text::tr("Parameters"), rows);
    group.cells << (sets.size() < 2 ? Text::tr("Fewer than two logs have any")
                                    : Text::tr("Different: %1").arg(rows.size()));
    return group;
}

Result<Timestamp> momentOf(Alignment alignment, const ComparedLog &log)
{
    const VehicleReview *vehicle = vehicleOf(log);
    if (!vehicle)
        return fail(Text::tr("%1 has no review yet.").arg(log.name));
    if (alignment == Alignment::Clock)
        return log.review->facts.hasClock && log.review->facts.hasDate
            ? Result<Timestamp>(Timestamp())
            : fail(Text::tr("%1 holds no date.").arg(log.name));
    if (alignment == Alignment::TakeOff)
        return vehicle->phases.flights.empty() ? fail(Text::tr("%1 has no take-off.").arg(log.name))
                                               : Result<Timestamp>(vehicle->phases.flights.front().from);
    if (vehicle->phases.armed.empty() || vehicle->data[Quantity::Armed].isEmpty())
        return fail(Text::tr("%1 has no arming.").arg(log.name));
    return vehicle->phases.armed.front().from;
}

} // namespace

ComparisonModel::ComparisonModel(const std::vector<ComparedLog> &logs, QObject *parent)
    : TreeModel(headingsOf(logs), parent)
{
    if (!logs.empty())
        setRows({groupOf(u"summary"_s, Text::tr("Summary"), summaryRows(logs)),
                 groupOf(u"findings"_s, Text::tr("Findings"), findingRows(logs)), parameterGroup(logs)});
}

Result<QMap<QString, Duration>> delaysFor(Alignment alignment, const std::vector<ComparedLog> &logs)
{
    QMap<QString, Duration> delays;
    if (alignment == Alignment::Start)
        return delays;
    for (const ComparedLog &log : logs) {
        const Result<Timestamp> moment = momentOf(alignment, log);
        if (!moment)
            return errorOf(moment);
        delays[log.name] = log.review->span.from - *moment;
    }
    const Duration shortest = delays.isEmpty() ? 0s : std::ranges::min(delays.values());
    for (Duration &delay : delays)
        delay -= shortest;
    return delays;
}

} // namespace binnacle
