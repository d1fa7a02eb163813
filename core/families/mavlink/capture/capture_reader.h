#pragma once

#include "core/families/mavlink/dialect/dialect.h"
#include "core/log/source/packet_log.h"

#include <QtEndian>

namespace binnacle::mavlink {

constexpr std::size_t stampBytes = 8;
constexpr Timestamp year2000(946'684'800s);
constexpr Timestamp year2100(4'102'444'800s);

struct CaptureFormat {
    [[nodiscard]] static Timestamp timeAt(ByteView bytes, std::size_t offset)
    {
        return fromUnixMicroseconds(qFromBigEndian(readLittleEndian<qint64>(bytes, offset)));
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
        return {hasStamps ? QStringLiteral("tlog") : QStringLiteral("raw"), hasStamps};
    }

    bool hasStamps = true;
    Timestamp earliestStamp = year2000;
};

/// Reads a .tlog or a raw capture in blocks, as one packet for each frame.
struct CaptureReader {
    static constexpr std::size_t blockBytes = 128 << 10;

    /// Takes the records that start before the next multiple of `blockBytes`, so blocks end alike wherever reading
    /// began.
    bool read(const LogPosition &from, LogBlock &block) const;

    std::shared_ptr<LogFile> file;
    CaptureFormat format;
    std::shared_ptr<const Dialect> dialect;
};

} // namespace binnacle::mavlink
