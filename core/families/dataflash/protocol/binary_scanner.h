#pragma once

#include "core/flight/onboard/block_walker.h"

namespace binnacle::dataflash {

constexpr std::uint8_t definitionId = 128;
constexpr std::size_t headerBytes = 3;

/// Finds the records of a binary log: the bytes A3 95, an id, and as many more as the id's FMT record says.
class BinaryScanner {
public:
    static constexpr bool isText = false;
    static constexpr std::size_t lookAheadBytes = 8 << 10;
    static constexpr std::size_t dataHeaderBytes = headerBytes;

    /// A log begins with FMT records. If its very first bytes are damaged, three of them in a row tell as much.
    [[nodiscard]] static bool isBinaryLog(ByteView head)
    {
        constexpr std::size_t step = 89;
        const auto isDefinition = [head](std::size_t place) {
            return asText(head).substr(place).starts_with("\xA3\x95\x80");
        };
        bool isFound = isDefinition(0);
        for (std::size_t place = 0; !isFound && place + 2 * step < head.size(); ++place)
            isFound = isDefinition(place) && isDefinition(place + step) && isDefinition(place + 2 * step);
        return isFound;
    }

    [[nodiscard]] static onboard::OrdinaryFrame ordinaryFrameAt(ByteView rest, std::span<const onboard::Framing> table)
    {
        // The longest record fits, with the start of the next.
        if (rest.size() < 258 || !startsRecord(rest))
            return {};
        const onboard::Framing &framing = table[rest[2]];
        const bool isOrdinary =
            framing.clock == onboard::Framing::Clock::Microseconds && startsRecord(rest.subspan(framing.minSize));
        return {isOrdinary ? &framing : nullptr, framing.minSize};
    }

    [[nodiscard]] static onboard::Frame frameAt(ByteView rest, const onboard::FramingTable &table, bool isAfterJunk)
    {
        using onboard::Frame;
        const std::size_t size = sizeAt(rest, table);
        if (size == 0)
            return {};
        if (size > rest.size())
            return isAfterJunk ? Frame() : Frame{.kind = Frame::Kind::Cut, .size = std::uint32_t(rest.size())};
        if (!isFollowed(rest, size) && (isAfterJunk || hidesRecord(rest, size, table)))
            return {};
        const onboard::Framing &framing = table[rest[2]];
        Frame frame{Frame::Kind::Record, rest[2] == definitionId, std::uint32_t(size), headerBytes, framing};
        if (framing.clock == onboard::Framing::Clock::Microseconds)
            frame.timeUs = readLittleEndian<std::uint64_t>(rest, headerBytes + framing.timePlace);
        else if (framing.clock == onboard::Framing::Clock::Milliseconds)
            frame.timeUs = readLittleEndian<std::uint32_t>(rest, headerBytes + framing.timePlace) * std::uint64_t(1000);
        return frame;
    }

    /// A binary log needs neither of these conversions, and has its own ids.
    static void convert(LogBlock & /*block*/, const onboard::Contents & /*contents*/) {}
    static ByteView convert(ByteView payload, const onboard::Topic & /*topic*/, Bytes & /*room*/) { return payload; }
    static std::optional<std::uint16_t> idFor(const std::string & /*name*/, int id) { return std::uint16_t(id); }

private:
    static bool startsRecord(ByteView rest) { return readLittleEndian<std::uint16_t>(rest) == 0x95A3; }

    static std::size_t sizeAt(ByteView rest, const onboard::FramingTable &table)
    {
        return rest.size() >= headerBytes && startsRecord(rest) ? table[rest[2]].minSize : 0;
    }

    static bool isFollowed(ByteView rest, std::size_t size)
    {
        return size + 2 > rest.size() || startsRecord(rest.subspan(size));
    }

    /// Where bytes were lost, the next record begins inside what this one claims.
    static bool hidesRecord(ByteView rest, std::size_t size, const onboard::FramingTable &table)
    {
        for (std::size_t place = 1; place < size; ++place) {
            if (const std::size_t inner = sizeAt(rest.subspan(place), table);
                inner > 0 && isFollowed(rest.subspan(place), inner))
                return true;
        }
        return false;
    }
};

} // namespace binnacle::dataflash
