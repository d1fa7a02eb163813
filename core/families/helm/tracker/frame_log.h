#pragma once

#include "core/base/packet.h"
#include "core/base/shared.h"

#include <utility>

namespace binnacle::helm {

struct LoggedFrame {
    bool operator==(const LoggedFrame &) const = default;

    Timestamp time;
    PacketKind direction{};
    Bytes frameData;
};

/// Holds the last two thousand or so frames, in shared blocks so that a copy is cheap. Frames are numbered from the
/// first ever.
class FrameLog {
public:
    void add(LoggedFrame frame)
    {
        m_newest.push_back(std::move(frame));
        if (m_newest.size() < blockSize)
            return;
        m_blocks.emplace_back(std::exchange(m_newest, {}));
        if (m_blocks.size() > blockLimit) {
            m_blocks.erase(m_blocks.begin());
            m_first += blockSize;
        }
    }

    /// This is also the number of frames dropped.
    [[nodiscard]] std::size_t first() const { return m_first; }
    [[nodiscard]] std::size_t end() const { return m_first + m_blocks.size() * blockSize + m_newest.size(); }

    [[nodiscard]] const LoggedFrame &operator[](std::size_t number) const
    {
        const std::size_t block = (number - m_first) / blockSize;
        return (block < m_blocks.size() ? *m_blocks[block] : m_newest)[number % blockSize];
    }

    bool operator==(const FrameLog &) const = default;

private:
    static constexpr std::size_t blockSize = 32;
    static constexpr std::size_t blockLimit = 64;

    std::vector<Shared<std::vector<LoggedFrame>>> m_blocks;
    std::vector<LoggedFrame> m_newest;
    std::size_t m_first = 0;
};

} // namespace binnacle::helm
