#include "core/families/mavlink/tracker/late_frame_filter.h"

#include <algorithm>

namespace binnacle::mavlink {

namespace {
/// A link that has been silent for this long has stopped.
constexpr Duration linkTimeout = 3s;
} // namespace

void LateFrameFilter::keepOnly(Run run)
{
    m_leading = run;
    m_second.reset();
    m_isMerged = m_isLastFromSecond = false;
}

void LateFrameFilter::follow(std::uint8_t sequence, Timestamp time, Duration silence)
{
    constexpr int mostSkipped = 16;
    if (m_second && time - m_second->time > linkTimeout)
        keepOnly(m_leading);
    const auto skippedAfter = [sequence](const Run &run) { return int(std::uint8_t(sequence - run.sequence - 1)); };
    const int afterLeading = skippedAfter(m_leading);
    const int afterSecond = m_second ? skippedAfter(*m_second) : 256;
    const bool hasLeadingStopped = time - m_leading.time > linkTimeout;
    m_isLastFromSecond = afterLeading > std::min(afterSecond, mostSkipped) || (m_isMerged && hasLeadingStopped);
    if (!m_isLastFromSecond) {
        m_leading = {sequence, time};
        m_isMerged = m_isMerged || (m_second && afterLeading == 0 && afterSecond != 0);
    } else if (!m_isMerged && (silence > longestPause || hasLeadingStopped)) {
        keepOnly({sequence, time});
    } else {
        m_second = {sequence, time};
    }
}

bool LateFrameFilter::isLate(FrameView frame, Timestamp time)
{
    constexpr Duration longestLag = 1min;
    constexpr std::size_t frameLimit = 256;
    while (!m_frames.empty() && (time - m_frames.front().time > longestLag || m_frames.size() == frameLimit))
        m_frames.pop_front();
    const SeenFrame seen{time, frame.messageId(), readLittleEndian<std::uint16_t>(frame.bytes, frame.crcOffset()),
                         frame.sequence()};
    if (m_isLastFromSecond) {
        // Each link may have its own numbers, and the leading one may have lost the original. So a message that it
        // brings regularly is taken from it alone.
        const bool isRegular = m_isMerged && (seen.messageId == ids::heartbeat || seen.messageId == ids::sysStatus);
        const auto makesItOld = [&](const SeenFrame &earlier) {
            return earlier.messageId == seen.messageId
                && ((earlier.crc == seen.crc && earlier.sequence == seen.sequence)
                    || (isRegular && earlier.isFromLeading && time - earlier.time <= linkTimeout));
        };
        if (std::ranges::any_of(m_frames, makesItOld))
            return true;
        if (time - m_leading.time > linkTimeout)
            keepOnly(*m_second);
    }
    m_frames.push_back(seen);
    m_frames.back().isFromLeading = !m_isLastFromSecond;
    return false;
}

} // namespace binnacle::mavlink
