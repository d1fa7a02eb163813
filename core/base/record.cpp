#include "core/base/record.h"

#include <algorithm>

namespace binnacle {

std::optional<double> toDouble(const Value &value, int element)
{
    return std::visit(
        [element]<typename T>(const T &held) -> std::optional<double> {
            if constexpr (std::is_arithmetic_v<T>) {
                return double(held);
            } else if constexpr (std::same_as<T, std::vector<Number>>) {
                if (element >= 0 && std::size_t(element) < held.size())
                    return std::visit([](auto number) { return double(number); }, held[element]);
            }
            return std::nullopt;
        },
        value);
}

std::string Origin::label() const
{
    std::string text;
    for (const Tag &tag : tags) {
        if (tag.name.empty())
            break;
        if (!text.empty())
            text += '/';
        text += std::to_string(tag.value);
    }
    return text;
}

const Value *Record::find(std::string_view fieldName) const
{
    const auto field = std::ranges::find(fields, fieldName, &Field::name);
    return field == fields.end() ? nullptr : &field->value;
}

std::optional<double> Record::number(std::string_view fieldName, int element) const
{
    const Value *value = find(fieldName);
    return value ? toDouble(*value, element) : std::nullopt;
}

} // namespace binnacle
