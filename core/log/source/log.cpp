#include "core/log/source/log.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/log/mcap/scanner.h"
#include "core/log/recording/reader.h"

namespace binnacle {

namespace {

Result<std::unique_ptr<PacketLog>> openPackets(const std::shared_ptr<LogFile> &file, const FamilyList &families,
                                               const LogOptions &options)
{
    if (options.isGrowing || mcap::isMcap(*file))
        return recording::open(file, families, options);
    if (file->read(0, 1).empty())
        return fail(Text::tr("%1 is empty").arg(file->path()));
    QString known = Text::tr("a Binnacle recording");
    for (const Family *family : families) {
        const std::optional<LogFormat> &format = family->info().logFormat;
        if (!format)
            continue;
        if (Result<std::unique_ptr<PacketLog>> packets = format->open(file, options); !packets || *packets)
            return packets;
        known += u", "_s + format->description;
    }
    return fail(Text::tr("%1 is not %2").arg(file->path(), known));
}

} // namespace

Result<std::shared_ptr<Log>> Log::open(const QString &path, const FamilyList &families, const LogOptions &options)
{
    const Result<std::shared_ptr<LogFile>> file = LogFile::open(path);
    if (!file)
        return errorOf(file);
    Result<std::unique_ptr<PacketLog>> packets = openPackets(*file, families, options);
    if (!packets) {
        qCInfo(lcLog) << "cannot open" << path << "because" << packets.error().message;
        return errorOf(packets);
    }
    qCInfo(lcLog) << "opened" << path << "as" << (*packets)->facts().format << "with" << (*file)->size() << "bytes";
    return std::make_shared<Log>(*file, std::move(*packets), families, options);
}

Log::Log(std::shared_ptr<LogFile> file, std::unique_ptr<PacketLog> packets, FamilyList families, LogOptions options)
    : m_file(std::move(file))
    , m_packets(std::move(packets))
    , m_families(std::move(families))
    , m_options(std::move(options))
{
}

std::vector<LogDevice> Log::devices() const
{
    const std::vector<DeviceSettings> met = m_packets->devices();
    const std::scoped_lock lock(m_mutex);
    for (std::size_t i = m_devices.size(); i < met.size(); ++i)
        m_devices.push_back(makeDevice(met[i], i));
    return m_devices;
}

LogDevice Log::makeDevice(DeviceSettings settings, std::size_t index) const
{
    const Result<const Family *> family = m_families.find(settings.address.kind);
    if (!family)
        return {.settings = settings, .problem = family.error().message};
    if (std::shared_ptr<const Tracker> state = m_options.firstState ? m_options.firstState(index) : nullptr)
        return {std::move(settings), *family, std::move(state)};
    Result<std::unique_ptr<Tracker>> tracker = (*family)->makeTracker(settings);
    if (!tracker)
        return {.settings = settings, .problem = tracker.error().message};
    return {std::move(settings), *family, std::move(*tracker)};
}

} // namespace binnacle
