#include "core/flight/review/review_row.h"

#include "core/flight/report/review_wording.h"

namespace binnacle {

ReviewRow ReviewRow::of(const QString &path, const Result<LogReview> &review)
{
    if (!review)
        return {.path = path, .verdict = review.error().message};
    ReviewRow row{.path = path, .status = Status::NoFlight, .date = dateTextOf(*review), .verdict = verdictOf(*review)};
    QStringList vehicles;
    for (const VehicleReview &each : review->vehicles) {
        vehicles << (each.data.firmware.name() + u' ' + each.data.firmwareVersion).trimmed();
        row.flightTime += totalLength(each.phases.flights);
        for (const Finding &finding : each.findings) {
            if (finding.isTrouble())
                row.troubles << finding.title;
        }
    }
    vehicles.removeDuplicates();
    row.vehicle = vehicles.join(u", "_s);
    row.troubles.removeDuplicates();
    if (review->countOf(Finding::Severity::Fault) > 0)
        row.status = Status::Fault;
    else if (!row.troubles.isEmpty())
        row.status = Status::Warning;
    else if (row.flightTime > 0s)
        row.status = Status::NoFault;
    return row;
}

QString ReviewRow::statusText() const
{
    constexpr std::array names{Text::trNoop("No flight"), Text::trNoop("No fault"), Text::trNoop("Unreadable"),
                               Text::trNoop("Warning"), Text::trNoop("Fault")};
    return Text::tr(names[std::size_t(status)]);
}

} // namespace binnacle
