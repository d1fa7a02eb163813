#include "core/station/plot_preset.h"

#include "core/base/stored_format.h"
#include "core/base/text.h"
#include "core/series/expression.h"

#include <QJsonArray>
#include <QLocale>

namespace binnacle {

namespace {

StoredFormat presetFormat()
{
    return {u"binnacle-plots"_s, 1, PlotPreset::fileLimitBytes};
}

/// A line is the text of its series alone, or an object that has it.
Result<PlotPreset::Line> readLine(const QJsonValue &value)
{
    const QJsonObject object = value.isString() ? QJsonObject{{u"series"_s, value}} : value.toObject();
    const QString text = object[u"series"].toString();
    Result<FieldReference> field = parseFieldOrExpression(text);
    if (!field)
        return fail(u"\"%1\": %2"_s.arg(printable(text.left(80)), field.error().message));
    field->title = object[u"name"].toString();
    field->unit = object[u"unit"].toString();
    const QJsonValue side = object[u"right_axis"];
    return PlotPreset::Line{*field, side.isBool() ? std::optional(side.toBool()) : std::nullopt,
                            object[u"optional"].toBool()};
}

Result<std::vector<PlotPreset::Line>> readLines(const QJsonArray &values)
{
    if (values.isEmpty() || values.size() > PlotPreset::lineLimit)
        return fail(Text::tr("A plot is a list of 1 to %1 lines").arg(PlotPreset::lineLimit));
    std::vector<PlotPreset::Line> lines;
    for (const auto &value : values) {
        const Result<PlotPreset::Line> line = readLine(value);
        if (!line)
            return errorOf(line);
        lines.push_back(*line);
    }
    return lines;
}

Result<PlotPreset> readPreset(const QJsonObject &object)
{
    const QString name = object[u"translations"][QLocale().name().left(2)].toString(object[u"name"].toString());
    PlotPreset preset{printable(name).trimmed(), object[u"kind"].toString()};
    const bool isXy = object[u"xy"].toArray().size() == 2;
    const QJsonArray plots = isXy ? QJsonArray() << object[u"xy"] : object[u"plots"].toArray();
    if (preset.name.isEmpty())
        return fail(Text::tr("A preset lacks its \"name\""));
    if (plots.isEmpty() || plots.size() > PlotPreset::plotLimit)
        return fail(Text::tr("%1 needs 1 to %2 \"plots\", or two series as \"xy\"")
                        .arg(preset.name, QString::number(PlotPreset::plotLimit)));
    for (const auto &plot : plots) {
        const Result<std::vector<PlotPreset::Line>> lines = readLines(plot.toArray());
        if (!lines)
            return fail(preset.name + u": "_s + lines.error().message);
        if (isXy)
            preset.xyFields = {lines->front().field, lines->back().field};
        else
            preset.plots.push_back(*lines);
    }
    return preset;
}

QJsonObject writeLine(const PlotPreset::Line &line)
{
    QJsonObject object{{u"series"_s, line.field.text()}};
    if (!line.field.title.isEmpty())
        object[u"name"] = line.field.title;
    if (!line.field.unit.isEmpty())
        object[u"unit"] = line.field.unit;
    if (line.isOnRightAxis)
        object[u"right_axis"] = *line.isOnRightAxis;
    if (line.isOptional)
        object[u"optional"] = true;
    return object;
}

} // namespace

Result<std::vector<PlotPreset>> PlotPreset::read(ByteView file)
{
    const Result<QJsonObject> content = presetFormat().read(file);
    if (!content)
        return errorOf(content);
    if ((*content)[u"presets"].toArray().size() > countLimit)
        return fail(Text::tr("It has over %1 presets").arg(countLimit));
    std::vector<PlotPreset> presets;
    for (const auto &value : (*content)[u"presets"].toArray()) {
        const Result<PlotPreset> preset = readPreset(value.toObject());
        if (!preset)
            return errorOf(preset);
        presets.push_back(*preset);
    }
    if (presets.empty())
        return fail(Text::tr("It has no \"presets\""));
    return presets;
}

Bytes PlotPreset::write() const
{
    QJsonObject object{{u"name"_s, name}};
    QJsonArray written;
    for (const std::vector<Line> &plot : plots) {
        QJsonArray lines;
        for (const Line &line : plot)
            lines << writeLine(line);
        written << lines;
    }
    if (xyFields.empty())
        object[u"plots"] = written;
    else
        object[u"xy"] = QJsonArray{writeLine({xyFields[0]}), writeLine({xyFields[1]})};
    if (!kind.isEmpty())
        object[u"kind"] = kind;
    return presetFormat().write({{u"presets"_s, QJsonArray() << object}});
}

std::optional<FieldReference> PlotPreset::soleExpression() const
{
    const bool isOne = plots.size() == 1 && plots[0].size() == 1 && !plots[0][0].field.title.isEmpty();
    return isOne ? std::optional(plots[0][0].field) : std::nullopt;
}

bool suits(const PlotPreset &preset, const Session &session)
{
    if (!preset.kind.isEmpty() || !preset.path.isEmpty())
        return preset.kind.isEmpty() || preset.kind == session.kind();
    return !session.family().info().derivedTopic.fields.empty();
}

} // namespace binnacle
