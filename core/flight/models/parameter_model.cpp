#include "core/flight/models/parameter_model.h"

#include "core/base/text.h"

#include <QLocale>

namespace binnacle {

namespace {

void setParameterCell(TreeRow &row, int column, std::optional<double> value, const QString &whenAbsent = {})
{
    row.cells[column] = value ? VehicleParameter::text(*value).replace(u'.', QLocale().decimalPoint()) : whenAbsent;
    row.numbers[column] = value.value_or(qQNaN());
}

TreeRow emptyParameterRow(const QString &name)
{
    TreeRow row{.key = name, .cells = QStringList(ParameterModel::ChangesColumn + 1), .filterText = name};
    row.cells[ParameterModel::NameColumn] = name;
    return row;
}

std::vector<TreeRow> changeRows(const VehicleParameter &parameter, Timestamp startTime)
{
    std::vector<TreeRow> rows;
    double before = parameter.firstValue;
    for (const Sample &change : parameter.changes) {
        TreeRow &row = rows.emplace_back(emptyParameterRow(
            Text::tr("At %1, from %2").arg(formatClock(change.time - startTime), VehicleParameter::text(before))));
        row.key = QString::number(rows.size());
        row.filterText.reset();
        row.payload = QVariant::fromValue(change.time);
        row.toolTip = Text::tr("Click to go there.");
        row.numbers[ParameterModel::NameColumn] = toSeconds(change.time - startTime);
        setParameterCell(row, ParameterModel::ValueColumn, before = change.value);
    }
    return rows;
}

TreeRow parameterRow(const QString &name, const VehicleParameter &parameter, Timestamp startTime)
{
    TreeRow row = emptyParameterRow(name);
    setParameterCell(row, ParameterModel::ValueColumn, parameter.value());
    setParameterCell(row, ParameterModel::DefaultColumn, parameter.defaultValue);
    row.cellTones[ParameterModel::DefaultColumn] = Tone::Muted;
    if (!parameter.changes.isEmpty()) {
        setParameterCell(row, ParameterModel::ChangesColumn, double(parameter.changes.size()));
        row.children = [parameter, startTime] { return changeRows(parameter, startTime); };
    }
    return row;
}

bool isShown(const VehicleParameter &parameter, ParameterModel::Shown shown)
{
    using enum ParameterModel::Shown;
    return shown == All || (shown == NotDefault && parameter.differsFromDefault())
        || (shown == Changed && !parameter.changes.isEmpty());
}

} // namespace

ParameterModel::ParameterModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Value"), tr("Default"), tr("Other"), tr("Changes")}, parent)
{
    alignRight({ValueColumn, DefaultColumn, OtherColumn, ChangesColumn});
}

void ParameterModel::show(const Content &content)
{
    if (std::exchange(m_content, content) == content)
        return;
    std::map<QString, TreeRow> rows;
    m_hasDefaults = false;
    const QMap<QString, VehicleParameter> others = content.other.value_or(ParameterSet()).byName();
    const QMap<QString, VehicleParameter> own = content.parameters.byName();
    for (const auto &[name, parameter] : own.asKeyValueRange()) {
        m_hasDefaults = m_hasDefaults || parameter.defaultValue;
        if (isShown(parameter, content.shown))
            rows[name] = parameterRow(name, parameter, content.startTime);
    }
    const std::vector<ParameterDifference> differences =
        content.other ? differencesBetween(content.parameters, *content.other) : std::vector<ParameterDifference>();
    m_differenceCount = std::ssize(differences);
    for (const auto &[name, first, second] : differences) {
        if (content.shown == Shown::Different || (content.shown == Shown::All && !first)) {
            rows[name] = first ? parameterRow(name, own[name], content.startTime) : emptyParameterRow(name);
            setParameterCell(rows[name], ValueColumn, first, tr("absent"));
        }
        if (rows.contains(name))
            rows[name].tone = Tone::Warning;
    }
    std::vector<TreeRow> list;
    list.reserve(rows.size());
    for (auto &[name, row] : rows) {
        if (content.other)
            setParameterCell(row, OtherColumn,
                             others.contains(name) ? std::optional(others[name].value()) : std::nullopt, tr("absent"));
        list.push_back(std::move(row));
    }
    setRows(std::move(list));
}

} // namespace binnacle
