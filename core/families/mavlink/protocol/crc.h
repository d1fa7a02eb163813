#pragma once

#include "core/base/bytes.h"

#include <array>

namespace binnacle::mavlink {

/// `crcTables[n][b]` is the CRC of byte b followed by n zeros, so that eight bytes cost eight independent look-ups.
inline constexpr auto crcTables = [] {
    std::array<std::array<std::uint16_t, 256>, 8> tables{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        unsigned crc = byte;
        for (auto &table : tables) {
            for (int bit = 0; bit < 8; ++bit)
                crc = (crc >> 1) ^ (crc & 1 ? 0x8408 : 0);
            table[byte] = std::uint16_t(crc);
        }
    }
    return tables;
}();

constexpr std::uint16_t crc16(std::uint8_t byte, std::uint16_t crc)
{
    return std::uint16_t((crc >> 8) ^ crcTables[0][(crc ^ byte) & 0xFF]);
}

/// Computes CRC-16/MCRF4XX.
inline std::uint16_t crc16(ByteView bytes, std::uint16_t crc = 0xFFFF)
{
    for (; bytes.size() >= 8; bytes = bytes.subspan(8)) {
        const std::uint64_t word = readLittleEndian<std::uint64_t>(bytes) ^ crc;
        crc = 0;
#pragma GCC unroll 8
        for (std::size_t i = 0; i < 8; ++i)
            crc ^= crcTables[7 - i][(word >> (8 * i)) & 0xFF];
    }
    for (const std::uint8_t byte : bytes)
        crc = crc16(byte, crc);
    return crc;
}

/// This covers a frame's header after its start byte, and the largest payload.
constexpr std::size_t longestCrcPrefix = 9 + 255;

/// Returns `crc16()` of the first `count` bytes, by carry-less multiplication where this processor has that. It may
/// look at the rest of `readable`.
std::uint16_t crc16OfPrefix(ByteView readable, std::size_t count);

} // namespace binnacle::mavlink
