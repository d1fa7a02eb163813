#pragma once

#include "core/flight/onboard/block_clock.h"

namespace binnacle::onboard {

/// Represents what a format's scanner finds at one place.
struct Frame {
    enum class Kind : std::uint8_t {
        Junk,
        /// A record cannot be read, but it is known where the next begins.
        Unreadable,
        Record,
        /// A record runs past the end of the file.
        Cut,
        /// This is neither a record nor damage, such as an empty line.
        Filler
    };

    Kind kind = Kind::Junk;
    /// Ids may be bound anew after it.
    bool isDefinition = false;
    std::uint32_t size = 1;
    /// The payload begins this far in.
    std::uint32_t headerSize = 0;
    Framing framing;
    /// This is 0 for a record without a time of its own.
    std::uint64_t timeUs = 0;
};

/// Represents a record that is beyond doubt, and has a time in microseconds. Nearly all are such.
struct OrdinaryFrame {
    /// This is null where there is no such record.
    const Framing *framing = nullptr;
    std::size_t size = 0;
};

/// The framings are in the order of their ids.
using FramingTable = std::vector<Framing>;

/// Represents a record as a walk hands it over.
struct Found {
    const Framing &framing;
    ByteView payload;
    /// This is the time as written, or 0.
    std::uint64_t timeUs;
    /// This is the record's own time, mended if need be. It is before `clock` for one that was written late.
    Duration time;
    Duration clock;
    std::uint64_t endOffset;
};

/// Steps through one block of a log. Opening and reading both walk this way, so they find the same records.
/// `Scanner` has `lookAheadBytes` and `frameAt()`. A binary one also has `ordinaryFrameAt()`, which is quicker, and
/// `dataHeaderBytes`.
template <typename Scanner>
class BlockWalker {
public:
    static constexpr std::size_t blockBytes = 256 << 10;

    /// Reads the block into `block`, which also gets the damage that `walk()` finds.
    BlockWalker(const Scanner &scanner, const Contents &contents, const LogFile &file, const BlockStart &start,
                LogBlock &block)
        : m_scanner(scanner)
        , m_contents(contents)
        , m_block(block)
        , m_offset(start.offset)
        , m_clock(start, contents.bootTime, block.remarks)
        , m_isAfterJunk(start.isAfterJunk)
    {
        const std::uint64_t sectionBytes = *std::ranges::upper_bound(contents.sectionEnds, m_offset) - m_offset;
        const std::size_t wantedBytes = std::min<std::uint64_t>(sectionBytes, blockBytes + Scanner::lookAheadBytes);
        file.read(m_offset, wantedBytes, block.storage);
        m_isLast = block.storage.size() < wantedBytes || wantedBytes == sectionBytes;
        m_nextOffset = m_offset + sectionBytes;
        bindUpTo(m_offset);
    }

    /// Calls `take(const Found &)` for each record.
    template <typename Take>
    BlockStart walk(const Take &take)
    {
        const ByteView bytes = m_block.storage;
        const std::size_t limit = m_isLast ? bytes.size() : blockBytes;
        std::size_t used = 0;
        while ((used = walkOrdinary(used, limit, take)) < limit) {
            const Frame frame = m_scanner.frameAt(bytes.subspan(used), m_table, m_isAfterJunk);
            const std::size_t start = std::exchange(used, used + frame.size);
            if (frame.kind != Frame::Kind::Record) {
                skip(frame);
                continue;
            }
            m_isAfterJunk = false;
            m_junkAtEnd = 0;
            const Duration time = timeOf(frame, used);
            take(Found{frame.framing, bytes.subspan(start + frame.headerSize, frame.size - frame.headerSize),
                       frame.timeUs, time, m_clock.now(), m_offset + used});
            if (frame.isDefinition)
                bindUpTo(m_offset + used);
        }
        reportJunk();
        return m_clock.startAt(m_isLast ? m_nextOffset : m_offset + used, m_isAfterJunk && !m_isLast);
    }

    [[nodiscard]] bool hasClock() const { return m_clock.isSet(); }

private:
    // This does for ordinary records all that `walk()` would, with its state in registers.
    template <typename Take>
    std::size_t walkOrdinary(std::size_t used, std::size_t limit, const Take &take)
    {
        if constexpr (requires { Scanner::dataHeaderBytes; }) {
            const ByteView bytes = m_block.storage;
            const std::span<const Framing> table = m_table;
            const Duration shift = m_clock.shift();
            Duration now = m_clock.now();
            for (limit = m_isAfterJunk || !m_clock.isSet() ? 0 : limit; used < limit;) {
                const auto [framing, size] = Scanner::ordinaryFrameAt(bytes.subspan(used), table);
                if (!framing)
                    break;
                const ByteView payload =
                    bytes.subspan(used + Scanner::dataHeaderBytes, size - Scanner::dataHeaderBytes);
                const auto timeUs = readLittleEndian<std::uint64_t>(payload, framing->timePlace);
                const Duration time = BlockClock::shifted(timeUs, shift);
                if (timeUs == 0 || !BlockClock::isOrdinaryStep(time - now))
                    break;
                now = std::max(now, time);
                used += size;
                take(Found{*framing, payload, timeUs, time, now, m_offset + used});
            }
            m_clock.advanceTo(now);
        }
        return used;
    }

    void bindUpTo(std::uint64_t offset)
    {
        for (; m_bindingCount < m_contents.bindings.size() && m_contents.bindings[m_bindingCount].offset <= offset;
             ++m_bindingCount) {
            const Binding &binding = m_contents.bindings[m_bindingCount];
            m_table.resize(std::max<std::size_t>(m_table.size(), binding.id + 1));
            m_table[binding.id] = binding.framing;
        }
    }

    Duration timeOf(const Frame &frame, std::size_t next)
    {
        if (frame.timeUs == 0)
            return m_clock.placeUntimed(frame.framing.clock);
        if (const Duration time = BlockClock::shifted(frame.timeUs, m_clock.shift());
            m_clock.isSet() && BlockClock::isOrdinaryStep(time - m_clock.now())) {
            m_clock.advanceTo(time);
            return time;
        }
        const ByteView bytes = m_block.storage;
        return m_clock.placeUnusual(frame.timeUs, [&]() -> std::uint64_t {
            // The limit keeps a long run of records without times from being searched again and again.
            for (int count = 0; count < 100 && next < bytes.size(); ++count) {
                const Frame later = m_scanner.frameAt(bytes.subspan(next), m_table, false);
                next = later.kind == Frame::Kind::Junk ? bytes.size() : next + later.size;
                if (later.timeUs != 0)
                    return later.timeUs;
            }
            return 0;
        });
    }

    void skip(const Frame &frame)
    {
        if (frame.kind == Frame::Kind::Filler)
            return;
        m_block.skippedBytes += frame.size;
        m_junkAtEnd += frame.size;
        m_isAfterJunk = frame.kind != Frame::Kind::Unreadable;
        if (frame.kind == Frame::Kind::Cut && m_junkAtEnd == frame.size)
            m_block.undamagedBytes += std::exchange(m_junkAtEnd, 0);
        else if (!m_firstJunkTime)
            m_firstJunkTime = m_clock.now();
    }

    void reportJunk()
    {
        // Flash chips pad their last page.
        constexpr std::size_t fillerLimitBytes = 528;
        if (m_isLast && m_junkAtEnd <= fillerLimitBytes)
            m_block.undamagedBytes += m_junkAtEnd;
        if (m_block.unreadableBytes() > 0)
            m_block.remarks.push_back(damageRemark(m_contents.toTimeline(*m_firstJunkTime), m_block.unreadableBytes()));
    }

    const Scanner &m_scanner;
    const Contents &m_contents;
    LogBlock &m_block;
    std::uint64_t m_offset;
    std::uint64_t m_nextOffset = 0;
    BlockClock m_clock;
    FramingTable m_table = FramingTable(256);
    std::size_t m_bindingCount = 0;
    bool m_isLast = false;
    bool m_isAfterJunk;
    std::size_t m_junkAtEnd = 0;
    std::optional<Duration> m_firstJunkTime;
};

} // namespace binnacle::onboard
