#include "core/log/recording/reader.h"

#include "core/base/text.h"
#include "core/log/mcap/scanner.h"
#include "core/log/recording/format.h"

#include <algorithm>
#include <mutex>

namespace binnacle::recording {
namespace {

constexpr std::size_t attachmentsLimitBytes = 128 << 20;

/// The version comes first in ours. It is looked for a little further, in case another tool has rewritten the file.
std::optional<int> versionOf(const LogFile &file)
{
    struct Finder final : mcap::Visitor {
        void onMetadata(const mcap::Metadata &metadata) override { version = version ? version : versionIn(metadata); }
        // The version record has no CRC, and one bad bit in it must not cost the whole recording.
        void onChannel(const mcap::Channel &channel) override
        {
            if (Stream::of(channel) && addressIn(channel))
                version = version.value_or(formatVersion);
        }
        [[nodiscard]] bool wantsMessages() const override { return false; }

        std::optional<int> version;
    } finder;
    constexpr int recordsToLookAt = 64;
    mcap::Scanner scanner(file);
    Bytes storage;
    for (int i = 0; i < recordsToLookAt && !finder.version && scanner.step(finder, storage); ++i) {}
    return finder.version;
}

void addOrReplace(std::vector<Attachment> &files, const Attachment &file)
{
    if (const auto same = std::ranges::find(files, file.name, &Attachment::name); same != files.end())
        *same = file;
    else
        files.push_back(file);
}

/// Holds the channels and devices met so far. A cursor only ever starts from a place that an earlier one has passed, so
/// it finds here all that was declared before that place.
struct Declarations {
    void declare(const mcap::Channel &channel)
    {
        if (channel.topic == remarkChannel().topic)
            remarks = channel.id;
        const std::optional<Stream> stream = Stream::of(channel);
        if (!stream || !streams.emplace(channel.id, *stream).second)
            return;
        devices.resize(std::max(devices.size(), stream->device + 1));
        DeviceSettings &device = devices[stream->device];
        if (!device.address.kind.isEmpty())
            return;
        device = {addressIn(channel).value_or(Address()), attachments[stream->device]};
        for (const Attachment &added : addedAttachments[device.address.kind])
            addOrReplace(device.attachments, added);
    }

    /// Returns false if it does not fit.
    bool attach(std::size_t device, const QString &name, ByteView content)
    {
        std::vector<Attachment> &files = attachments[device];
        if (std::ranges::count(files, name, &Attachment::name) > 0)
            return true;
        constexpr std::size_t fileCountLimit = 1024;
        if (files.size() == fileCountLimit || attachedBytes + content.size() + name.size() > attachmentsLimitBytes)
            return false;
        attachedBytes += content.size() + name.size();
        files.push_back({name, SharedBytes(toBytes(content))});
        return true;
    }

    /// Restores a channel whose own declaration is damaged.
    void recall(mcap::ChannelId id)
    {
        if (!summary)
            summary.emplace(file);
        if (const auto kept = summary->channels.find(id); kept != summary->channels.end())
            declare(kept->second);
    }

    const LogFile &file;
    std::mutex mutex;
    std::optional<mcap::SummaryDeclarations> summary;
    std::size_t attachedBytes = 0;
    std::map<mcap::ChannelId, Stream> streams;
    std::optional<mcap::ChannelId> remarks;
    std::vector<DeviceSettings> devices;
    std::map<std::size_t, std::vector<Attachment>> attachments;
    /// For each kind, this holds what the user gave for decoding, on top of what the recording holds.
    std::map<QString, std::vector<Attachment>> addedAttachments;
};

class BlockFiller final : public mcap::Visitor {
public:
    BlockFiller(Declarations &declarations, LogBlock &block)
        : m_declarations(declarations)
        , m_block(block)
    {
    }

    void onChannel(const mcap::Channel &channel) override
    {
        const std::scoped_lock lock(m_declarations.mutex);
        m_declarations.declare(channel);
    }

    void onAttachment(const mcap::Attachment &attachment) override
    {
        const std::scoped_lock lock(m_declarations.mutex);
        const auto owner = parseAttachmentName(attachment.name);
        if (owner && !m_declarations.attach(owner->first, owner->second, attachment.data))
            skip(attachment.data.size(),
                 Text::tr("Attached files over the limit of %1 MiB were ignored").arg(attachmentsLimitBytes >> 20));
    }

    void onMessage(const mcap::Message &message) override
    {
        const std::scoped_lock lock(m_declarations.mutex);
        if (message.channel != m_declarations.remarks && !m_declarations.streams.contains(message.channel))
            m_declarations.recall(message.channel);
        if (const auto known = m_declarations.streams.find(message.channel); known != m_declarations.streams.end()) {
            const Stream &stream = known->second;
            const Timestamp time = mcap::toTimestamp(message.logTime);
            m_block.next.time = std::max(m_block.next.time, time);
            m_block.entries.push_back(
                {m_block.next.time, stream.device, {time, stream.kind, stream.peer, message.data}});
        } else if (message.channel != m_declarations.remarks) {
            skip(message.data.size(), Text::tr("Messages of a channel whose description is damaged were ignored"));
        } else if (const std::optional<Remark> remark = decodeRemark(message.data)) {
            m_block.remarks.push_back(*remark);
        }
    }

    void onDamage(const mcap::Damage &damage) override { skip(damage.sizeBytes, damage.describe()); }

private:
    void skip(std::uint64_t sizeBytes, const QString &reason)
    {
        m_block.skippedBytes += sizeBytes;
        if (m_block.remarks.empty() || m_block.remarks.back().text != reason)
            m_block.remarks.push_back({Remark::Kind::Damage, m_block.next.time, reason});
    }
    Declarations &m_declarations;
    LogBlock &m_block;
};

class Reader final : public PacketLog {
public:
    Reader(std::shared_ptr<LogFile> file, bool isGrowing, std::map<QString, std::vector<Attachment>> addedAttachments)
        : m_file(std::move(file))
        , m_isGrowing(isGrowing)
    {
        m_declarations.addedAttachments = std::move(addedAttachments);
    }

    [[nodiscard]] LogFacts facts() const override { return {u"mcap"_s}; }

    [[nodiscard]] std::vector<DeviceSettings> devices() const override
    {
        const std::scoped_lock lock(m_declarations.mutex);
        return m_declarations.devices;
    }

    /// A block is one chunk, or one damaged stretch.
    bool read(const LogPosition &from, LogBlock &block) const override
    {
        const auto isEmpty = [&block] {
            return block.entries.empty() && block.remarks.empty() && block.skippedBytes == 0;
        };
        block.next = from;
        BlockFiller filler(m_declarations, block);
        mcap::Scanner scanner(*m_file, from.offset, m_isGrowing);
        while (isEmpty() && scanner.step(filler, block.storage)) {}
        block.next.offset = scanner.offset();
        return !isEmpty();
    }

private:
    std::shared_ptr<LogFile> m_file;
    bool m_isGrowing;
    mutable Declarations m_declarations{*m_file};
};

} // namespace

bool isRecording(const LogFile &file)
{
    return mcap::isMcap(file) && versionOf(file).has_value();
}

Result<std::unique_ptr<PacketLog>> open(const std::shared_ptr<LogFile> &file, const FamilyList &families,
                                        const LogOptions &options)
{
    const std::optional<int> version = options.isGrowing ? formatVersion : versionOf(*file);
    if (!version)
        return fail(Text::tr("%1 is an MCAP file, but not a Binnacle recording: it is an export, another program's "
                             "file, or cut off at its very start")
                        .arg(file->path()));
    if (*version != formatVersion)
        return fail(Text::tr("%1 is a recording of format %2, and this Binnacle reads format %3. Install a newer one.")
                        .arg(file->path(), QString::number(*version), QString::number(formatVersion)));
    std::map<QString, std::vector<Attachment>> added;
    for (const Family *family : families) {
        const Address address{.kind = family->info().kind, .options = options.deviceOptions};
        const Result<std::vector<Attachment>> files =
            family->readAttachments(address, options.definitions.value(address.kind));
        if (!files)
            return errorOf(files);
        added[address.kind] = *files;
    }
    return std::make_unique<Reader>(file, options.isGrowing, std::move(added));
}

Outline Outline::of(const LogFile &file)
{
    struct Sketcher final : mcap::Visitor {
        void onChannel(const mcap::Channel &channel) override
        {
            if (const Result<Address> address = addressIn(channel);
                address && !outline.deviceNames.contains(address->deviceName()))
                outline.deviceNames << address->deviceName();
        }

        void onExtent(mcap::Time earliest, mcap::Time latest) override
        {
            const TimeRange added{mcap::toTimestamp(earliest), mcap::toTimestamp(latest)};
            const TimeRange known = outline.span.value_or(added);
            outline.span = TimeRange{std::min(known.from, added.from), std::max(known.to, added.to)};
        }

        [[nodiscard]] bool wantsMessages() const override { return false; }

        Outline outline;
    } sketcher;
    mcap::Scanner(file, mcap::findSummary(file).value_or(0)).visitRest(sketcher);
    return sketcher.outline;
}

} // namespace binnacle::recording
