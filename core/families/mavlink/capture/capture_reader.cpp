#include "core/families/mavlink/capture/capture_reader.h"

#include "core/base/text.h"
#include "core/families/mavlink/capture/capture_clock.h"
#include "core/families/mavlink/protocol/frame.h"
#include "core/families/mavlink/tracker/quantity_table.h"
#include "core/world/paced_line.h"

namespace binnacle::mavlink {
namespace {

/// The reader looks past a block's end, so that its last record and the time after that are whole.
constexpr std::size_t lookAheadBytes = 2 * (stampBytes + largestFrame) + stampBytes;
constexpr int assumedBaud = 57600;

/// Reads one block. It goes by record, and scans byte by byte only to recover: times hold start bytes too.
class BlockParser {
public:
    BlockParser(const CaptureFormat &format, const Dialect &dialect, LogBlock &block, bool isLast,
                const std::vector<std::uint8_t> &isLeftOut)
        : m_format(format)
        , m_dialect(dialect)
        , m_block(block)
        , m_bytes(block.storage)
        , m_limit(isLast ? m_bytes.size() : m_bytes.size() - lookAheadBytes)
        , m_isLast(isLast)
        , m_isLeftOut(isLeftOut)
    {
    }

    void parse()
    {
        const std::size_t prefix = m_format.prefixBytes();
        for (takeOrdinaryRecords(); m_used < m_limit; takeOrdinaryRecords()) {
            const Candidate expected = candidateAt(m_used + prefix);
            if (expected.isGood())
                addGood(m_used + prefix, expected.frame.bytes);
            else
                recover();
        }
        if (m_junkBytes > 0) {
            const QString text = m_isLast && m_junkAtEnd == m_junkBytes
                ? Text::tr("The last %1 bytes are not a whole record, and were ignored", nullptr,
                           pluralCount(m_junkBytes))
                : Text::tr("%1 bytes from here on are not MAVLink, and were ignored", nullptr,
                           pluralCount(m_junkBytes));
            m_block.remarks.push_back({Remark::Kind::Damage, m_firstJunkTime, text.arg(m_junkBytes)});
            m_block.undamagedBytes += m_isLast && m_junkAtEnd < stampBytes + largestFrame ? m_junkAtEnd : 0;
        }
        m_block.next.offset += m_used;
    }

private:
    [[nodiscard]] Candidate candidateAt(std::size_t offset) const
    {
        return Candidate::at(m_bytes.subspan(std::min(offset, m_bytes.size())), m_dialect);
    }

    // Nearly every record has a good frame and a time just after the last, and this loop does for those all that
    // `addGood()` would, with its state in registers.
    void takeOrdinaryRecords()
    {
        const ByteView bytes = m_bytes;
        const std::size_t limit =
            std::min(m_limit, bytes.size() - std::min(bytes.size(), 2 * stampBytes + largestFrame));
        LogPosition position = m_block.next;
        std::size_t used = m_used;
        while (used < limit && m_format.hasStamps) {
            const Timestamp written = m_format.timeAt(bytes, used);
            const FrameView frame{bytes.subspan(used + stampBytes)};
            const bool isFrame = frame.isVersion2() ? frame.bytes[2] <= 1 : frame.bytes[0] == startByteV1;
            const MessageDefinition *definition = isFrame ? m_dialect.find(frame.messageId()) : nullptr;
            if (!m_format.isPlausible(written) || !isOrdinaryStep(written, position) || !definition)
                break;
            const std::size_t size = frame.claimedSize();
            // A time that follows where it should shows that a frame's size is right, which is all that is needed to
            // skip it.
            const bool isSkipped = definition->id < m_isLeftOut.size() && m_isLeftOut[definition->id] != 0
                && m_format.isPlausible(m_format.timeAt(bytes, used + stampBytes + size))
                && abs(m_format.timeAt(bytes, used + stampBytes + size) - written) <= 1s;
            if (!isSkipped && !frame.hasCrcOf(*definition))
                break;
            position.time = std::max(position.time, written + position.shift);
            position.lastWrittenTime = written;
            used += stampBytes + size;
            if (isSkipped)
                continue;
            LogEntry &entry = m_block.entries.emplace_back();
            entry.at = entry.packet.time = position.time;
            entry.packet.bytes = frame.bytes.first(size);
            entry.packet.isVerified = true;
            if (position.time != written)
                entry.packet.writtenTime = written;
        }
        m_block.next = position;
        if (used != std::exchange(m_used, used))
            m_junkAtEnd = 0;
    }

    // Finds the next good frame first, so that nothing doubtful before it can swallow it.
    void recover()
    {
        const std::size_t prefix = m_format.prefixBytes();
        const std::size_t searchEnd = std::min(m_limit + prefix + (m_isLast ? 0 : largestFrame), m_bytes.size());
        std::size_t start = m_used;
        while (start < searchEnd && (!isStartByte(m_bytes[start]) || !candidateAt(start).isGood()))
            ++start;
        const bool isFound = start < searchEnd;
        const std::size_t regionEnd = !isFound ? searchEnd : start >= m_used + prefix ? start - prefix : start;
        while (m_used < regionEnd && (isFound || m_used < m_limit))
            takeDoubtfulOrSkip(regionEnd);
        if (isFound)
            addGood(start, candidateAt(start).frame.bytes);
    }

    void takeDoubtfulOrSkip(std::size_t regionEnd)
    {
        const std::size_t start = m_used + m_format.prefixBytes();
        const std::optional<Timestamp> stamp = m_format.stampAt(m_bytes, m_used);
        const Candidate candidate = stamp || !m_format.hasStamps ? candidateAt(start) : Candidate();
        const std::size_t end = start + candidate.frame.bytes.size();
        const auto isFollowedByAnother = [&] {
            return m_format.hasStamps ? m_format.stampAt(m_bytes, end).has_value() : isStartByte(m_bytes[end]);
        };
        if (candidate.isDoubtful() && (end == regionEnd || (end < regionEnd && isFollowedByAnother()))) {
            m_block.skippedBytes += end - m_used;
            m_block.undamagedBytes += candidate.definition ? 0 : end - m_used;
            add(start, candidate.frame.bytes, stamp, false);
            return;
        }
        if (m_junkBytes++ == 0)
            m_firstJunkTime = m_block.next.time;
        ++m_junkAtEnd;
        ++m_block.skippedBytes;
        ++m_used;
    }

    void addGood(std::size_t start, ByteView frame)
    {
        const bool hasRoomForStamp = start >= m_used + stampBytes;
        const std::optional<Timestamp> stamp =
            hasRoomForStamp ? m_format.stampAt(m_bytes, start - stampBytes) : std::nullopt;
        if (stamp)
            m_block.next.lastWrittenTime = *stamp;
        else
            m_block.skippedBytes += start - m_used;
        if (!stamp && hasRoomForStamp && m_format.hasStamps && !std::exchange(m_hasMetJunkStamp, true))
            m_block.remarks.push_back(junkTimeRemark(m_block.next.time));
        add(start, frame, stamp, true);
    }

    void add(std::size_t start, ByteView frame, std::optional<Timestamp> stamp, bool isVerified)
    {
        LogPosition &position = m_block.next;
        m_used = start + frame.size();
        m_junkAtEnd = 0;
        std::optional<Timestamp> written;
        if (!m_format.hasStamps) {
            position.time = year2000 + wireTime(position.offset + start, assumedBaud);
        } else if (stamp) {
            const std::optional<Timestamp> next =
                isOrdinaryStep(*stamp, position) ? std::nullopt : m_format.stampAt(m_bytes, m_used);
            const bool isFirst = position.time == Timestamp();
            if ((isFirst ? placeFirst(*stamp, next, m_format.earlyTime, position, m_block.remarks)
                         : placeOnTimeline(*stamp, next, position, m_block.remarks))
                != *stamp)
                written = stamp;
        } else if (position.time == Timestamp()) {
            position.time = m_format.stampAt(m_bytes, m_used).value_or(m_format.earliestStamp);
        } else if (position.lastWrittenTime != Timestamp()) {
            written = position.lastWrittenTime;
        }
        m_block.entries.push_back(
            {position.time, 0, {position.time, PacketKind::Received, PeerId::Any, frame, written, isVerified}});
    }

    const CaptureFormat &m_format;
    const Dialect &m_dialect;
    LogBlock &m_block;
    ByteView m_bytes;
    /// Records that start before this belong to this block.
    std::size_t m_limit;
    bool m_isLast;
    /// This goes by message id, and is empty if all are wanted.
    std::span<const std::uint8_t> m_isLeftOut;
    std::size_t m_used = 0;
    std::size_t m_junkBytes = 0;
    std::size_t m_junkAtEnd = 0;
    bool m_hasMetJunkStamp = false;
    Timestamp m_firstJunkTime;
};

} // namespace

bool CaptureReader::read(const LogPosition &from, LogBlock &block, const TopicNames *topics) const
{
    constexpr std::size_t usualIdCount = 512;
    const std::optional<TopicNames> needed = topics ? messagesBehind(*topics) : std::nullopt;
    std::vector<std::uint8_t> isLeftOut(needed ? usualIdCount : 0, 1);
    for (const std::string &topic : needed.value_or(TopicNames())) {
        if (const MessageDefinition *definition = dialect->find(topic); definition && definition->id < usualIdCount)
            isLeftOut[definition->id] = 0;
    }
    const std::size_t wantedBytes = blockBytes - from.offset % blockBytes + lookAheadBytes;
    file->read(from.offset, wantedBytes, block.storage);
    block.next = from;
    BlockParser(format, *dialect, block, block.storage.size() < wantedBytes, isLeftOut).parse();
    return !block.storage.empty();
}

} // namespace binnacle::mavlink
