#include "core/series/formula.h"

#include "core/series/field_unit.h"

#include <atomic>
#include <cmath>

namespace binnacle {

Formula Formula::field(std::string topic, std::string name, double scale, int element)
{
    // All the records of a topic mostly have the same fields, so the search begins where the last one ended.
    auto lastPlace = std::make_shared<std::atomic<std::size_t>>(0);
    return {std::move(topic), [name = std::move(name), scale, element, lastPlace](const Record &record) {
                std::size_t place = lastPlace->load(std::memory_order_relaxed);
                if (place >= record.fields.size() || record.fields[place].name != name) {
                    place = std::ranges::find(record.fields, name, &Field::name) - record.fields.begin();
                    if (place == record.fields.size())
                        return std::optional<double>();
                    lastPlace->store(place, std::memory_order_relaxed);
                }
                const std::optional<double> raw = toDouble(record.fields[place].value, element);
                return raw && scale != 1 ? applyScale(*raw, scale) : raw;
            }};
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
            [plain = evaluate, isValid](const Record &record) {
                const std::optional<double> value = plain(record);
                return value && !isValid(record) ? std::nan("") : value;
            },
            scope};
}

Formula Formula::validBetween(double lowest, double highest) const
{
    return then([lowest, highest](double value) { return value >= lowest && value <= highest ? value : std::nan(""); });
}

Formula Formula::invalidAt(double invalid) const
{
    return then([invalid](double value) { return value == invalid ? std::nan("") : value; });
}

Formula Formula::onlyIf(const Condition &applies) const
{
    return {
        topic,
        [plain = evaluate, applies](const Record &record) { return applies(record) ? plain(record) : std::nullopt; },
        scope};
}

Formula Formula::then(const std::function<double(double)> &convert) const
{
    return {topic,
            [plain = evaluate, convert](const Record &record) {
                const std::optional<double> value = plain(record);
                return value && !std::isnan(*value) ? convert(*value) : value;
            },
            scope};
}

} // namespace binnacle
