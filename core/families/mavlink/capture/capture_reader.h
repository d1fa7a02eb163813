#pragma once

#include "core/families/mavlink/dialect/dialect.h"
#include "core/log/source/packet_log.h"

#include <QtEndian>

namespace binnacle::mavlink {

constexpr std::size_t stampBytes = 8;
constexpr Timestamp year2000(946'684'800s);
constexpr Timestamp year2100(4'102'444'800s);

struct CaptureFormat {
    [[nodiscard]] Timestamp timeAt(ByteView bytes, std::size_t offset) const
    {
        const auto raw = readLittleEndian<qint64>(bytes, offset);
        const qint64 ticks = isLittleEndian ? raw : qFromBigEndian(raw);
        if (tick == 1us) [[likely]]
            return fromUnixMicroseconds(ticks);
        // Junk must not overflow.
        return fromUnixMicroseconds(tick < 1us ? ticks / (1us / tick)
                                               : std::clamp<qint64>(ticks, 0, year2100.time_since_epoch() / tick)
                                            * (tick / 1us));
    }

    [[nodiscard]] bool isPlausible(Timestamp time) const { return time >= earliestStamp && time < year2100; }

    /// Returns the time written at `offset`, if it can be one.
    [[nodiscard]] std::optional<Timestamp> stampAt(ByteView bytes, std::size_t offset) const
    {
        if (!hasStamps || offset + stampBytes > bytes.size())
            return std::nullopt;
        const Timestamp time = timeAt(bytes, offset);
        return isPlausible(time) ? std::optional<Timestamp>(time) : std::nullopt;
    }

    [[nodiscard]] std::size_t prefixBytes() const { return hasStamps ? stampBytes : 0; }
    [[nodiscard]] LogFacts facts() const
    {
        return {.format = hasStamps ? QStringLiteral("tlog") : QStringLiteral("raw"),
                .hasClock = hasStamps,
                .hasFixedFields = true,
                .caveats = caveats};
    }

    bool hasStamps = true;
    Timestamp earliestStamp = year2000;
    /// The usual stamp is big-endian microseconds.
    bool isLittleEndian = false;
    std::chrono::nanoseconds tick = 1us;
    /// This is the median of the first few stamps. It tells whether the very first is junk.
    std::optional<Timestamp> earlyTime;
    QStringList caveats;
};

/// Reads a .tlog or a raw capture in blocks, as one packet for each frame.
struct CaptureReader {
    static constexpr std::size_t blockBytes = 128 << 10;

    /// Takes the records that start before the next multiple of `blockBytes`, so blocks end alike wherever reading
    /// began.
    /// With `topics`, the frames of other messages may be left out unchecked.
    bool read(const LogPosition &from, LogBlock &block, const TopicNames *topics = nullptr) const;

    std::shared_ptr<LogFile> file;
    CaptureFormat format;
    std::shared_ptr<const Dialect> dialect;
};

} // namespace binnacle::mavlink
