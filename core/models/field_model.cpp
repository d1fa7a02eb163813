#include "core/models/field_model.h"

#include "core/base/text.h"
#include "core/device/api/partial_records.h"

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
    const int significantDigits = unit.scale == 1 ? 7 : 12;
    QString shown =
        (exact.value_or(QLocale().toString(raw * unit.scale, 'g', significantDigits)) + u' ' + unit.unit).trimmed();
    if (!isKnown)
        shown = topic.hasArrived ? Text::tr("not sent") : QString();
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
    rows.reserve(topics.size());
    for (const auto &[name, topic] : topics)
        rows.push_back(topicRow(name, topic, session.now()));
    setRows(std::move(rows));
}

} // namespace binnacle
