#include "core/models/field_model.h"

#include "core/base/text.h"
#include "core/device/api/partial_records.h"
#include "core/series/scale.h"

#include <QLocale>

#include <cmath>

namespace binnacle {

namespace {

/// A topic's rows are made from this when it is opened, which may be after the session has moved on.
struct Topic {
    Schema schema;
    FieldReference device;
    Record record;
    /// Until it has, the record comes from later in the log, and only its names count.
    bool hasArrived = false;
};

/// A mask or a 64-bit id would lose digits on its way through a double.
std::optional<QString> exactDigits(const Value &value, int element)
{
    const auto digitsOf = [](const auto &number) -> std::optional<QString> {
        if (const auto *whole = std::get_if<std::int64_t>(&number))
            return QString::number(*whole);
        if (const auto *whole = std::get_if<std::uint64_t>(&number))
            return QString::number(*whole);
        return std::nullopt;
    };
    return element < 0 ? digitsOf(value) : digitsOf(std::get<std::vector<Number>>(value)[element]);
}

QString numberName(const Field &field, int element)
{
    return toQString(field.name) + (element < 0 ? QString() : u"[%1]"_s.arg(element));
}

TreeRow numberRow(const Topic &topic, const Field &field, const SeriesKey &key)
{
    const FieldUnit unit = topic.schema.unitOf(key);
    const double raw = *toDouble(field.value, key.element);
    const bool isKnown = topic.hasArrived && raw != unit.invalid && !std::isnan(raw);
    const std::optional<QString> exact = unit.scale == 1 ? exactDigits(field.value, key.element) : std::nullopt;
    QString shown = exact ? (*exact + u' ' + unit.unit).trimmed() : valueText(raw, unit);
    if (!isKnown)
        shown = topic.hasArrived ? Text::tr("no data") : QString();
    else if (const auto *truth = std::get_if<bool>(&field.value))
        shown = *truth ? Text::tr("yes") : Text::tr("no");
    FieldReference reference = topic.device;
    reference.key = key;
    return plottableRow(numberName(field, key.element), {shown}, isKnown ? raw * unit.scale : std::nan(""), reference);
}

std::vector<TreeRow> fieldRowsOf(const Topic &topic)
{
    std::vector<TreeRow> rows;
    for (const Field &field : topic.record.fields) {
        const QString name = toQString(field.name);
        if (const auto *text = std::get_if<std::string>(&field.value))
            rows.push_back({.key = name,
                            .cells = {name, topic.hasArrived ? printable(toQString(*text)) : QString()},
                            .filterText = name});
        for (const SeriesKey &key : SeriesKey::allOf(topic.record, field))
            rows.push_back(numberRow(topic, field, key));
    }
    return rows;
}

/// The rows of derived fields are made from this.
struct DerivedInputs {
    Schema schema;
    FieldReference device;
    /// The formulas are chosen by the records at the end of the log, and read those at the playhead.
    std::vector<Record> lastRecords;
    std::vector<Record> presentRecords;
    Timestamp now;
};

TreeRow derivedRow(const DerivedInputs &inputs, const DerivedField &field, const SeriesKey &source)
{
    FieldReference reference = inputs.device;
    reference.key = {inputs.schema.derivedTopic().name, field.name, source.origin};
    std::optional<Sample> latest;
    for (const Record &record : inputs.presentRecords) {
        if (const std::optional<double> value = source.valueIn(record);
            value && (!latest || record.time > latest->time))
            latest = Sample{record.time, *value};
    }
    const double value = latest ? latest->value : std::nan("");
    QString shown = latest ? Text::tr("no data") : Text::tr("comes later");
    if (const QString name = std::isnan(value) ? QString() : inputs.schema.valueName(reference.key, value);
        !name.isEmpty())
        shown = name;
    else if (!std::isnan(value))
        shown = valueText(value, field.unit);
    TreeRow row = plottableRow(field.titleText(), {shown}, value, reference);
    row.toolTip = reference.label() + u'\n' + row.toolTip;
    row.filterText = field.titleText() + u' ' + reference.label();
    row.tone = std::isnan(value) || inputs.now - latest->time > 15s ? Tone::Muted : Tone::Normal;
    return row;
}

TreeRow derivedTopicRow(const std::shared_ptr<const DerivedInputs> &inputs, const std::string &origin)
{
    const auto fieldRows = [inputs, origin] {
        std::vector<TreeRow> rows;
        for (const DerivedField &field : inputs->schema.derivedTopic().fields) {
            if (const std::optional<SeriesKey> source = field.sourceAmong(inputs->lastRecords, origin))
                rows.push_back(derivedRow(*inputs, field, *source));
        }
        return rows;
    };
    const auto fieldNames = [fieldRows] {
        QStringList names;
        for (const TreeRow &row : fieldRows())
            names << *row.filterText;
        return names;
    };
    const QString name = (Text::tr(inputs->schema.derivedTopic().title) + u"  "_s + toQString(origin)).trimmed();
    return {.key = name,
            .cells = {name},
            .tone = Tone::Accent,
            .filterText = name,
            .childNames = fieldNames,
            .children = fieldRows};
}

QString topicName(const Record &record)
{
    QString name = toQString(record.topic);
    if (!record.instance.empty())
        name += u'[' + printable(toQString(record.instance)) + u']';
    return (name + u"  "_s + toQString(record.origin.label())).trimmed();
}

TreeRow topicRow(const QString &name, const std::shared_ptr<const Topic> &topic, Timestamp now)
{
    const Duration age = now - topic->record.time;
    QString state = age < 2s ? QString() : Text::tr("%1 old").arg(formatAge(age));
    if (!topic->hasArrived)
        state = Text::tr("comes later");
    const auto fieldNames = [topic] {
        QStringList names;
        for (const Field &field : topic->record.fields) {
            names << toQString(field.name);
            if (const auto *array = std::get_if<std::vector<Number>>(&field.value)) {
                for (int element = 0; element < std::ssize(*array); ++element)
                    names << numberName(field, element);
            }
        }
        return names;
    };
    return {.key = name,
            .cells = {name, state},
            .tone = topic->hasArrived ? Tone::Normal : Tone::Muted,
            .filterText = name,
            .childNames = fieldNames,
            .children = [topic] { return fieldRowsOf(*topic); }};
}

} // namespace

QString valueText(double raw, const FieldUnit &unit)
{
    const double value = Scale(unit.scale).of(raw);
    // A float has seven digits. Whole numbers that were scaled, and places on Earth, have more.
    const bool hasManyDigits = unit.isCoordinate || raw == std::floor(raw);
    return (QLocale().toString(value + 0.0, 'g', hasManyDigits ? 12 : 7) + u' ' + unit.unit).trimmed();
}

TreeRow plottableRow(const QString &name, const QStringList &valueCells, double value, const FieldReference &field)
{
    return {.key = name,
            .cells = QStringList{name} + valueCells,
            .toolTip = Text::tr("Drag it to a plot, or double-click it."),
            .numbers = {{1, value}},
            .field = field,
            .filterText = name};
}

FieldModel::FieldModel(QObject *parent)
    : TreeModel({tr("Name"), tr("Value")}, parent)
{
    alignRight({ValueColumn});
}

void FieldModel::follow(const Session &session)
{
    const Schema schema = session.schema();
    std::map<QString, std::shared_ptr<const Topic>> topics;
    const auto add = [&](std::vector<Record> records, bool haveArrived) {
        for (Record &record : records) {
            if (std::shared_ptr<const Topic> &topic = topics[topicName(record)]; !topic)
                topic = std::make_shared<Topic>(Topic{schema, session.referenceTo({}), std::move(record), haveArrived});
        }
    };
    add(latestValuesOf(session.tracker()), true);
    if (!session.isLive())
        add(schema.topics(), false);
    std::vector<TreeRow> rows;
    if (!schema.derivedTopic().fields.empty()) {
        const auto inputs = std::make_shared<const DerivedInputs>(
            DerivedInputs{schema, session.referenceTo({}), formulaInputsOf(schema.lastState()),
                          formulaInputsOf(session.tracker()), session.now()});
        for (const std::string &origin : schema.derivedTopic().originsAmong(inputs->lastRecords))
            rows.push_back(derivedTopicRow(inputs, origin));
    }
    for (const auto &[name, topic] : topics)
        rows.push_back(topicRow(name, topic, session.now()));
    setRows(std::move(rows));
}

} // namespace binnacle
