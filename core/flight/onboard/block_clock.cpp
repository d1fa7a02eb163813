#include "core/flight/onboard/block_clock.h"

#include "core/base/text.h"

namespace binnacle::onboard {

namespace {

constexpr int witnessCount = 32;

} // namespace

BlockClock::BlockClock(const BlockStart &start, Timestamp bootTime, std::vector<Remark> &remarks)
    : m_now(start.clock.value_or(0s))
    , m_shift(start.shift)
    , m_isSet(start.clock)
    , m_bootTime(bootTime)
    , m_remarks(remarks)
{
}

Duration BlockClock::placeUnusual(std::uint64_t timeUs, const NextTime &nextTime)
{
    const Duration time = shifted(timeUs);
    const Duration step = time - m_now;
    if (m_isSet && step < 0s && !isTrueStepBack(time, nextTime))
        return time;
    if (timeUs >= latestTimeUs || (m_isSet ? step > 0s && !isTrueLeap(time, nextTime) : !isTrueStart(time, nextTime))) {
        if (!std::exchange(m_hasMetJunkTime, true))
            remark(junkTimeRemark(m_bootTime + m_now));
        return m_now;
    }
    if (m_isSet && (step < 0s || step > longestSilence)) {
        m_shift -= step;
        remark(clockSetRemark(m_bootTime + m_now, step));
        return m_now;
    }
    m_isSet = true;
    return m_now = time;
}

bool BlockClock::isTrueStart(Duration time, const NextTime &nextTime) const
{
    std::vector<Duration> times;
    for (std::uint64_t next = nextTime(); next != 0 && times.size() < witnessCount; next = nextTime())
        times.push_back(shifted(next));
    if (times.size() < 3)
        return true;
    std::ranges::sort(times);
    const Duration median = times[times.size() / 2];
    // The records that follow may be far apart themselves, and then so may the first.
    return time <= median + longestDelay
        && median - time <= 1min + 4 * (times[times.size() * 3 / 4] - times[times.size() / 4]);
}

bool BlockClock::isTrueLeap(Duration time, const NextTime &nextTime) const
{
    const Duration halfway = m_now + (time - m_now) / 2;
    int count = 0;
    int doubterCount = 0;
    for (std::uint64_t next = nextTime(); next != 0 && count < witnessCount && doubterCount <= witnessCount / 4;
         next = nextTime()) {
        ++count;
        doubterCount += shifted(next) < halfway ? 1 : 0;
    }
    // The last record has no witness. A disarmed vehicle may log one thing every half minute.
    return count == 0 ? time - m_now <= 2min : doubterCount * 4 <= count;
}

// PX4 begins each topic with its last sample, however old, so only a long run of early times is a clock that was set.
bool BlockClock::isTrueStepBack(Duration time, const NextTime &nextTime) const
{
    int count = 0;
    for (std::uint64_t next = nextTime(); next != 0 && count < 4 * witnessCount; next = nextTime(), ++count) {
        if (shifted(next) < time - longestDelay || shifted(next) >= m_now - longestStep)
            return false;
    }
    return count >= 8;
}

void BlockClock::remark(const Remark &added)
{
    if (std::ssize(m_remarks) < LogSurvey::noteLimit)
        m_remarks.push_back(added);
}

BlockStart BlockClock::startAt(std::uint64_t offset, bool isAfterJunk) const
{
    return {offset, m_isSet ? std::optional(m_now) : std::nullopt, m_shift, isAfterJunk};
}

Remark damageRemark(Timestamp time, std::uint64_t sizeBytes)
{
    return {Remark::Kind::Damage, time,
            Text::tr("%1 bytes from here on are damaged, and were skipped", nullptr, pluralCount(sizeBytes))
                .arg(sizeBytes)};
}

} // namespace binnacle::onboard
