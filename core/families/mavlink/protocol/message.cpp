#include "core/families/mavlink/protocol/message.h"

#include "core/base/text.h"
#include "core/log/export/json_text.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace binnacle::mavlink {

namespace {

template <typename T>
auto widened(T value)
{
    if constexpr (std::floating_point<T>)
        return double(value);
    else if constexpr (std::same_as<T, std::uint64_t>)
        return value;
    else
        return std::int64_t{value};
}

/// Calls `use` with a zero of the C++ type that matches.
template <typename Use>
decltype(auto) withType(FieldType type, Use use)
{
    switch (type) {
    case FieldType::Int8: return use(std::int8_t{});
    case FieldType::Int16: return use(std::int16_t{});
    case FieldType::UInt16: return use(std::uint16_t{});
    case FieldType::Int32: return use(std::int32_t{});
    case FieldType::UInt32: return use(std::uint32_t{});
    case FieldType::Float: return use(float{});
    case FieldType::Int64: return use(std::int64_t{});
    case FieldType::UInt64: return use(std::uint64_t{});
    case FieldType::Double: return use(double{});
    case FieldType::Char:
    case FieldType::UInt8: break;
    }
    return use(std::uint8_t{});
}

// A long text is cut into chunks without regard to its characters. Half a character at either end must not garble the
// whole ones between, so its bytes are kept apart.
std::string decodeChunk(std::string_view chunk)
{
    const auto isContinuation = [](char byte) { return (std::uint8_t(byte) & 0xC0) == 0x80; };
    const auto start = std::size_t(std::ranges::find_if_not(chunk, isContinuation) - chunk.begin());
    std::size_t end = chunk.size();
    while (end > start && isContinuation(chunk[end - 1]))
        --end;
    const std::size_t last = std::max(end, start + 1) - 1;
    return bytesAsCharacters(chunk.substr(0, start)) + decodeRobotText(chunk.substr(start, last - start))
        + decodeRobotText(chunk.substr(last));
}

} // namespace

double toDouble(const Number &number)
{
    return std::visit([](auto held) { return double(held); }, number);
}

std::uint64_t toBits(const Number &number)
{
    if (const auto *real = std::get_if<double>(&number))
        return *real >= 0 && *real < 0x1p64 ? std::uint64_t(*real) : 0;
    return std::visit([](auto held) { return std::uint64_t(held); }, number);
}

Message::Message(const MessageDefinition &definition, ByteView payload)
    : m_definition(&definition)
{
    std::ranges::copy(payload.first(std::min(payload.size(), largestPayload)), m_payload.begin());
}

Number Message::element(const FieldDefinition &field, std::size_t index) const
{
    return withType(field.type, [&]<typename T>(T) -> Number {
        return widened(readLittleEndian<T>(m_payload, field.offset + index * sizeof(T)));
    });
}

std::string_view Message::rawText(const FieldDefinition &field) const
{
    const std::string_view whole = asText(ByteView(m_payload).subspan(field.offset, field.sizeBytes()));
    return whole.substr(0, whole.find('\0'));
}

std::string Message::text(const FieldDefinition &field) const
{
    if (field.isBinary) {
        const std::string_view whole = asText(ByteView(m_payload).subspan(field.offset, field.sizeBytes()));
        return bytesAsCharacters(whole.substr(0, whole.find_last_not_of('\0') + 1));
    }
    return m_definition->id == ids::statusText ? decodeChunk(rawText(field)) : decodeRobotText(rawText(field));
}

bool Message::isValid(const FieldDefinition &field, std::size_t index) const
{
    const double value = toDouble(element(field, index));
    if (field.sentinel.scope == Sentinel::Scope::FirstVoidsAll) {
        const double first = toDouble(element(field));
        return !std::isnan(value) && !std::isnan(first) && first != field.sentinel.forElement(0);
    }
    return !std::isnan(value) && value != field.sentinel.forElement(index);
}

double Message::number(std::string_view fieldName) const
{
    const std::vector<FieldDefinition> &fields = m_definition->fields;
    for (std::size_t tried = 0; tried < fields.size(); ++tried) {
        const FieldDefinition &field = fields[m_nextField];
        m_nextField = m_nextField + 1 == fields.size() ? 0 : m_nextField + 1;
        if (field.name == fieldName)
            return withType(field.type,
                            [&]<typename T>(T) { return double(readLittleEndian<T>(m_payload, field.offset)); });
    }
    return 0;
}

std::optional<double> Message::validNumber(std::string_view fieldName) const
{
    const FieldDefinition *field = m_definition->find(fieldName);
    return field && isValid(*field) ? std::optional(toDouble(element(*field))) : std::nullopt;
}

std::string Message::instance() const
{
    if (!m_definition->instanceField)
        return {};
    const FieldDefinition &field = m_definition->fields[*m_definition->instanceField];
    if (field.isText())
        return text(field);
    std::string digits;
    json::appendDigits(digits, element(field));
    return digits;
}

void Message::decodeInto(Record &record) const
{
    record.topic = m_definition->name;
    record.instance = instance();
    // Viewers' layouts rely on the channels of release 0.1, which split only what the XML marks.
    const std::optional<std::size_t> &place = m_definition->instanceField;
    record.instanceExport =
        place && m_definition->fields[*place].isInstance ? InstanceExport::Mcap : InstanceExport::None;
    record.fields.resize(m_definition->fields.size());
    for (std::size_t i = 0; i < record.fields.size(); ++i) {
        const FieldDefinition &field = m_definition->fields[i];
        Field &into = record.fields[i];
        into.name = field.name;
        if (field.isText()) {
            into.value = text(field);
        } else if (field.arrayLength == 0) {
            // This is `element()` without its variant, because exports and reviews decode millions of fields.
            withType(field.type,
                     [&]<typename T>(T) { into.value = widened(readLittleEndian<T>(m_payload, field.offset)); });
        } else {
            auto *kept = std::get_if<std::vector<Number>>(&into.value);
            std::vector<Number> &elements = kept ? *kept : into.value.emplace<std::vector<Number>>();
            elements.resize(field.arrayLength);
            for (std::size_t index = 0; index < elements.size(); ++index)
                elements[index] = element(field, index);
        }
    }
}

Message &Message::set(std::string_view fieldName, double value, std::size_t index)
{
    const FieldDefinition *field = m_definition->find(fieldName);
    if (!field || index >= field->elementCount())
        return *this;
    withType(field->type, [&]<typename T>(T held) {
        if constexpr (std::floating_point<T>)
            held = T(value);
        else
            held = T(std::llround(value));
        std::memcpy(&m_payload[field->offset + index * sizeof(T)], &held, sizeof(T));
    });
    return *this;
}

Message &Message::setText(std::string_view fieldName, std::string_view text)
{
    if (const FieldDefinition *field = m_definition->find(fieldName))
        std::ranges::copy(asBytes(text.substr(0, field->sizeBytes())),
                          m_payload.begin() + std::ptrdiff_t(field->offset));
    return *this;
}

ByteView Message::wirePayload(bool isVersion2) const
{
    std::size_t size = isVersion2 ? m_definition->maxLength : m_definition->minLength;
    while (isVersion2 && size > 1 && m_payload[size - 1] == 0)
        --size;
    return ByteView(m_payload).first(size);
}

} // namespace binnacle::mavlink
