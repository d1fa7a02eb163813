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
    void add(Timestamp time, PacketKind direction, ByteView frameData)
    {
        m_newest.places.push_back(
            {time, std::uint32_t(m_newest.data.size()), std::uint16_t(frameData.size()), direction});
        append(m_newest.data, frameData);
        if (m_newest.places.size() < blockSize)
            return;
        m_newest.data.shrink_to_fit();
        m_blocks.emplace_back(std::exchange(m_newest, {}));
        if (m_blocks.size() > blockLimit) {
            m_blocks.erase(m_blocks.begin());
            m_first += blockSize;
        }
    }

    /// This is also the number of frames dropped.
    [[nodiscard]] std::size_t first() const { return m_first; }
    [[nodiscard]] std::size_t end() const { return m_first + m_blocks.size() * blockSize + m_newest.places.size(); }

    [[nodiscard]] LoggedFrame operator[](std::size_t number) const
    {
        const std::size_t index = (number - m_first) / blockSize;
        const Block &block = index < m_blocks.size() ? *m_blocks[index] : m_newest;
        const Place &place = block.places[number % blockSize];
        return {place.time, place.direction, toBytes(ByteView(block.data).subspan(place.offset, place.sizeBytes))};
    }

    bool operator==(const FrameLog &) const = default;

private:
    static constexpr std::size_t blockSize = 32;
    static constexpr std::size_t blockLimit = 64;

    struct Place {
        bool operator==(const Place &) const = default;

        Timestamp time;
        std::uint32_t offset = 0;
        std::uint16_t sizeBytes = 0;
        PacketKind direction{};
    };

    /// The checkpoints of a recording keep most blocks alive, so the frames of a block share one allocation.
    struct Block {
        bool operator==(const Block &) const = default;

        std::vector<Place> places;
        Bytes data;
    };

    std::vector<Shared<Block>> m_blocks;
    Block m_newest;
    std::size_t m_first = 0;
};

} // namespace binnacle::helm
