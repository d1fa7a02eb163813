#include "core/families/srv1/protocol/xmodem.h"

#include <cstdint>

namespace binnacle::srv1::xmodem {

std::string block(int number, std::string_view data)
{
    const bool isLong = data.size() > blockBytes;
    std::string body(data);
    body.resize(isLong ? 1024 : blockBytes, padding);
    std::uint16_t crc = 0;
    for (const char byte : body) {
        crc ^= std::uint8_t(byte) << 8;
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x1021 : 0);
    }
    return std::string{isLong ? longBlock : shortBlock, char(number), char(~number)} + body + char(crc >> 8)
        + char(crc);
}

} // namespace binnacle::srv1::xmodem
