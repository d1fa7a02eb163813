#include "core/models/bound_field.h"

#include "core/base/text.h"
#include "core/models/expression_series.h"

namespace binnacle {

namespace {

/// Fills in the origin and the instance, where the key leaves them open. With `mayChangeOrigin`, it also replaces an
/// origin that the device does not have.
SeriesKey completedKey(const Session &session, SeriesKey key, bool mayChangeOrigin)
{
    const Schema schema = session.schema();
    const std::vector<Record> records = schema.topics();
    const std::string &usualOrigin = session.family().info().usualOrigin;
    const auto originOf = [](const Record &record) { return record.origin.label(); };
    if (key.origin.empty() || (mayChangeOrigin && std::ranges::count(records, key.origin, originOf) == 0)) {
        std::set<std::string> origins;
        if (schema.derivedTopic().find(key.topic, key.field))
            origins = schema.derivedTopic().originsAmong(records);
        for (const Record &record : records) {
            if (record.topic == key.topic)
                origins.insert(originOf(record));
        }
        key.origin = origins.empty() || origins.contains(usualOrigin) ? usualOrigin : *origins.begin();
    }
    if (!key.instance.empty())
        return key;
    for (const Record &record : records) {
        if (record.topic == key.topic && originOf(record) == key.origin
            && (key.instance.empty() || isEarlierInstance(record.instance, key.instance)))
            key.instance = record.instance;
    }
    return key;
}

BoundField bindKey(Session &session, const Schema &schema, const SeriesKey &key)
{
    const QString reasonInLog = session.isIndexing() ? Text::tr("loading") : Text::tr("not in this log");
    return {session.urgentSeries(schema.resolve(key)), schema.unitOf(key), key,
            session.isLive() ? Text::tr("not sent yet") : reasonInLog};
}

BoundField bindExpression(Session &session, const FieldReference &field, bool mayChangeOrigin)
{
    const auto expression = Expression::parse(field.expression);
    if (!expression)
        return {.emptyReason = expression.error().message};
    const Schema schema = session.schema();
    BoundField bound{.unit = {field.unit}};
    std::vector<ExpressionEvaluator::Input> inputs;
    for (const Expression::Input &named : expression->inputs()) {
        SeriesKey key = named.key;
        key.origin = field.key.origin;
        const BoundField input = bindKey(session, schema, completedKey(session, key, mayChangeOrigin));
        if (inputs.empty())
            bound.key = input.key;
        if (input.series->isEmpty() && bound.emptyReason.isEmpty())
            bound.emptyReason = named.name + u": "_s + input.emptyReason;
        inputs.push_back({input.series, input.unit.scale});
    }
    bound.series = ExpressionSeries::of(session, *expression, inputs);
    return bound;
}

} // namespace

BoundField BoundField::of(Session &session, const FieldReference &field)
{
    // A live robot may yet be heard, but a log that has been indexed has all the robots that it will ever have.
    const bool isOpenLog = !session.sourceName().isEmpty();
    const bool mayChangeOrigin = isOpenLog && !session.isIndexing();
    if (!field.expression.isEmpty())
        return bindExpression(session, field, mayChangeOrigin);
    BoundField bound =
        bindKey(session, session.schema(), isOpenLog ? completedKey(session, field.key, mayChangeOrigin) : field.key);
    bound.unit.unit = field.unit.isEmpty() ? bound.unit.unit : field.unit;
    return bound;
}

BoundField BoundField::ofText(Session &session, const QString &text)
{
    const Result<FieldReference> field = parseFieldOrExpression(text);
    return field ? of(session, fieldIn(session, *field)) : BoundField{.emptyReason = field.error().message};
}

QString BoundField::absence() const
{
    if (series && series->isLoading())
        return Text::tr("loading");
    if (series && !series->extent(0, series->size()).isEmpty())
        return {};
    return (series && !series->isEmpty()) || emptyReason.isEmpty() ? Text::tr("no valid value") : emptyReason;
}

FieldReference fieldIn(const Session &session, FieldReference field)
{
    field.device = session.name();
    field.kind = session.kind();
    field.source = session.sourceName();
    field.key = completedKey(session, field.key, false);
    return field;
}

bool hasField(const Session &session, const SeriesKey &key)
{
    return std::ranges::any_of(session.schema().numericFields(), [&key](const SeriesKey &each) {
        return each.topic == key.topic && each.field == key.field && each.element == key.element
            && (key.instance.empty() || each.instance.empty() || each.instance == key.instance);
    });
}

} // namespace binnacle
