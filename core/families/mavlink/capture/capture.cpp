#include "core/families/mavlink/capture/capture.h"

#include "core/base/text.h"
#include "core/families/mavlink/capture/capture_survey.h"
#include "core/families/mavlink/capture/format_detection.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/family.h"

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

    bool readTopics(const TopicNames &topics, const LogPosition &from, LogBlock &block) const override
    {
        return m_reader.read(from, block, hasKey() ? nullptr : &topics);
    }

    [[nodiscard]] std::optional<LogSurvey> surveyWithoutPlaying(const std::stop_token &stop) const override
    {
        return hasKey() ? std::nullopt : std::optional(surveyCapture(m_reader, stop));
    }

private:
    /// With a key, it takes a tracker that sees every frame to tell which of them count.
    [[nodiscard]] bool hasKey() const { return std::ranges::any_of(m_settings.attachments, &Attachment::isSecret); }

    CaptureReader m_reader;
    DeviceSettings m_settings;
};

} // namespace

Result<std::unique_ptr<PacketLog>> openCapture(const std::shared_ptr<LogFile> &file, const LogOptions &options)
{
    const Address address{family().info().kind, Transport::File, file->path(), 0, options.deviceOptions};
    const Result<std::vector<Attachment>> attachments =
        family().readAttachments(address, options.definitions.value(address.kind));
    if (!attachments)
        return errorOf(attachments);
    const Result<std::shared_ptr<const Dialect>> dialect = dialectFor(*attachments);
    if (!dialect)
        return errorOf(dialect);
    const Bytes head = file->read(0, sniffedBytes);
    if (isMavlink09(head))
        return fail(Text::tr("%1 is in MAVLink 0.9, from before 2012, which Binnacle does not read").arg(file->path()));
    const std::optional<CaptureFormat> format = detectCaptureFormat(head, **dialect);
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
