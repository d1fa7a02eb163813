#include "core/mavlink/key_screen.h"

#include <algorithm>
#include <utility>

namespace binnacle::mavlink {

namespace {

/// Whether the bytes, as far as they go, fit the header of a SETUP_SIGNING frame.
bool mayStartKeyFrame(ByteView bytes)
{
    constexpr std::array<std::pair<std::size_t, std::uint8_t>, 4> fixedBytes{
        {{0, startByteV2}, {7, 0}, {8, 1}, {9, 0}}};
    return std::ranges::all_of(
               fixedBytes,
               [bytes](const auto &fixed) { return fixed.first >= bytes.size() || bytes[fixed.first] == fixed.second; })
        && (bytes.size() < 3 || bytes[2] <= 1);
}

std::size_t findKeyFrameStart(ByteView bytes, std::size_t from)
{
    while (from < bytes.size() && (bytes[from] != startByteV2 || !mayStartKeyFrame(bytes.subspan(from))))
        ++from;
    return from;
}

} // namespace

bool KeyScreen::passesUnchanged(ByteView bytes) const
{
    return m_held.empty() && findKeyFrameStart(bytes, 0) == bytes.size();
}

KeyScreen::Screened KeyScreen::screen(ByteView bytes)
{
    Screened result{std::exchange(m_held, {})};
    Bytes &all = result.bytes;
    if (bytes.empty()) {
        // Past its header, a cut frame of this kind holds part of a key.
        if (all.size() > 10)
            return {{}, 1};
        return result;
    }
    append(all, bytes);
    for (std::size_t start = findKeyFrameStart(all, 0); start < all.size(); start = findKeyFrameStart(all, start)) {
        const Candidate candidate = Candidate::at(ByteView(all).subspan(start), *Dialect::builtIn());
        const auto first = all.begin() + std::ptrdiff_t(start);
        if (candidate.verdict == Candidate::Verdict::Incomplete) {
            m_held.assign(first, all.end());
            all.resize(start);
        } else if (candidate.isGood()) {
            all.erase(first, first + std::ssize(candidate.frame.bytes));
            ++result.removedFrames;
        } else {
            ++start;
        }
    }
    return result;
}

} // namespace binnacle::mavlink
