#include "core/families/mavlink/capture/capture.h"

#include "core/base/text.h"
#include "core/families/mavlink/capture/capture_survey.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/frame.h"

namespace binnacle::mavlink {

namespace {

constexpr std::size_t sniffedBytes = 1 << 20;

class Capture final : public PacketLog {
public:
    Capture(CaptureReader reader, DeviceSettings settings)
        : m_reader(std::move(reader))
        , m_settings(std::move(settings))
    {
    }

    [[nodiscard]] LogFacts facts() const override { return m_reader.format.facts(); }
    [[nodiscard]] std::vector<DeviceSettings> devices() const override { return {m_settings}; }
    bool read(const LogPosition &from, LogBlock &block) const override { return m_reader.read(from, block); }

    /// With a key, it takes a tracker to tell which frames count.
    [[nodiscard]] std::optional<LogSurvey> surveyWithoutPlaying(const std::stop_token &stop) const override
    {
        const bool hasKey = std::ranges::any_of(m_settings.attachments, &Attachment::isSecret);
        return hasKey ? std::nullopt : std::optional(surveyCapture(m_reader, stop));
    }

private:
    CaptureReader m_reader;
    DeviceSettings m_settings;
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

// Their bytes can pass for MAVLink frames by chance, and the user deserves a better answer than that.
Result<> refuseOnboardLog(const LogFile &file)
{
    const Bytes head = file.read(0, 8);
    if (asText(head).starts_with("ULog\x01\x12\x35"))
        return fail(Text::tr("%1 is a PX4 onboard log (.ulg), which Binnacle does not read. Open the flight's .tlog.")
                        .arg(file.path()));
    if (asText(head).starts_with("\xA3\x95\x80"))
        return fail(
            Text::tr("%1 is an ArduPilot onboard log (.bin), which Binnacle does not read. Open the flight's .tlog.")
                .arg(file.path()));
    return {};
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
    if (const Result<> allowed = refuseOnboardLog(*file); !allowed)
        return errorOf(allowed);
    const Address address{family().info().kind, Transport::File, file->path(), 0, options.deviceOptions};
    const Result<std::vector<Attachment>> attachments =
        family().readAttachments(address, options.definitions.value(address.kind));
    if (!attachments)
        return errorOf(attachments);
    const Result<std::shared_ptr<const Dialect>> dialect = dialectFor(*attachments);
    if (!dialect)
        return errorOf(dialect);
    const std::optional<CaptureFormat> format = sniff(file->read(0, sniffedBytes), **dialect);
    if (!format)
        return nullptr;
    return std::make_unique<Capture>(CaptureReader{file, *format, *dialect}, DeviceSettings{address, *attachments});
}

void appendTlogRecord(Bytes &file, Timestamp unixTime, ByteView frame)
{
    appendBigEndian(file, toUnixMicroseconds(unixTime));
    append(file, frame);
}

} // namespace binnacle::mavlink
