#pragma once

#include <QByteArray>

#include <bit>
#include <concepts>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace binnacle {

static_assert(std::endian::native == std::endian::little, "the readers below assume a little-endian host");

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView asBytes(std::string_view text)
{
    return {reinterpret_cast<const std::uint8_t *>(text.data()), text.size()};
}

inline ByteView viewOf(const QByteArray &bytes)
{
    return asBytes(std::string_view(bytes.constData(), bytes.size()));
}

inline std::string_view asText(ByteView bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), bytes.size()};
}

inline Bytes toBytes(ByteView bytes)
{
    return {bytes.begin(), bytes.end()};
}

inline QByteArray toByteArray(ByteView bytes)
{
    return {reinterpret_cast<const char *>(bytes.data()), qsizetype(bytes.size())};
}

inline void append(Bytes &to, ByteView bytes)
{
    to.insert(to.end(), bytes.begin(), bytes.end());
}

/// The caller has checked that the value lies inside `bytes`.
template <typename T>
T readLittleEndian(ByteView bytes, std::size_t offset = 0)
{
    Q_ASSERT(offset + sizeof(T) <= bytes.size());
    T value;
    std::memcpy(&value, bytes.subspan(offset, sizeof(T)).data(), sizeof(T));
    return value;
}

template <std::integral T>
T readBigEndian(ByteView bytes, std::size_t offset = 0)
{
    std::uint64_t value = 0;
#pragma GCC unroll 8
    for (std::size_t i = 0; i < sizeof(T); ++i)
        value = value << 8 | bytes[offset + i];
    return T(value);
}

template <typename T>
void appendLittleEndian(Bytes &to, T value)
{
    append(to, {reinterpret_cast<const std::uint8_t *>(&value), sizeof(T)});
}

template <std::integral T>
void appendBigEndian(Bytes &to, T value)
{
    for (std::size_t i = sizeof(T); i-- > 0;)
        to.push_back(std::uint8_t(std::uint64_t(value) >> (8 * i)));
}

} // namespace binnacle
