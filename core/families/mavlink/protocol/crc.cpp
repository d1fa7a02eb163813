#include "core/families/mavlink/protocol/crc.h"

#include "core/platform/folded_crc.h"

namespace binnacle::mavlink {
namespace {

/// A CRC is linear, so what its starting value adds depends on the length alone.
constexpr auto startTerms = [] {
    std::array<std::uint16_t, longestCrcPrefix + 1> terms{0xFFFF};
    for (std::size_t length = 1; length < terms.size(); ++length)
        terms[length] = crc16(0, terms[length - 1]);
    return terms;
}();

} // namespace

std::uint16_t crc16OfPrefix(ByteView readable, std::size_t count)
{
    static const FoldedCrc folded = findFoldedCrc();
    if (!folded || count == 0 || readable.size() < crcLaneBytes)
        return crc16(readable.first(count));
    return folded(readable, count) ^ startTerms[count];
}

} // namespace binnacle::mavlink
