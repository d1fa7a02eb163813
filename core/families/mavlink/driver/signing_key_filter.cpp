#include "core/families/mavlink/driver/signing_key_filter.h"

#include <algorithm>
#include <utility>

namespace binnacle::mavlink {

namespace {

/// The header, a time and the target come first.
constexpr std::size_t bytesBeforeKey = 20;

/// Returns whether the bytes, as far as they go, fit the header of a SETUP_SIGNING frame.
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

/// Says where a whole frame ends that has `offset` inside it.
struct Cover {
    std::size_t end = 0;
    /// This says whether a right CRC shows that the byte belongs to that frame.
    bool isProven = false;
};

// One frame in 128 has a start byte among its last two, and on a quiet link would otherwise wait for the next frame.
Cover coverOf(ByteView bytes, std::size_t offset)
{
    const auto dialect = Dialect::builtIn();
    Cover cover{offset};
    for (std::size_t start = offset - std::min(offset, largestFrame); start < offset; ++start) {
        const Candidate other = Candidate::at(bytes.subspan(start), *dialect);
        if (!other.isGood() && other.verdict != Candidate::Verdict::UnknownId)
            continue;
        const std::size_t end = start + other.frame.bytes.size();
        if (other.isGood() && offset < start + other.frame.crcOffset())
            return {end, true};
        if (end <= offset + bytesBeforeKey)
            cover.end = std::max(cover.end, end);
    }
    return cover;
}

} // namespace

SigningKeyFilter::Filtered SigningKeyFilter::redactSecrets(ByteView bytes)
{
    if (bytes.empty())
        return release();
    Filtered result;
    const auto at = [this](std::size_t offset) { return m_recent.begin() + std::ptrdiff_t(offset); };
    append(m_recent, bytes);
    std::size_t start = m_suspectOffset;
    std::size_t passEnd = m_passedBytes;
    while ((start = findKeyFrameStart(m_recent, start)) < m_recent.size()) {
        const Candidate candidate = Candidate::at(ByteView(m_recent).subspan(start), *Dialect::builtIn());
        if (candidate.isGood()) {
            const std::size_t end = std::max(start + candidate.frame.bytes.size(), m_passedBytes);
            start = std::max(start, m_passedBytes);
            m_recent.erase(at(start), at(end));
            ++result.removedFrames;
            continue;
        }
        if (candidate.verdict == Candidate::Verdict::Incomplete) {
            if (const Cover cover = coverOf(m_recent, start); !cover.isProven) {
                passEnd = std::max(passEnd, cover.end);
                break;
            }
        }
        ++start;
    }
    passEnd = std::max(passEnd, start);
    result.bytes.assign(at(m_passedBytes), at(passEnd));

    const std::size_t forgotten = start - std::min(start, largestFrame);
    m_recent.erase(at(0), at(forgotten));
    m_suspectOffset = start - forgotten;
    m_passedBytes = passEnd - forgotten;
    return result;
}

SigningKeyFilter::Filtered SigningKeyFilter::release()
{
    const SigningKeyFilter last = std::exchange(*this, {});
    if (last.m_recent.size() - last.m_suspectOffset > bytesBeforeKey)
        return {{}, 1};
    return {toBytes(ByteView(last.m_recent).subspan(last.m_passedBytes))};
}

} // namespace binnacle::mavlink
