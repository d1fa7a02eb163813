#include "core/flight/parameters/parameter_source.h"

#include "core/base/text.h"
#include "core/log/index/log_cursor.h"
#include "core/log/index/log_search.h"
#include "core/platform/files.h"

#include <QDir>

namespace binnacle {

namespace {

Result<ParameterSource> parametersInLog(const std::shared_ptr<const Log> &log, const QString &origin,
                                        const std::stop_token &stop)
{
    std::optional<ParameterSource> found;
    for (const Schema &schema : finalSchemasOf(log, stop)) {
        const auto *tracker = dynamic_cast<const FlightTracker *>(&schema.lastState());
        for (const Origin &vehicle : tracker ? tracker->vehicleOrigins() : std::vector<Origin>()) {
            if (tracker->parametersOf(vehicle).size() == 0
                || (!origin.isEmpty() && toQString(vehicle.label()) != origin))
                continue;
            if (found)
                found->notes
                    << Text::tr("%1 has parameters too, which are left out.").arg(tracker->vehicleName(vehicle));
            else
                found = ParameterSource::of(*tracker, vehicle);
        }
    }
    if (!found)
        return fail(Text::tr("%1 holds no parameters").arg(log->file().path()));
    found->startTime = LogCursor(log).nextTime().value_or(Timestamp());
    return *found;
}

} // namespace

ParameterSource ParameterSource::of(const FlightTracker &tracker, const Origin &vehicle)
{
    ParameterSource source{tracker.parametersOf(vehicle), tracker.firmwareOf(vehicle).autopilot()};
    double systemId = vehicle.tags[0].value;
    for (const char *name : {"SYSID_THISMAV", "MAV_SYSID", "MAV_SYS_ID"})
        systemId = systemId > 0 ? systemId : source.parameters.valueOf(name).value_or(0);
    source.systemId = systemId >= 1 && systemId <= 255 ? int(systemId) : 1;
    if (const qsizetype announced = source.parameters.receivedIndexes.size(); source.parameters.size() < announced)
        source.notes << Text::tr("Only %1 of the vehicle's %2 parameters were sent.")
                            .arg(source.parameters.size())
                            .arg(announced);
    return source;
}

Result<ParameterSource> ParameterSource::read(const QString &path, const FamilyList &families,
                                              const LogOptions &options, const QString &origin,
                                              const std::stop_token &stop)
{
    const Result<std::shared_ptr<Log>> log = Log::open(path, families, options);
    if (log)
        return parametersInLog(*log, origin, stop);
    const Result<ParameterSet> parameters =
        readFile(path, parameterFileLimitBytes).and_then([&path](const Bytes &content) {
            return parseParameterFile(path, content);
        });
    if (parameters)
        return ParameterSource{*parameters};
    // The file is neither, so its name decides which complaint is of more use.
    const bool isMeantAsParameters = QDir::match(u"*.param *.params *.parm *.txt *.csv"_s, QFileInfo(path).fileName());
    return isMeantAsParameters ? errorOf(parameters) : errorOf(log);
}

} // namespace binnacle
