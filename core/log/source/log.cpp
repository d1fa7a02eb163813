#include "core/log/source/log.h"

#include "core/base/logging.h"
#include "core/base/text.h"
#include "core/log/mcap/scanner.h"
#include "core/log/recording/reader.h"
#include "core/log/source/archive.h"

#include <QDir>

namespace binnacle {

namespace {

Result<std::unique_ptr<PacketLog>> openPackets(const std::shared_ptr<LogFile> &file, const FamilyList &families,
                                               const LogOptions &options)
{
    if (options.isGrowing || mcap::isMcap(*file))
        return recording::open(file, families, options);
    if (file->read(0, 1).empty())
        return fail(Text::tr("%1 is empty").arg(file->path()));
    std::vector<const LogFormat *> formats;
    for (const Family *family : families) {
        if (family->info().logFormat)
            formats.push_back(&*family->info().logFormat);
    }
    std::ranges::stable_partition(formats, &LogFormat::hasSignature);
    QString known = Text::tr("a Binnacle recording");
    QString advice;
    for (const LogFormat *format : formats) {
        if (Result<std::unique_ptr<PacketLog>> packets = format->open(file, options); !packets || *packets)
            return packets;
        known += u", "_s + format->description;
        if (!format->adviceForName.isEmpty() && QDir::match(format->filePatterns, QFileInfo(file->path()).fileName()))
            advice = u". "_s + format->adviceForName;
    }
    return fail(Text::tr("%1 is not %2").arg(file->path(), known) + advice);
}

} // namespace

Result<std::shared_ptr<Log>> Log::open(const QString &path, const FamilyList &families, const LogOptions &options)
{
    const auto openFile = [&](const std::shared_ptr<LogFile> &file) {
        return openPackets(file, families, options).map([&](std::unique_ptr<PacketLog> packets) {
            return std::make_shared<Log>(file, std::move(packets), families, options);
        });
    };
    Result<std::shared_ptr<Log>> log = LogFile::open(path).and_then([&](const std::shared_ptr<LogFile> &file) {
        return isArchive(*file) ? openLogInArchive(path, openFile) : openFile(file);
    });
    if (log)
        qCInfo(lcLog) << "opened" << path << "as" << (*log)->packets().facts().format << "with" << (*log)->file().size()
                      << "bytes";
    else
        qCInfo(lcLog) << "cannot open" << path << "because" << log.error().message;
    return log;
}

QStringList Log::caveats() const
{
    return m_file->caveats + m_packets->facts().caveats;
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
    if (std::shared_ptr<const Tracker> state = m_packets->firstState())
        return {std::move(settings), *family, std::move(state)};
    Result<std::unique_ptr<Tracker>> tracker = (*family)->makeTracker(settings);
    if (!tracker)
        return {.settings = settings, .problem = tracker.error().message};
    return {std::move(settings), *family, std::move(*tracker)};
}

} // namespace binnacle
