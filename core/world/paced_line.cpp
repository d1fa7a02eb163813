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

Bytes misread(ByteView bytes, int senderBaud, int receiverBaud)
{
    // A byte is a low start bit, eight data bits from the lowest on, and a high stop bit. An idle line is high.
    const auto isHigh = [bytes](double position) {
        const auto bit = std::size_t(position);
        return bit / 10 >= bytes.size() || (((0x200U | unsigned(bytes[bit / 10]) << 1U) >> (bit % 10)) & 1U) != 0;
    };
    const double bitLength = double(senderBaud) / receiverBaud;
    Bytes received;
    for (std::size_t bit = 0; bit < 10 * bytes.size(); ++bit) {
        const auto start = double(bit);
        const bool isFallingEdge = !isHigh(start) && (bit == 0 || isHigh(start - 1));
        if (!isFallingEdge || isHigh(start + bitLength / 2))
            continue;
        unsigned value = 0;
        for (unsigned place = 0; place < 8; ++place)
            value |= unsigned(isHigh(start + (place + 1.5) * bitLength)) << place;
        received.push_back(std::uint8_t(value));
        bit = std::size_t(start + 9.5 * bitLength);
    }
    return received;
}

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

std::optional<Timestamp> PacedLine::nextDeadline() const
{
    if (m_bursts.empty())
        return std::nullopt;
    const Burst &burst = m_bursts.front();
    const std::size_t step = std::max<std::size_t>(bytesWithin(deliveryInterval, burst.baud), 1);
    return burst.arrivalOf(std::min(burst.delivered + step, burst.bytes.size()));
}

} // namespace binnacle::world
