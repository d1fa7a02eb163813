#include "core/mavlink/capture.h"

#include "core/base/text.h"
#include "core/mavlink/capture_clock.h"
#include "core/mavlink/dialect_files.h"
#include "core/mavlink/family.h"
#include "core/mavlink/tracker.h"
#include "core/world/paced_line.h"

namespace binnacle::mavlink {

namespace {

constexpr std::size_t stampBytes = 8;
constexpr std::size_t captureBlockBytes = 128 << 10;
/// Read past a block's end, so that its last record and the time after that are whole.
constexpr std::size_t lookAheadBytes = 2 * (stampBytes + largestFrame) + stampBytes;
constexpr std::size_t sniffedBytes = 1 << 20;
constexpr Timestamp year2000(946'684'800s);
constexpr Timestamp year2100(4'102'444'800s);
constexpr int assumedBaud = 57600;

struct CaptureFormat {
    /// The time written at `offset`, if it can be one.
    [[nodiscard]] Deadline stampAt(ByteView bytes, std::size_t offset) const
    {
        if (!hasStamps || offset + stampBytes > bytes.size())
            return std::nullopt;
        const Timestamp time = fromUnixMicroseconds(readBigEndian<std::int64_t>(bytes, offset));
        return time >= earliestStamp && time < year2100 ? Deadline(time) : std::nullopt;
    }

    [[nodiscard]] std::size_t prefixBytes() const { return hasStamps ? stampBytes : 0; }

    bool hasStamps = true;
    Timestamp earliestStamp = year2000;
};

/// Reads one block. It goes by record, and scans byte by byte only to recover: times hold start bytes too.
class BlockParser {
public:
    BlockParser(const CaptureFormat &format, const Dialect &dialect, LogBlock &block, bool isLast)
        : m_format(format)
        , m_dialect(dialect)
        , m_block(block)
        , m_bytes(block.storage)
        , m_limit(isLast ? m_bytes.size() : m_bytes.size() - lookAheadBytes)
        , m_isLast(isLast)
    {
    }

    void parse()
    {
        const std::size_t prefix = m_format.prefixBytes();
        while (m_used < m_limit) {
            const Candidate expected = candidateAt(m_used + prefix);
            if (expected.isGood())
                addGood(m_used + prefix, expected.frame.bytes);
            else
                recover();
        }
        if (m_junkBytes > 0) {
            const QString text = m_isLast && m_junkAtEnd == m_junkBytes
                ? Text::tr("The last %1 bytes are not a whole record, and were ignored")
                : Text::tr("%1 bytes from here on are not MAVLink, and were ignored");
            m_block.remarks.push_back({Remark::Kind::Damage, m_firstJunkTime, text.arg(m_junkBytes)});
        }
        m_block.next.offset += m_used;
    }

private:
    [[nodiscard]] Candidate candidateAt(std::size_t offset) const
    {
        return Candidate::at(m_bytes.subspan(std::min(offset, m_bytes.size())), m_dialect);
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
        const Deadline stamp = m_format.stampAt(m_bytes, m_used);
        const Candidate candidate = stamp || !m_format.hasStamps ? candidateAt(start) : Candidate();
        const std::size_t end = start + candidate.frame.bytes.size();
        const auto isFollowedByAnother = [&] {
            return m_format.hasStamps ? m_format.stampAt(m_bytes, end).has_value() : isStartByte(m_bytes[end]);
        };
        if (candidate.isDoubtful() && (end == regionEnd || (end < regionEnd && isFollowedByAnother()))) {
            m_block.skippedBytes += end - m_used;
            add(start, candidate.frame.bytes, stamp, MavlinkTracker::uncheckedPeer);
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
        const Deadline stamp = hasRoomForStamp ? m_format.stampAt(m_bytes, start - stampBytes) : std::nullopt;
        if (stamp)
            m_block.next.lastWrittenTime = *stamp;
        else
            m_block.skippedBytes += start - m_used;
        add(start, frame, stamp, PeerId::Any);
    }

    void add(std::size_t start, ByteView frame, Deadline stamp, PeerId peer)
    {
        LogPosition &position = m_block.next;
        m_used = start + frame.size();
        m_junkAtEnd = 0;
        Deadline written;
        if (!m_format.hasStamps) {
            position.time = year2000 + world::wireTime(position.offset + start, assumedBaud);
        } else if (stamp) {
            const Deadline next = isOrdinaryStep(*stamp, position) ? std::nullopt : m_format.stampAt(m_bytes, m_used);
            if (placeOnTimeline(*stamp, next, position, m_block.remarks) != *stamp)
                written = stamp;
        } else if (position.time == Timestamp()) {
            position.time = m_format.stampAt(m_bytes, m_used).value_or(m_format.earliestStamp);
        } else if (position.lastWrittenTime != Timestamp()) {
            written = position.lastWrittenTime;
        }
        m_block.entries.push_back({position.time, 0, {position.time, PacketKind::Received, peer, frame, written}});
    }

    const CaptureFormat &m_format;
    const Dialect &m_dialect;
    LogBlock &m_block;
    ByteView m_bytes;
    /// Records that start before this belong to this block.
    std::size_t m_limit;
    bool m_isLast;
    std::size_t m_used = 0;
    std::size_t m_junkBytes = 0;
    std::size_t m_junkAtEnd = 0;
    Timestamp m_firstJunkTime;
};

class Capture final : public PacketLog {
public:
    Capture(std::shared_ptr<LogFile> file, CaptureFormat format, DeviceSettings settings,
            std::shared_ptr<const Dialect> dialect)
        : m_file(std::move(file))
        , m_format(format)
        , m_settings(std::move(settings))
        , m_dialect(std::move(dialect))
    {
    }

    [[nodiscard]] LogFacts facts() const override
    {
        return {m_format.hasStamps ? u"tlog"_s : u"raw"_s, m_format.hasStamps};
    }
    [[nodiscard]] std::vector<DeviceSettings> devices() const override { return {m_settings}; }

    bool read(const LogPosition &from, LogBlock &block) const override
    {
        m_file->read(from.offset, captureBlockBytes + lookAheadBytes, block.storage);
        block.next = from;
        BlockParser(m_format, *m_dialect, block, block.storage.size() < captureBlockBytes + lookAheadBytes).parse();
        return !block.storage.empty();
    }

private:
    std::shared_ptr<LogFile> m_file;
    CaptureFormat m_format;
    DeviceSettings m_settings;
    std::shared_ptr<const Dialect> m_dialect;
};

/// A .tlog none of whose messages we know still has its shape: a time, a frame, a time, a frame.
bool startsWithUnknownRecords(ByteView head, const Dialect &dialect)
{
    std::size_t offset = 0;
    for (int count = 0; count < 3 && offset < head.size(); ++count) {
        if (!CaptureFormat().stampAt(head, offset))
            return false;
        const Candidate candidate = Candidate::at(head.subspan(offset + stampBytes), dialect);
        if (!candidate.isDoubtful())
            return false;
        offset += stampBytes + candidate.frame.bytes.size();
    }
    return true;
}

// One frame in a megabyte of noise can pass its CRC by chance, so what lies around the good ones decides.
std::optional<CaptureFormat> sniff(ByteView head, const Dialect &dialect)
{
    constexpr int framesToLookAt = 200;
    int stamped = 0;
    int spaced = 0;
    int adjacent = 0;
    std::size_t previousEnd = 0;
    for (std::size_t start = 0; start < head.size() && stamped + spaced + adjacent < framesToLookAt; ++start) {
        const Candidate candidate = Candidate::at(head.subspan(start), dialect);
        if (!candidate.isGood())
            continue;
        if (start >= previousEnd + stampBytes && CaptureFormat().stampAt(head, start - stampBytes))
            ++stamped;
        else if (start == previousEnd + stampBytes)
            ++spaced;
        else if (start == previousEnd || head.size() < 4096)
            ++adjacent;
        previousEnd = start + candidate.frame.bytes.size();
        start = previousEnd - 1;
    }
    if (adjacent > stamped + spaced)
        return CaptureFormat{.hasStamps = false};
    // A recorder whose clock was never set counts from 1970.
    if (spaced > stamped)
        return CaptureFormat{.earliestStamp = Timestamp(1us)};
    return stamped > 0 || startsWithUnknownRecords(head, dialect) ? std::optional(CaptureFormat()) : std::nullopt;
}

} // namespace

Result<std::unique_ptr<PacketLog>> openCapture(const std::shared_ptr<LogFile> &file, const LogOptions &options)
{
    Address address{family().info().kind, Transport::Serial, file->path(), 0, options.deviceOptions};
    const Result<std::vector<Attachment>> attachments = family().readAttachments(address, options.dialectPaths);
    if (!attachments)
        return errorOf(attachments);
    const Result<std::shared_ptr<const Dialect>> dialect = dialectFor(*attachments);
    if (!dialect)
        return errorOf(dialect);
    const std::optional<CaptureFormat> format = sniff(file->read(0, sniffedBytes), **dialect);
    if (!format)
        return nullptr;
    address.options.set(framedOption, u"1"_s);
    return std::make_unique<Capture>(file, *format, DeviceSettings{address, *attachments}, *dialect);
}

} // namespace binnacle::mavlink
