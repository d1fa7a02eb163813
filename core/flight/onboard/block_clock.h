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

    /// These return where a record belongs. That is before `now()` for one that was written late.
    [[nodiscard]] Duration placeUntimed(Framing::Clock clock)
    {
        if (clock == Framing::Clock::Pace) {
            m_now += 100ms;
            m_isSet = true;
        }
        return m_now;
    }

    [[nodiscard]] std::optional<Duration> placeOrdinary(std::uint64_t timeUs)
    {
        const Duration time(std::int64_t(timeUs + std::uint64_t(m_shift.count())));
        if (!m_isSet || time > m_now + longestStep || time < m_now - longestDelay)
            return std::nullopt;
        m_now = std::max(m_now, time);
        return time;
    }

    [[nodiscard]] Duration placeUnusual(std::uint64_t timeUs, const NextTime &nextTime);

    [[nodiscard]] Duration now() const { return m_now; }
    [[nodiscard]] bool isSet() const { return m_isSet; }
    [[nodiscard]] BlockStart startAt(std::uint64_t offset, bool isAfterJunk) const;

private:
    static constexpr Duration longestStep = 1s;
    static constexpr Duration longestDelay = 5s;

    [[nodiscard]] Duration shifted(std::uint64_t timeUs) const;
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
