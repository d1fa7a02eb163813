#include "core/families/helm/protocol/frame_reader.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace binnacle::helm {

namespace {
constexpr std::size_t frameHeaderSize = 3;
constexpr Duration unfinishedFrameLimit = 100ms;
} // namespace

std::vector<Bytes> FrameReader::read(Timestamp time, ByteView bytes)
{
    std::vector<Bytes> frames;
    for (const std::uint8_t byte : bytes) {
        m_lastByteAt = time;
        take(byte);
        extract(frames);
    }
    return frames;
}

void FrameReader::take(std::uint8_t byte)
{
    const bool isEscaped = m_mode == ApiMode::Escaped;
    if (isEscaped && byte == frameStart && !m_pending.empty())
        reject();
    if (m_pending.empty() && byte != frameStart)
        ++m_skippedBytes;
    else if (std::exchange(m_isAfterEscape, false))
        m_pending.push_back(byte ^ escapeFlip);
    else if (isEscaped && byte == frameEscape)
        m_isAfterEscape = true;
    else
        m_pending.push_back(byte);
}

void FrameReader::extract(std::vector<Bytes> &frames)
{
    while (m_pending.size() >= frameHeaderSize) {
        const std::size_t length = readBigEndian<std::uint16_t>(m_pending, 1);
        if (length == 0 || length > longestFrameData) {
            reject();
            continue;
        }
        if (m_pending.size() <= frameHeaderSize + length)
            return;
        const auto data = m_pending.begin() + frameHeaderSize;
        const auto checksum = data + std::ptrdiff_t(length);
        if (std::uint8_t(std::accumulate(data, checksum + 1, 0)) != 0xFF) {
            reject();
            continue;
        }
        frames.emplace_back(data, checksum);
        const auto next = std::find(checksum + 1, m_pending.end(), frameStart);
        m_skippedBytes += next - checksum - 1;
        m_pending.erase(m_pending.begin(), next);
    }
}

// Without escaping, the real start byte may be among those already taken.
void FrameReader::reject()
{
    const auto next =
        m_mode == ApiMode::Plain ? std::find(m_pending.begin() + 1, m_pending.end(), frameStart) : m_pending.end();
    m_skippedBytes += next - m_pending.begin();
    m_pending.erase(m_pending.begin(), next);
    m_isAfterEscape = false;
}

std::optional<Timestamp> FrameReader::deadline() const
{
    return m_pending.empty() ? std::nullopt : std::optional<Timestamp>(m_lastByteAt + unfinishedFrameLimit);
}

std::vector<Bytes> FrameReader::expire()
{
    std::vector<Bytes> frames;
    while (!m_pending.empty()) {
        reject();
        extract(frames);
    }
    return frames;
}

} // namespace binnacle::helm
