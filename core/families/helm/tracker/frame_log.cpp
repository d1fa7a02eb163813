#include "core/families/helm/tracker/frame_log.h"

#include <utility>

namespace binnacle::helm {

namespace {

constexpr std::size_t framesPerBlock = 128;
constexpr std::size_t fullBlockLimit = 16;

/// In a block, each frame's data follows one of these.
struct FrameHeader {
    /// Steps of time compress better than times do.
    Duration sinceLast;
    std::uint32_t sizeBytes;
    std::uint32_t direction;
};

} // namespace

void FrameLog::add(Timestamp time, PacketKind direction, ByteView frameData)
{
    const Duration sinceLast = time - std::exchange(m_lastTimeInBlock, time);
    appendLittleEndian(m_openBlock, FrameHeader{sinceLast, std::uint32_t(frameData.size()), std::uint32_t(direction)});
    append(m_openBlock, frameData);
    if (++m_end % framesPerBlock != 0)
        return;
    m_fullBlocks.emplace_back(qCompress(m_openBlock.data(), std::ssize(m_openBlock))).squeeze();
    m_openBlock.clear();
    m_lastTimeInBlock = {};
    if (m_fullBlocks.size() > fullBlockLimit) {
        m_fullBlocks.erase(m_fullBlocks.begin());
        m_first += framesPerBlock;
    }
}

std::vector<LoggedFrame> FrameLog::since(std::size_t number) const
{
    std::vector<LoggedFrame> frames;
    for (std::size_t index = (std::max(number, m_first) - m_first) / framesPerBlock; index <= m_fullBlocks.size();
         ++index) {
        std::size_t next = m_first + index * framesPerBlock;
        const QByteArray block =
            index < m_fullBlocks.size() ? qUncompress(m_fullBlocks[index]) : toByteArray(m_openBlock);
        Timestamp time;
        for (ByteView rest = viewOf(block); !rest.empty(); ++next) {
            const auto header = readLittleEndian<FrameHeader>(rest);
            time += header.sinceLast;
            if (next >= number)
                frames.push_back(
                    {time, PacketKind(header.direction), toBytes(rest.subspan(sizeof(header), header.sizeBytes))});
            rest = rest.subspan(sizeof(header) + header.sizeBytes);
        }
    }
    return frames;
}

} // namespace binnacle::helm
