#pragma once

#include "core/families/mavlink/protocol/frame.h"

#include <QList>

namespace binnacle::mavlink {

/// Finds the frames that a second, slower link repeats where a router merges two. Taken at their word, they would turn
/// every change of state back and forth for as long as that link lags.
///
/// Each link's frames are numbered in a row, so two links show as two interleaved runs of sequence numbers. The run
/// that was there first leads, for as long as it lasts.
class LateFrameFilter {
public:
    /// After a longer silence, a new run of numbers is the same link again.
    static constexpr Duration longestPause = 1500ms;

    /// Call this for every frame of the source. `silence` is the time since the one before.
    void add(std::uint8_t sequence, Timestamp time, Duration silence)
    {
        if (m_second || sequence != std::uint8_t(m_leading.sequence + 1)) [[unlikely]]
            follow(sequence, time, silence);
        else
            m_leading = {sequence, time};
    }

    /// Returns whether the frame that was added last is old news. The filter remembers it if it is not.
    bool isLate(FrameView frame, Timestamp time);
    /// Returns whether two links are being heard, and the frame that was added last came by the second.
    [[nodiscard]] bool isFromSecondLink() const { return m_isMerged && m_isLastFromSecond; }
    /// A source that has restarted may send the same frames again, and mean them.
    void forgetFrames() { m_frames.clear(); }

    bool operator==(const LateFrameFilter &) const = default;

private:
    struct Run {
        bool operator==(const Run &) const = default;

        std::uint8_t sequence = 0;
        Timestamp time;
    };

    struct SeenFrame {
        bool operator==(const SeenFrame &) const = default;

        Timestamp time;
        std::uint32_t messageId = 0;
        std::uint16_t crc = 0;
        std::uint8_t sequence = 0;
        bool isFromLeading = false;
    };

    void follow(std::uint8_t sequence, Timestamp time, Duration silence);
    void keepOnly(Run run);

    Run m_leading;
    std::optional<Run> m_second;
    /// The leading run has gone on since the second began, so the second is no mere jump in the numbers.
    bool m_isMerged = false;
    bool m_isLastFromSecond = false;
    QList<SeenFrame> m_frames;
};

} // namespace binnacle::mavlink
