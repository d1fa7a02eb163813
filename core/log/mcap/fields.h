#pragma once

#include "core/log/mcap/records.h"

#include <zlib.h>

namespace binnacle::mcap {

inline std::uint32_t checksum(ByteView bytes, std::uint32_t soFar = 0)
{
    return bytes.empty() ? soFar : std::uint32_t(crc32_z(soFar, bytes.data(), bytes.size()));
}

/// Takes a record's body apart. Past its end every field reads as empty, and `isGood()` turns false.
class FieldReader {
public:
    explicit FieldReader(ByteView body)
        : m_rest(body)
    {
    }

    ByteView take(std::uint64_t count)
    {
        m_isGood = m_isGood && count <= m_rest.size();
        const ByteView taken = m_rest.first(m_isGood ? count : 0);
        m_rest = m_rest.subspan(taken.size());
        return taken;
    }

    template <typename T>
    T value()
    {
        const ByteView bytes = take(sizeof(T));
        return m_isGood ? readLittleEndian<T>(bytes) : T();
    }

    Time time() { return Time(value<std::uint64_t>()); }
    ByteView shortBytes() { return take(value<std::uint32_t>()); }
    ByteView longBytes() { return take(value<std::uint64_t>()); }
    std::string text() { return std::string(asText(shortBytes())); }

    TextMap textMap()
    {
        TextMap map;
        FieldReader entries(shortBytes());
        while (entries.isGood() && !entries.rest().empty()) {
            std::string key = entries.text();
            map[std::move(key)] = entries.text();
        }
        m_isGood = m_isGood && entries.isGood();
        return map;
    }

    [[nodiscard]] ByteView rest() const { return m_rest; }
    [[nodiscard]] bool isGood() const { return m_isGood; }

private:
    ByteView m_rest;
    bool m_isGood = true;
};

/// Appends a number, an id or a time as it is. Text and maps follow their length, and a `ByteView` has none.
template <typename T>
void appendField(Bytes &out, const T &field)
{
    if constexpr (std::same_as<T, TextMap>) {
        Bytes entries;
        for (const auto &[key, value] : field) {
            appendField(entries, key);
            appendField(entries, value);
        }
        appendField(out, asText(entries));
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        appendLittleEndian(out, std::uint32_t(field.size()));
        append(out, asBytes(field));
    } else if constexpr (std::convertible_to<T, ByteView>) {
        append(out, field);
    } else {
        appendLittleEndian(out, field);
    }
}

template <typename... Fields>
void appendRecord(Bytes &out, Opcode opcode, const Fields &...fields)
{
    const std::size_t start = out.size();
    out.resize(start + prefixBytes);
    (appendField(out, fields), ...);
    const std::uint64_t length = out.size() - start - prefixBytes;
    out[start] = std::uint8_t(opcode);
    std::memcpy(&out[start + 1], &length, sizeof length);
}

} // namespace binnacle::mcap
