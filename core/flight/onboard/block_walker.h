#pragma once

#include "core/flight/onboard/block_clock.h"

namespace binnacle::onboard {

/// Represents what a format's scanner finds at one place.
struct Frame {
    enum class Kind : std::uint8_t {
        Junk,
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

/// The framings are in the order of their ids.
using FramingTable = std::vector<Framing>;

/// Steps through one block of a log. Opening and reading both walk this way, so they always agree.
/// `Scanner` has `lookAheadBytes`, and `Frame frameAt(ByteView rest, const FramingTable &, bool isAfterJunk)`.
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

    /// Calls `take(frame, payload, time, offset)` for each record. `time` is the record's own, mended if need be.
    template <typename Take>
    BlockStart walk(const Take &take)
    {
        const ByteView bytes = m_block.storage;
        const std::size_t limit = m_isLast ? bytes.size() : blockBytes;
        std::size_t used = 0;
        while (used < limit) {
            const Frame frame = m_scanner.frameAt(bytes.subspan(used), m_table, m_isAfterJunk);
            if (frame.kind != Frame::Kind::Record) [[unlikely]] {
                skip(frame);
                used += frame.size;
                continue;
            }
            m_isAfterJunk = false;
            m_junkAtEnd = 0;
            const Duration time = timeOf(frame, used + frame.size);
            take(frame, bytes.subspan(used + frame.headerSize, frame.size - frame.headerSize), time, m_offset + used);
            used += frame.size;
            if (frame.isDefinition) [[unlikely]]
                bindUpTo(m_offset + used);
        }
        reportJunk();
        return m_clock.startAt(m_isLast ? m_nextOffset : m_offset + used, m_isAfterJunk && !m_isLast);
    }

    [[nodiscard]] const BlockClock &clock() const { return m_clock; }

private:
    void bindUpTo(std::uint64_t offset)
    {
        for (; m_bindingCount < m_contents.bindings.size() && m_contents.bindings[m_bindingCount].offset <= offset;
             ++m_bindingCount) {
            const Binding &binding = m_contents.bindings[m_bindingCount];
            m_table.resize(std::max<std::size_t>(m_table.size(), binding.id + 1));
            m_table[binding.id] = binding.framing;
        }
    }

    [[gnu::always_inline]] Duration timeOf(const Frame &frame, std::size_t end)
    {
        if (frame.timeUs == 0)
            return m_clock.placeUntimed(frame.framing.clock);
        if (const std::optional<Duration> time = m_clock.placeOrdinary(frame.timeUs)) [[likely]]
            return *time;
        return placeUnusual(frame.timeUs, end);
    }

    [[gnu::noinline]] Duration placeUnusual(std::uint64_t timeUs, std::size_t next)
    {
        const ByteView bytes = m_block.storage;
        return m_clock.placeUnusual(timeUs, [&]() -> std::uint64_t {
            // The limit keeps a long run of records without times from being searched again and again.
            for (int count = 0; count < 100 && next < bytes.size(); ++count) {
                const Frame frame = m_scanner.frameAt(bytes.subspan(next), m_table, false);
                next = frame.kind == Frame::Kind::Junk ? bytes.size() : next + frame.size;
                if (frame.timeUs != 0)
                    return frame.timeUs;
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
        m_isAfterJunk = true;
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
