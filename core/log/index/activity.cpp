#include "core/log/index/activity.h"

#include <algorithm>

namespace binnacle {

namespace {

constexpr float bytesPerKilobyte = 1000;

std::int64_t sliceNumberOf(Timestamp time)
{
    return time.time_since_epoch() / Activity::slice;
}

} // namespace

void Activity::append(Timestamp time, std::size_t sizeBytes)
{
    const float mostKilobytes = std::numeric_limits<qfloat16>::max();
    setSlice(sliceNumberOf(time), qfloat16(std::min(float(sizeBytes) / bytesPerKilobyte, mostKilobytes)));
}

void Activity::append(const Activity &later)
{
    for (const Block &block : later.m_blocks) {
        for (std::int64_t i = 0; i < slicesPerBlock; ++i) {
            if (float(block.kilobytes[i]) > 0)
                setSlice(block.firstSlice + i, block.kilobytes[i]);
        }
    }
}

void Activity::setSlice(std::int64_t number, qfloat16 kilobytes)
{
    if (m_blocks.empty() || number >= m_blocks.back().firstSlice + slicesPerBlock)
        m_blocks.push_back({number});
    Q_ASSERT(number >= m_blocks.back().firstSlice);
    m_blocks.back().kilobytes[number - m_blocks.back().firstSlice] = kilobytes;
}

double Activity::peakBytes(Timestamp from, Timestamp to) const
{
    const std::int64_t first = sliceNumberOf(from);
    const std::int64_t last = sliceNumberOf(to);
    float peak = 0;
    auto block = std::ranges::upper_bound(m_blocks, first - slicesPerBlock, {}, &Block::firstSlice);
    for (; block != m_blocks.end() && block->firstSlice <= last; ++block) {
        const std::int64_t end = std::min(last + 1 - block->firstSlice, slicesPerBlock);
        for (std::int64_t i = std::max<std::int64_t>(first - block->firstSlice, 0); i < end; ++i)
            peak = std::max<float>(peak, block->kilobytes[i]);
    }
    return double(peak * bytesPerKilobyte);
}

} // namespace binnacle
