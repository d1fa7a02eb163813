#include "app/cli/subcommands.h"
#include "core/base/text.h"
#include "core/flight/parameters/parameter_source.h"
#include "core/log/export/json_text.h"
#include "core/station/built_in_families.h"

#include <CLI/CLI.hpp>

#include <cmath>

namespace binnacle::cli {
namespace {

struct ParamsArguments {
    LogArguments log;
    std::string otherPath;
    bool wantsJson = false;
    std::string format;
    std::string source;
};

std::string jsonNumber(std::optional<double> value)
{
    std::string text;
    if (!value)
        return "null";
    json::appendValue(
        text, *value == std::floor(*value) && std::abs(*value) < 0x1p53 ? Value(std::int64_t(*value)) : Value(*value));
    return text;
}

std::string jsonObject(const std::map<QString, std::string> &members)
{
    std::string text = "{";
    for (const auto &[name, value] : members) {
        text += text.size() > 1 ? "," : "";
        json::appendString(text, name.toStdString());
        text += ':' + value;
    }
    return text + "}\n";
}

QString columnsLine(const QString &name, const QString &value, const QString &rest)
{
    return (name.leftJustified(17) + u' ' + value.rightJustified(13) + u"  "_s + rest).trimmed() + u'\n';
}

std::string listOf(const ParameterSource &source, bool wantsJson)
{
    std::map<QString, std::string> members;
    QString text;
    for (const auto &[name, parameter] : source.parameters.byName().asKeyValueRange()) {
        members[name] = jsonNumber(parameter.value());
        QStringList remarks;
        if (parameter.differsFromDefault())
            remarks << Text::tr("default %1").arg(VehicleParameter::text(*parameter.defaultValue));
        if (!parameter.changes.isEmpty())
            remarks << Text::tr("was %1").arg(VehicleParameter::text(parameter.firstValue));
        for (const Sample &change : parameter.changes)
            remarks << Text::tr("%1 at %2")
                           .arg(VehicleParameter::text(change.value), formatClock(change.time - source.startTime));
        text += columnsLine(name, VehicleParameter::text(parameter.value()), remarks.join(u", "_s));
    }
    return wantsJson ? jsonObject(members) : text.toStdString();
}

std::string listOf(const std::vector<ParameterDifference> &differences, bool wantsJson)
{
    const auto shown = [](std::optional<double> value) {
        return value ? VehicleParameter::text(*value) : Text::tr("absent");
    };
    std::map<QString, std::string> members;
    QString text;
    for (const auto &[name, first, second] : differences) {
        members[name] = '[' + jsonNumber(first) + ',' + jsonNumber(second) + ']';
        text += columnsLine(name, shown(first), shown(second).rightJustified(13));
    }
    return wantsJson ? jsonObject(members) : text.toStdString();
}

Result<ParameterSource> readParameters(const std::string &path, const ParamsArguments &arguments)
{
    Result<ParameterSource> source =
        ParameterSource::read(toQString(path), builtInFamilies(), arguments.log.options(), toQString(arguments.source));
    for (const QString &note : source ? source->notes : QStringList())
        printError(toQString(path) + u": "_s + note);
    return source;
}

Result<> printParameters(const ParamsArguments &arguments)
{
    const Result<ParameterSource> source = readParameters(arguments.log.path, arguments);
    if (!source)
        return errorOf(source);
    const auto format =
        arguments.format == "param" ? ParameterFileFormat::MissionPlanner : ParameterFileFormat::QGroundControl;
    if (arguments.otherPath.empty())
        return print(arguments.format.empty() ? listOf(*source, arguments.wantsJson)
                                              : source->fileText(format).toStdString());
    const Result<ParameterSource> other = readParameters(arguments.otherPath, arguments);
    if (!other)
        return errorOf(other);
    const std::vector<ParameterDifference> differences = differencesBetween(source->parameters, other->parameters);
    if (differences.empty())
        printError(Text::tr("The parameters are the same."));
    else if (!arguments.wantsJson && arguments.format.empty())
        printError(Text::tr("Each line has a name, its value in %1, and its value in %2.")
                       .arg(toQString(arguments.log.path), toQString(arguments.otherPath)));
    if (arguments.format.empty())
        return print(listOf(differences, arguments.wantsJson));
    const QMap<QString, VehicleParameter> all = source->parameters.byName();
    QMap<QString, VehicleParameter> different;
    for (const ParameterDifference &difference : differences) {
        if (difference.first)
            different[difference.name] = all[difference.name];
    }
    return print(parameterFileText(different, format, source->autopilot, source->systemId).toStdString());
}

} // namespace

Runner defineParams(CLI::App &command)
{
    auto arguments = std::make_shared<ParamsArguments>();
    arguments->log.declare(command);
    command.add_option("OTHER", arguments->otherPath, "A log or a parameter file: print only what differs from it");
    CLI::Option *json = command.add_flag("--json", arguments->wantsJson, "Print one JSON object");
    command
        .add_option("--format", arguments->format,
                    "Print a file for Mission Planner (param) or QGroundControl (params)")
        ->check(CLI::IsMember({"param", "params"}))
        ->excludes(json);
    command.add_option("--source", arguments->source, "The MAVLink vehicle, where there are several")
        ->type_name("SYSID/COMPID");
    return [arguments] { return printParameters(*arguments).map([] { return ExitStatus::Done; }); };
}

} // namespace binnacle::cli
