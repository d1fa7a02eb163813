#include "core/world/paced_line.h"

#include <algorithm>

namespace binnacle::world {

namespace {
constexpr std::size_t queueLimitBytes = 4 << 20;
// A write of one byte takes some eighty to keep.
constexpr std::size_t burstLimit = 1 << 16;
constexpr Duration deliveryInterval = 4ms;

std::size_t bytesWithin(Duration span, int baud)
{
    return std::size_t(std::clamp<Duration>(span, 0s, 24h).count() * baud / 10'000'000);
}
} // namespace

PacedLine::PacedLine(int baud)
    : m_baud(baud)
{
}

void PacedLine::write(Timestamp time, ByteView bytes)
{
    if (bytes.empty() || m_queuedBytes + bytes.size() > queueLimitBytes || m_bursts.size() == burstLimit)
        return;
    if (!m_bursts.empty())
        time = std::max(time, m_bursts.back().arrivalOf(m_bursts.back().bytes.size()));
    m_bursts.push_back({time, m_baud, toBytes(bytes)});
    m_queuedBytes += bytes.size();
}

Bytes PacedLine::read(Timestamp now)
{
    Bytes arrived;
    while (!m_bursts.empty()) {
        Burst &burst = m_bursts.front();
        const std::size_t count =
            std::clamp(bytesWithin(now - burst.start, burst.baud), burst.delivered, burst.bytes.size());
        append(arrived, ByteView(burst.bytes).subspan(burst.delivered, count - burst.delivered));
        burst.delivered = count;
        if (count < burst.bytes.size())
            break;
        m_bursts.pop_front();
    }
    m_queuedBytes -= arrived.size();
    return arrived;
}

void PacedLine::clear()
{
    m_bursts.clear();
    m_queuedBytes = 0;
}

Deadline PacedLine::nextDeadline() const
{
    if (m_bursts.empty())
        return std::nullopt;
    const Burst &burst = m_bursts.front();
    const std::size_t step = std::max<std::size_t>(bytesWithin(deliveryInterval, burst.baud), 1);
    return burst.arrivalOf(std::min(burst.delivered + step, burst.bytes.size()));
}

} // namespace binnacle::world
