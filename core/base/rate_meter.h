#pragma once

#include "core/base/time.h"

#include <array>

namespace binnacle {

/// Measures how often something happens, by the data's own clock. It is small and fixed in size, so a tracker can hold
/// it.
class RateMeter {
public:
    /// `amount` is 1 for messages, or a size for bytes.
    void add(Timestamp time, double amount = 1)
    {
        if (m_latest.count == 0 || time - m_marks.front().time >= markSpacing) [[unlikely]]
            addMark({time, m_latest.total + amount, m_latest.count + 1});
        m_latest.time = time;
        m_latest.total += amount;
        ++m_latest.count;
    }

    [[nodiscard]] std::uint64_t count() const { return m_latest.count; }
    /// Returns the mean over the last few seconds, or over the last few arrivals of something slower. It falls to 0
    /// once arrivals stop, and is 0 for what happened only once.
    [[nodiscard]] double perSecond(Timestamp now) const;

    bool operator==(const RateMeter &) const = default;

private:
    struct Mark {
        Timestamp time;
        double total = 0;
        std::uint64_t count = 0;
        bool operator==(const Mark &) const = default;
    };

    static constexpr Duration markSpacing = 1s;

    void addMark(const Mark &mark);

    Mark m_latest;
    /// The newest mark comes first.
    std::array<Mark, 3> m_marks{};
};

} // namespace binnacle
