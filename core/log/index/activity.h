#pragma once

#include "core/base/time.h"

#include <QFloat16>

#include <array>
#include <deque>

namespace binnacle {

/// Holds how much one device sent and received in each slice of time. It takes about two bytes a slice, because it
/// covers recordings of many hours.
class Activity {
public:
    static constexpr Duration slice = 500ms;

    /// Sets the size of the slice that holds `time`, which is no earlier than the last one.
    void append(Timestamp time, std::size_t sizeBytes);
    void append(const Activity &later);

    /// Returns the size of the busiest slice that the range touches, to three digits. It is 0 if they are all silent.
    [[nodiscard]] double peakBytes(Timestamp from, Timestamp to) const;

private:
    static constexpr std::int64_t slicesPerBlock = 28;

    /// A stretch of silence has no blocks.
    struct Block {
        std::int64_t firstSlice = 0;
        std::array<qfloat16, slicesPerBlock> kilobytes{};
    };

    void setSlice(std::int64_t number, qfloat16 kilobytes);

    std::deque<Block> m_blocks;
};

} // namespace binnacle
