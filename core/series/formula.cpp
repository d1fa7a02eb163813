#include "core/series/formula.h"

#include "core/series/field_unit.h"

#include <cmath>

namespace binnacle {

Formula Formula::field(std::string topic, std::string name, double scale, int element)
{
    return {std::move(topic), [name = std::move(name), scale, element](const Record &record) {
                const std::optional<double> raw = record.number(name, element);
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
