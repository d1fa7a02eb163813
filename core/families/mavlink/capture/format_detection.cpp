#include "core/families/mavlink/capture/format_detection.h"

#include "core/base/text.h"
#include "core/families/mavlink/protocol/crc.h"
#include "core/families/mavlink/protocol/frame.h"

namespace binnacle::mavlink {

namespace {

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

/// Holds what lies before the first good frames.
struct FrameSample {
    /// These are the offsets of the eight bytes before each frame that has room for them.
    std::vector<std::size_t> stampOffsets;
    /// So many frames follow the one before at once, and so many after exactly the room for a stamp.
    int adjacentCount = 0;
    int spacedCount = 0;
};

FrameSample sampleFrames(ByteView head, const Dialect &dialect)
{
    constexpr int framesToLookAt = 200;
    FrameSample sample;
    std::size_t previousEnd = 0;
    for (std::size_t start = 0;
         start < head.size() && std::ssize(sample.stampOffsets) + sample.adjacentCount < framesToLookAt; ++start) {
        const Candidate candidate = Candidate::at(head.subspan(start), dialect);
        if (!candidate.isGood())
            continue;
        if (start >= previousEnd + stampBytes)
            sample.stampOffsets.push_back(start - stampBytes);
        sample.spacedCount += start == previousEnd + stampBytes ? 1 : 0;
        sample.adjacentCount += start == previousEnd ? 1 : 0;
        previousEnd = start + candidate.frame.bytes.size();
        start = previousEnd - 1;
    }
    return sample;
}

/// Returns the format with its `earlyTime`, if most stamps make sense in it.
std::optional<CaptureFormat> tryStamps(CaptureFormat format, ByteView head, const FrameSample &sample)
{
    std::vector<Timestamp> times;
    for (const std::size_t offset : sample.stampOffsets) {
        if (const std::optional<Timestamp> time = format.stampAt(head, offset))
            times.push_back(*time);
    }
    if (times.empty() || 2 * times.size() < sample.stampOffsets.size() || std::ssize(times) < sample.adjacentCount)
        return std::nullopt;
    std::vector<Timestamp> early(times.begin(), times.begin() + std::min<std::ptrdiff_t>(std::ssize(times), 5));
    std::ranges::sort(early);
    format.earlyTime = early[early.size() / 2];
    if (format.tick == 1us && !format.isLittleEndian && format.earliestStamp == year2000)
        return format;
    // An unusual reading has to give a pace at which vehicles send, or it could be any other unit, or filler.
    std::ranges::sort(times);
    const std::size_t quarter = times.size() / 4;
    const Duration step =
        (times[times.size() - 1 - quarter] - times[quarter]) / std::max<std::int64_t>(std::ssize(times) / 2, 1);
    const bool isCoarse = format.tick > 1us;
    return times.size() < 20                             ? (isCoarse ? std::nullopt : std::optional(format))
        : step < 10s && (step > 0s || format.tick == 1s) ? std::optional(format)
                                                         : std::nullopt;
}

std::vector<CaptureFormat> stampFormats()
{
    std::vector<CaptureFormat> formats;
    const std::array<std::pair<std::chrono::nanoseconds, QString>, 4> units{
        {{1us, {}}, {1ms, u"ms"_s}, {1ns, u"ns"_s}, {1s, u"s"_s}}};
    for (const auto &[tick, name] : units) {
        const QStringList caveats = name.isEmpty()
            ? QStringList()
            : QStringList{Text::tr("This log's times are read as Unix time in %1, which is unusual.").arg(name)};
        formats.push_back({.tick = tick, .caveats = caveats});
        formats.push_back({.isLittleEndian = true, .tick = tick, .caveats = caveats});
    }
    formats.push_back({.earliestStamp = Timestamp(1us),
                       .caveats = {Text::tr("The recorder's clock was not set, so this log's date is unknown.")}});
    return formats;
}

} // namespace

// One frame in a megabyte of noise can pass its CRC by chance, so what lies around the good ones decides.
std::optional<CaptureFormat> detectCaptureFormat(ByteView head, const Dialect &dialect)
{
    const FrameSample sample = sampleFrames(head, dialect);
    for (const CaptureFormat &format : stampFormats()) {
        const bool isWellSpaced =
            format.earliestStamp == year2000 || 2 * sample.spacedCount > std::ssize(sample.stampOffsets);
        if (std::optional<CaptureFormat> suited = isWellSpaced ? tryStamps(format, head, sample) : std::nullopt)
            return suited;
    }
    if (sample.spacedCount > sample.adjacentCount)
        return CaptureFormat{
            .hasStamps = false,
            .caveats = {Text::tr("This log's times cannot be read, so it plays as if at 57600 baud.")}};
    if (sample.adjacentCount > 0 || (head.size() < 4096 && !sample.stampOffsets.empty()))
        return CaptureFormat{.hasStamps = false,
                             .caveats = {Text::tr("A raw capture has no times, so it plays as if at 57600 baud.")}};
    return startsWithUnknownRecords(head, dialect) ? std::optional(CaptureFormat()) : std::nullopt;
}

// Its frames begin with another byte, and their CRC has no extra byte.
bool isMavlink09(ByteView head)
{
    constexpr std::uint8_t startByte = 0x55;
    constexpr std::size_t headerBytes = 6;
    head = head.first(std::min<std::size_t>(head.size(), 4096));
    int count = 0;
    for (std::size_t start = 0; start + headerBytes < head.size(); ++start) {
        const std::size_t end = start + headerBytes + head[start + 1];
        if (head[start] == startByte && end + 2 <= head.size()
            && crc16(head.subspan(start + 1, end - start - 1)) == readLittleEndian<std::uint16_t>(head, end))
            ++count;
    }
    return count >= 3;
}

} // namespace binnacle::mavlink
