#include "core/platform/folded_crc.h"

#ifdef __x86_64__

#include <immintrin.h>

namespace binnacle {
namespace {

/// Holds x^power divided by the CRC's polynomial. Here, as on the wire, a word's lowest bit is its highest power.
struct PowerOfX {
    constexpr explicit PowerOfX(int power)
    {
        for (int step = 0; step < power; ++step) {
            const bool overflows = (remainder >> 48 & 1) != 0;
            quotient = quotient >> 1 | std::uint64_t(overflows) << 63;
            remainder = (remainder >> 1 & 0xFFFFULL << 48) ^ (overflows ? 0x8408ULL << 48 : 0);
        }
    }

    std::uint64_t quotient = 0;
    std::uint64_t remainder = 1ULL << 63;
};

/// The shuffle from place n moves a lane's first n bytes to its end, behind zeros, which change no CRC.
constexpr auto headShuffles = [] {
    std::array<std::uint8_t, 2 * crcLaneBytes> shuffles{};
    for (std::size_t i = 0; i < shuffles.size(); ++i)
        shuffles[i] = i < crcLaneBytes ? 0x80 : std::uint8_t(i - crcLaneBytes);
    return shuffles;
}();

__m128i loadLane(const std::uint8_t *bytes)
{
    return _mm_loadu_si128(reinterpret_cast<const __m128i *>(bytes));
}

[[gnu::target("pclmul,ssse3")]] std::uint16_t crcByFolding(ByteView readable, std::size_t count)
{
    // A product of two such words comes out multiplied by x, so each power is one less than the distance it folds over.
    constexpr std::array<std::uint64_t, 2> overLane{PowerOfX(191).remainder, PowerOfX(127).remainder};
    constexpr std::array<std::uint64_t, 2> overWordAndInverse{PowerOfX(63).remainder, PowerOfX(79).quotient};
    const __m128i folds = _mm_set_epi64x(std::int64_t(overLane[1]), std::int64_t(overLane[0]));
    const __m128i finals = _mm_set_epi64x(std::int64_t(overWordAndInverse[1]), std::int64_t(overWordAndInverse[0]));

    const std::size_t head = (count - 1) % crcLaneBytes + 1;
    __m128i sum = _mm_shuffle_epi8(loadLane(readable.data()), loadLane(&headShuffles[head]));
    for (std::size_t done = head; done < count; done += crcLaneBytes)
        sum =
            _mm_clmulepi64_si128(sum, folds, 0x00) ^ _mm_clmulepi64_si128(sum, folds, 0x11) ^ loadLane(&readable[done]);
    const __m128i secondWord = _mm_set_epi64x(-1, 0);
    sum = _mm_clmulepi64_si128(sum, finals, 0x00) ^ (sum & secondWord);
    sum = _mm_clmulepi64_si128(sum, finals, 0x00) ^ sum;
    // This is Barrett's division. The remainder comes from the quotient's last bits and the polynomial's three lower
    // terms.
    const auto quotient =
        std::uint16_t(std::uint64_t(_mm_cvtsi128_si64(_mm_clmulepi64_si128(sum, finals, 0x11))) >> 48);
    return std::uint16_t(quotient ^ quotient >> 5 ^ quotient >> 12);
}

} // namespace

FoldedCrc findFoldedCrc()
{
    return __builtin_cpu_supports("pclmul") && __builtin_cpu_supports("ssse3") ? crcByFolding : nullptr;
}

} // namespace binnacle

#else

binnacle::FoldedCrc binnacle::findFoldedCrc()
{
    return nullptr;
}

#endif
