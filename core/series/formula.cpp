#include "core/series/formula.h"

#include "core/series/field_unit.h"

#include <atomic>
#include <cmath>

namespace binnacle {

namespace {

Formula formulaOf(std::string topic, const PlainField &field, Formula::Scope scope)
{
    // All the records of a topic mostly have the same fields, so the search begins where the last one ended.
    auto lastPlace = std::make_shared<std::atomic<std::size_t>>(0);
    const auto evaluate = [field, lastPlace](const Record &record) {
        std::size_t place = lastPlace->load(std::memory_order_relaxed);
        if (place >= record.fields.size() || record.fields[place].name != field.name) {
            place = std::ranges::find(record.fields, field.name, &Field::name) - record.fields.begin();
            if (place == record.fields.size())
                return std::optional<double>();
            lastPlace->store(place, std::memory_order_relaxed);
        }
        return field.numberOf(record.fields[place].value);
    };
    return {std::move(topic), evaluate, scope, field};
}

} // namespace

Formula Formula::field(std::string topic, std::string name, double scale, int element)
{
    return formulaOf(std::move(topic), {std::move(name), element, Scale(scale)}, Scope::OneInstance);
}

Formula Formula::length(const std::array<Formula, 3> &parts)
{
    return {parts[0].topic, [parts](const Record &record) {
                const std::optional<double> x = parts[0].evaluate(record);
                const std::optional<double> y = parts[1].evaluate(record);
                const std::optional<double> z = parts[2].evaluate(record);
                return x && y && z ? std::optional(std::sqrt(*x * *x + *y * *y + *z * *z)) : std::nullopt;
            }};
}

Formula Formula::validIf(const Condition &isValid) const
{
    return {topic,
            [inner = evaluate, isValid](const Record &record) {
                const std::optional<double> value = inner(record);
                return value && !isValid(record) ? std::nan("") : value;
            },
            scope};
}

Formula Formula::validBetween(double lowest, double highest) const
{
    if (std::optional<PlainField> checked = plain) {
        checked->lowest = std::max(checked->lowest, lowest);
        checked->highest = std::min(checked->highest, highest);
        return formulaOf(topic, *checked, scope);
    }
    return then([lowest, highest](double value) { return value >= lowest && value <= highest ? value : std::nan(""); });
}

Formula Formula::invalidAt(double invalid) const
{
    if (std::optional<PlainField> checked = plain; checked && std::isnan(checked->invalid)) {
        checked->invalid = invalid;
        return formulaOf(topic, *checked, scope);
    }
    return then([invalid](double value) { return value == invalid ? std::nan("") : value; });
}

Formula Formula::onlyIf(const Condition &applies) const
{
    return {
        topic,
        [inner = evaluate, applies](const Record &record) { return applies(record) ? inner(record) : std::nullopt; },
        scope};
}

Formula Formula::then(const std::function<double(double)> &convert) const
{
    return {topic,
            [inner = evaluate, convert](const Record &record) {
                const std::optional<double> value = inner(record);
                return value && !std::isnan(*value) ? convert(*value) : value;
            },
            scope};
}

} // namespace binnacle
