#pragma once

#include "core/base/time.h"

#include <QList>
#include <deque>
#include <limits>
#include <vector>

namespace binnacle {

struct Sample {
    bool operator==(const Sample &) const = default;

    Timestamp time;
    /// The value is NaN where there is no valid one.
    double value = 0;
};

/// Holds samples in time order under a min/max pyramid, so that drawing costs the same for any number of them.
class Series {
public:
    static constexpr std::size_t defaultCapacity = 16'000'000;

    explicit Series(std::size_t capacity = defaultCapacity);
    /// Gives the same as appending each sample, without copying them.
    explicit Series(QList<Sample> samples);

    /// A time before the last is taken as the last. When the series is full, its older half is dropped.
    void append(Sample sample);

    /// Marks the series as lacking its history, until `finishLoading()`.
    void beginLoading() { m_isLoading = true; }
    /// Puts `history` before any later samples that have been appended meanwhile.
    void finishLoading(Series history);
    /// While this holds, a sample that is absent may only not have loaded yet.
    [[nodiscard]] bool isLoading() const { return m_isLoading; }
    /// The revision changes whenever samples are replaced or dropped. Appending leaves it as it is.
    [[nodiscard]] std::uint64_t revision() const { return m_revision; }
    [[nodiscard]] std::size_t sizeBytes() const;

    [[nodiscard]] std::size_t size() const { return m_samples.size(); }
    [[nodiscard]] bool isEmpty() const { return m_samples.empty(); }
    [[nodiscard]] const Sample &operator[](std::size_t index) const { return m_samples.constData()[index]; }

    /// Returns how many samples are at or before `time`.
    [[nodiscard]] std::size_t countUpTo(Timestamp time) const;
    /// Returns the latest value at or before `time`.
    [[nodiscard]] std::optional<double> valueAt(Timestamp time) const;

    struct Extent {
        void include(const Extent &other);
        [[nodiscard]] bool isEmpty() const { return lowest > highest; }

        double lowest = std::numeric_limits<double>::infinity();
        double highest = -std::numeric_limits<double>::infinity();
    };
    /// Returns the extent of the finite values among samples `first` up to, but not including, `end`.
    [[nodiscard]] Extent extent(std::size_t first, std::size_t end) const;

    /// Returns at most two samples for each of `columns` equal slices of time, keeping every spike, plus the sample on
    /// either side of the range or of a pause. A slice that holds only invalid values gives one NaN.
    [[nodiscard]] std::vector<Sample> decimate(Timestamp from, Timestamp to, int columns) const;

private:
    [[nodiscard]] Extent node(std::size_t level, std::size_t index) const;
    [[nodiscard]] std::size_t countUpTo(Timestamp time, std::size_t atLeast, std::size_t guessedStep) const;
    void extendPyramid(std::size_t count);
    void dropOlderHalf();

    std::size_t m_capacity;
    std::uint64_t m_revision = 0;
    bool m_isLoading = false;
    /// A QList grows in place, where a vector would copy itself to fresh memory.
    QList<Sample> m_samples;
    std::vector<std::vector<Extent>> m_levels;
};

} // namespace binnacle
