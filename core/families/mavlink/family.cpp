#include "core/families/mavlink/family.h"

#include "core/base/option_reader.h"
#include "core/base/text.h"
#include "core/families/mavlink/capture/capture.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/driver/driver.h"
#include "core/families/mavlink/protocol/field_text.h"
#include "core/families/mavlink/sim/simulator.h"
#include "core/families/mavlink/tracker/quantity_table.h"
#include "core/families/mavlink/tracker/waypoint_table.h"
#include "core/flight/flight_family.h"
#include "core/platform/files.h"

#include <QHostAddress>

#include <algorithm>

namespace binnacle::mavlink {

namespace {

std::optional<SigningKey> keyAmong(const std::vector<Attachment> &attachments)
{
    const auto secret = std::ranges::find_if(attachments, &Attachment::isSecret);
    return secret == attachments.end() ? std::nullopt : std::optional(readLittleEndian<SigningKey>(*secret->content));
}

const FieldDefinition *definitionOf(const Tracker &tracker, std::string_view topic, std::string_view field)
{
    const MessageDefinition *message = dynamic_cast<const MavlinkTracker &>(tracker).dialect()->find(topic);
    return message ? message->find(field) : nullptr;
}

FamilyInfo makeInfo()
{
    return {
        .kind = u"mavlink"_s,
        .title = u"MAVLink"_s,
        .transports = {Transport::UdpIn, Transport::UdpOut, Transport::Tcp, Transport::Serial},
        .defaultBaud = 57600,
        .defaultPort = 14550,
        .options = {OptionSpec::flag(u"listen"_s, Text::tr("Only listen"),
                                     Text::tr("Send nothing at all, not even a heartbeat")),
                    OptionSpec::flag(
                        u"station"_s, Text::tr("Binnacle is the only ground station"),
                        Text::tr(
                            "PX4 sends its texts only to a ground station. Leave this off beside a pilot's station, "
                            "or PX4's failsafe will not fire when that station is lost.")),
                    {u"sysid"_s, Text::tr("Our system id"), QString::number(DriverSettings().identity.system)},
                    {u"compid"_s, Text::tr("Our component id"), u"190"_s},
                    OptionSpec::file(u"key-file"_s, Text::tr("Signing key file"), Text::tr("No signing")),
                    {u"forward"_s, Text::tr("Forward to UDP HOST:PORT"), Text::tr("No forwarding")},
                    OptionSpec::flag(u"uplink"_s, Text::tr("Pass its answers to the vehicle"),
                                     Text::tr("Without this, forwarding is one-way"))},
        .simulatorOptions =
            {{u"model"_s, Text::tr("Firmware"), u"ArduPilot"_s, {u"ardupilot"_s, u"px4"_s}, {u"ArduPilot"_s, u"PX4"_s}},
             {u"vehicles"_s, Text::tr("Vehicles"), u"1"_s}},
        .essentialOptions = {u"station"_s},
        .commands = MavlinkDriver::commands(),
        .faults = VehicleFaults::names(),
        .demoAddress = u"mavlink+sim:"_s,
        .demoCommands = {u"rate SYS_STATUS 2"_s, u"rate GPS_RAW_INT 1"_s, u"rate GLOBAL_POSITION_INT 1"_s,
                         u"rate ATTITUDE 10"_s, u"rate VFR_HUD 4"_s, u"rate BATTERY_STATUS 1"_s, u"rate VIBRATION 2"_s},
        .logFormat = LogFormat{Text::tr("a .tlog or a raw MAVLink capture"), u"*.tlog *.raw *.bin *.rlog"_s.split(u' '),
                               openCapture},
        .frameFormat = FrameFormat{u"tlog"_s, Text::tr(".tlog: MAVLink frames, byte for byte"), appendTlogRecord},
        .definitionsSetting = u"dialects"_s,
        .usualOrigin = "1/1",
        .derivedTopic = flightTopic(quantityTable()),
    };
}

class MavlinkFamily final : public FlightFamily {
public:
    using FlightFamily::FlightFamily;

    [[nodiscard]] Result<std::vector<Attachment>> readAttachments(const Address &address,
                                                                  const QStringList &dialectPaths) const override
    {
        Result<std::vector<Attachment>> attachments = readDialectFiles(dialectPaths);
        if (!attachments || !address.options.contains(u"key-file"_s))
            return attachments;
        return readFile(address.options.text(u"key-file"_s), 4096)
            .and_then([](const Bytes &content) { return parseSigningKey(content); })
            .map([&attachments](const SigningKey &key) {
                attachments->push_back({u"key"_s, SharedBytes(toBytes(key)), true});
                return *attachments;
            });
    }

    [[nodiscard]] Result<std::optional<Forwarding>> forwardingFor(const Address &address) const override
    {
        const Result<bool> allowsUplink = address.options.flag(u"uplink"_s, false);
        if (!allowsUplink)
            return errorOf(allowsUplink);
        if (!address.options.contains(u"forward"_s))
            return std::nullopt;
        const Result<HostAndPort> target = HostAndPort::parse(address.options.text(u"forward"_s));
        if (!target)
            return errorOf(target);
        if (address.transport == Transport::UdpIn && target->port == address.port
            && (target->host == address.location || target->host == u"localhost"
                || QHostAddress(target->host).isLoopback()))
            return misuse(Text::tr("forward names the port that this link listens on: choose another"));
        return Forwarding{*target, *allowsUplink};
    }

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const override
    {
        const Result<std::shared_ptr<const Dialect>> dialect = dialectFor(settings.attachments);
        if (!dialect)
            return errorOf(dialect);
        using enum MavlinkTracker::Input;
        return std::make_unique<MavlinkTracker>(*dialect,
                                                settings.address.transport == Transport::File ? Frames : Stream,
                                                keyAmong(settings.attachments), settings.address);
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        OptionReader read(settings.address.options);
        const ComponentId usual = DriverSettings().identity;
        const DriverSettings chosen{{std::uint8_t(read.integer(u"sysid"_s, usual.system, 1, 255)),
                                     std::uint8_t(read.integer(u"compid"_s, usual.component, 1, 255))},
                                    read.flag(u"listen"_s, false),
                                    read.flag(u"station"_s, false),
                                    keyAmong(settings.attachments)};
        if (chosen.isStation && chosen.listensOnly)
            return misuse(Text::tr("station=1 needs a heartbeat, and listen=1 sends none: choose one"));
        return read.finish<std::unique_ptr<Driver>>(
            std::make_unique<MavlinkDriver>(dynamic_cast<const MavlinkTracker &>(tracker), chosen));
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        return VehicleSimulator::create(settings, keyAmong(settings.attachments));
    }

    [[nodiscard]] FieldUnit unitOf(const Tracker &tracker, std::string_view topic,
                                   std::string_view field) const override
    {
        const FieldDefinition *definition = definitionOf(tracker, topic, field);
        FieldUnit unit = definition ? mavlink::unitOf(*definition) : FieldUnit();
        // This answer stands for every element, and must not turn the good values of the others into gaps.
        if (definition && definition->sentinel.scope != Sentinel::Scope::EachElement)
            unit.invalid.reset();
        return unit;
    }

    [[nodiscard]] ValueNames valueNamesOf(const Tracker &tracker, const SeriesKey &key) const override
    {
        const FieldDefinition *definition = definitionOf(tracker, key.topic, key.field);
        if (!definition || !definition->enumeration)
            return FlightFamily::valueNamesOf(tracker, key);
        ValueNames found{.areFlags = definition->isBitmask};
        for (const EnumEntry &entry : definition->enumeration->entries)
            found.names[entry.value] = definition->enumeration->shortName(entry);
        return found;
    }

    [[nodiscard]] QString describeSent(const Tracker &tracker, ByteView bytes) const override
    {
        QStringList lines;
        const Dialect &dialect = *dynamic_cast<const MavlinkTracker &>(tracker).dialect();
        Framer().feed(bytes, dialect, [&lines](const Candidate &found) {
            if (found.isGood())
                lines << messageSummary(Message(*found.definition, found.frame.payload()));
        });
        return lines.join(u"; "_s);
    }
};

} // namespace

const Family &family()
{
    static const MavlinkFamily instance(makeInfo(), waypointTable());
    return instance;
}

} // namespace binnacle::mavlink
