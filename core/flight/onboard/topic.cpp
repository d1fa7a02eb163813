#include "core/flight/onboard/topic.h"

#include "core/base/text.h"

#include <QFloat16>

#include <cmath>

namespace binnacle::onboard {

namespace {

template <typename T>
T elementOf(const Column &column, ByteView bytes, std::size_t index)
{
    return readLittleEndian<T>(bytes, column.offset + index * sizeof(T));
}

/// Hands `take` the stored number as an `std::int64_t`, an `std::uint64_t` or a double.
template <typename Take>
Q_ALWAYS_INLINE auto readStored(const Column &column, ByteView bytes, std::size_t index, const Take &take)
{
    std::int64_t whole = 0;
    switch (column.type) {
    case ColumnType::Int8: whole = (elementOf<std::uint8_t>(column, bytes, index) ^ 0x80) - 0x80; break;
    case ColumnType::Int16: whole = elementOf<std::int16_t>(column, bytes, index); break;
    case ColumnType::UInt16: whole = elementOf<std::uint16_t>(column, bytes, index); break;
    case ColumnType::Int32: whole = elementOf<std::int32_t>(column, bytes, index); break;
    case ColumnType::UInt32: whole = elementOf<std::uint32_t>(column, bytes, index); break;
    case ColumnType::Int64: whole = elementOf<std::int64_t>(column, bytes, index); break;
    case ColumnType::UInt64: return take(elementOf<std::uint64_t>(column, bytes, index));
    case ColumnType::Half: return take(double(float(elementOf<qfloat16>(column, bytes, index))));
    case ColumnType::Float: return take(double(elementOf<float>(column, bytes, index)));
    case ColumnType::Double: return take(elementOf<double>(column, bytes, index));
    case ColumnType::Decimal: {
        const double printed = elementOf<double>(column, bytes, index);
        return printed == std::floor(printed) && std::abs(printed) < 0x1p63 ? take(std::int64_t(printed))
                                                                            : take(printed);
    }
    default: whole = elementOf<std::uint8_t>(column, bytes, index);
    }
    return column.divisor == 1 ? take(whole) : take(double(whole) / column.divisor);
}

} // namespace

std::size_t sizeOf(ColumnType type)
{
    constexpr std::array<std::uint8_t, 14> sizes{1, 1, 2, 2, 4, 4, 8, 8, 2, 4, 8, 8, 1, 1};
    return sizes[std::size_t(type)];
}

Number Column::element(ByteView bytes, std::size_t index) const
{
    return readStored(*this, bytes, index, [](auto stored) { return Number(stored); });
}

double Column::number(ByteView bytes, std::size_t index) const
{
    return readStored(*this, bytes, index, [](auto stored) { return double(stored); });
}

std::string_view Column::text(ByteView bytes) const
{
    const std::string_view whole = asText(bytes.subspan(offset, sizeBytes()));
    return whole.substr(0, whole.find('\0'));
}

void Column::decodeInto(ByteView bytes, Value &value) const
{
    if (arrayLength == 0) {
        readStored(*this, bytes, 0, [&value](auto stored) { value = stored; });
    } else if (type == ColumnType::Text) {
        value = decodeRobotText(text(bytes));
    } else if (type == ColumnType::Binary) {
        value = toByteArray(bytes.subspan(offset, arrayLength)).toHex().toStdString();
    } else {
        auto *kept = std::get_if<std::vector<Number>>(&value);
        std::vector<Number> &elements = kept ? *kept : value.emplace<std::vector<Number>>();
        elements.resize(arrayLength);
        for (std::size_t i = 0; i < arrayLength; ++i)
            readStored(*this, bytes, i, [&](auto stored) { elements[i] = stored; });
    }
}

const Column *Topic::find(std::string_view columnName) const
{
    const auto found = std::ranges::find(columns, columnName, &Column::name);
    return found == columns.end() ? nullptr : &*found;
}

void Topic::decodeInto(ByteView bytes, Record &record, std::span<const std::string> fieldNames) const
{
    record.topic = name;
    record.instanceExport = instanceExport;
    record.fields.resize(fieldNames.empty() ? columns.size() : fieldNames.size());
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        const Column *column = fieldNames.empty() ? &columns[i] : find(fieldNames[i]);
        record.fields[i].name = column ? std::string_view(column->name) : "";
        if (column)
            column->decodeInto(bytes, record.fields[i].value);
    }
    // Nearly every instance is one digit, and this saves making a string of it.
    const int digit = instanceColumn && columns[*instanceColumn].type == ColumnType::UInt8
        ? bytes[columns[*instanceColumn].offset]
        : instance.value_or(10);
    if (digit < 10 && record.instance.size() == 1)
        record.instance[0] = char('0' + digit);
    else
        record.instance = instanceIn(bytes);
}

std::string Topic::instanceIn(ByteView bytes) const
{
    if (!instanceColumn)
        return instance ? std::to_string(*instance) : "";
    const Column &column = columns[*instanceColumn];
    return column.isText() ? decodeRobotText(column.text(bytes))
                           : std::visit([](auto stored) { return std::to_string(stored); }, column.element(bytes));
}

} // namespace binnacle::onboard
