#include "core/log/source/log.h"

#include "core/base/text.h"
#include "core/log/mcap/scanner.h"
#include "core/log/recording/reader.h"

namespace binnacle {

namespace {

Result<> refuseOnboardLog(const LogFile &file)
{
    const Bytes head = file.read(0, 8);
    if (head.empty())
        return fail(Text::tr("%1 is empty").arg(file.path()));
    if (asText(head).starts_with("ULog\x01\x12\x35"))
        return fail(Text::tr("%1 is a PX4 onboard log (.ulg), which Binnacle does not read. Open the flight's .tlog.")
                        .arg(file.path()));
    if (asText(head).starts_with("\xA3\x95\x80"))
        return fail(
            Text::tr("%1 is an ArduPilot onboard log (.bin), which Binnacle does not read. Open the flight's .tlog.")
                .arg(file.path()));
    return {};
}

Result<std::unique_ptr<PacketLog>> openPackets(const std::shared_ptr<LogFile> &file, const Catalogue &catalogue,
                                               const LogOptions &options)
{
    if (options.isGrowing || mcap::isMcap(*file))
        return recording::open(file, catalogue.families, options);
    if (const Result<> allowed = refuseOnboardLog(*file); !allowed)
        return errorOf(allowed);
    for (const CaptureOpener openCapture : catalogue.captureOpeners) {
        if (Result<std::unique_ptr<PacketLog>> packets = openCapture(file, options); !packets || *packets)
            return packets;
    }
    return fail(Text::tr("%1 is not a Binnacle recording, a .tlog or a raw MAVLink capture").arg(file->path()));
}

} // namespace

Result<std::shared_ptr<Log>> Log::open(const QString &path, const Catalogue &catalogue, const LogOptions &options)
{
    const Result<std::shared_ptr<LogFile>> file = LogFile::open(path);
    if (!file)
        return errorOf(file);
    Result<std::unique_ptr<PacketLog>> packets = openPackets(*file, catalogue, options);
    if (!packets)
        return errorOf(packets);
    return std::make_shared<Log>(*file, std::move(*packets), catalogue.families, options);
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
