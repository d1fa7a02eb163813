#pragma once

#include "core/flight/onboard/contents.h"

namespace binnacle::onboard {

/// Turns the times that an onboard log's records carry into a clock that never steps back. Neither format has a
/// checksum, so an unusual time is believed only if the records after it agree.
class BlockClock {
public:
    /// It returns the next record's time, or 0 when there is none to be had.
    using NextTime = std::function<std::uint64_t()>;

    BlockClock(const BlockStart &start, Timestamp bootTime, std::vector<Remark> &remarks);

    static constexpr Duration shifted(std::uint64_t timeUs, Duration shift)
    {
        return Duration(std::min(timeUs, latestTimeUs)) + shift;
    }
    /// A record that is so close to the clock is believed at once.
    static constexpr bool isOrdinaryStep(Duration step) { return step <= longestStep && step >= -longestDelay; }
    void advanceTo(Duration time) { m_now = std::max(m_now, time); }

    /// These return where a record belongs. That is before `now()` for one that was written late.
    [[nodiscard]] Duration placeUntimed(Framing::Clock clock)
    {
        if (clock == Framing::Clock::Pace) {
            m_now += 100ms;
            m_isSet = true;
        }
        return m_now;
    }

    [[nodiscard]] Duration placeUnusual(std::uint64_t timeUs, const NextTime &nextTime);

    [[nodiscard]] Duration now() const { return m_now; }
    [[nodiscard]] Duration shift() const { return m_shift; }
    [[nodiscard]] bool isSet() const { return m_isSet; }
    [[nodiscard]] BlockStart startAt(std::uint64_t offset, bool isAfterJunk) const;

private:
    /// No clock runs past the year 2100, whether it counts from boot or from 1970.
    static constexpr std::uint64_t latestTimeUs = 4'102'444'800'000'000;
    static constexpr Duration longestStep = 1s;
    static constexpr Duration longestDelay = 5s;

    [[nodiscard]] Duration shifted(std::uint64_t timeUs) const { return shifted(timeUs, m_shift); }
    [[nodiscard]] bool isTrueStart(Duration time, const NextTime &nextTime) const;
    [[nodiscard]] bool isTrueLeap(Duration time, const NextTime &nextTime) const;
    [[nodiscard]] bool isTrueStepBack(Duration time, const NextTime &nextTime) const;
    void remark(const Remark &added);

    Duration m_now;
    Duration m_shift;
    bool m_isSet;
    bool m_hasMetJunkTime = false;
    Timestamp m_bootTime;
    std::vector<Remark> &m_remarks;
};

Remark damageRemark(Timestamp time, std::uint64_t sizeBytes);

} // namespace binnacle::onboard
