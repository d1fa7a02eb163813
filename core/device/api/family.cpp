#include "core/device/api/family.h"

#include "core/base/text.h"
#include "core/device/api/listening_driver.h"

#include <algorithm>
#include <limits>

namespace binnacle {

namespace {

std::vector<CommandSpec> commonCommands()
{
    return {
        {u"wait"_s, {Parameter::number(u"SECONDS"_s, 0, 1'000'000)}, Text::tr("In a script, let time pass")},
        {u"stop"_s, {}, Text::tr("End all motion")},
        {u"raw"_s,
         {Parameter::text(u"HEX"_s).repeated()},
         Text::tr("Send these bytes as they are"),
         Motion::Autonomous},
        {u"sim"_s, {Parameter::text(u"ACTION"_s).repeated()}, Text::tr("Do something to a built-in simulator by hand")},
        {u"help"_s, {}, Text::tr("List the commands")},
    };
}

} // namespace

Family::Family(FamilyInfo info)
    : m_info(std::move(info))
{
    m_info.commands = joinCommandTables({m_info.commands, commonCommands()});
    Q_ASSERT(!m_info.kind.isEmpty());
    Q_ASSERT(!m_info.isDriven || m_info.canConnect());
}

Result<std::unique_ptr<Driver>> Family::makeDriver(const DeviceSettings & /*settings*/,
                                                   const Tracker & /*tracker*/) const
{
    return std::make_unique<ListeningDriver>();
}

Result<std::unique_ptr<Simulator>> Family::makeSimulator(const SimulatorSettings & /*settings*/) const
{
    return misuse(Text::tr("There is no simulator for %1").arg(info().title));
}

Result<std::optional<Forwarding>> Family::forwardingFor(const Address & /*address*/) const
{
    return std::nullopt;
}

Result<std::vector<Attachment>> Family::readAttachments(const Address & /*address*/,
                                                        const QStringList & /*definitionPaths*/) const
{
    return {};
}

std::shared_ptr<const Presentation> Family::present(const Tracker & /*tracker*/,
                                                    const std::shared_ptr<const Presentation> & /*previous*/) const
{
    return nullptr;
}

FieldUnit Family::unitOf(const Tracker & /*tracker*/, std::string_view /*topic*/, std::string_view field) const
{
    static const std::vector<std::pair<std::string_view, FieldUnit>> bySuffix{
        {"_mm_per_s", {u"mm/s"_s}}, {"_m_per_s", {u"m/s"_s}}, {"_mm", {u"mm"_s}}, {"_m", {u"m"_s}},
        {"_deg", {u"°"_s}},         {"_mv", {u"V"_s, 0.001}}, {"_ma", {u"mA"_s}}, {"_mah", {u"mAh"_s}},
        {"_c", {u"°C"_s}},          {"_ms", {u"ms"_s}},       {"_s", {u"s"_s}},   {"_hz", {u"Hz"_s}},
        {"_dbm", {u"dBm"_s}},       {"_percent", {u"%"_s}},   {"_px", {u"px"_s}}, {"bytes", {u"B"_s}},
    };
    for (const auto &[suffix, unit] : bySuffix) {
        if (field.ends_with(suffix))
            return unit;
    }
    return {};
}

Result<DeviceSettings> Family::settingsFor(const Address &address, const DefinitionPaths &definitions) const
{
    if (!info().canConnect())
        return misuse(Text::tr("%1 is read from files, so there is nothing to connect to").arg(info().title));
    const bool isSimulated = address.transport == Transport::Simulator;
    const bool speaksHttp = std::ranges::count(info().transports, Transport::Http) > 0;
    if (!isSimulated && (address.transport == Transport::Http) != speaksHttp)
        return misuse(Text::tr("%1 is not reached that way. Connect lists the ways.").arg(info().title));
    QStringList known{u"name"_s, u"baud"_s};
    if (address.transport == Transport::Serial)
        known << u"adapter"_s << u"interface"_s;
    if (isSimulated)
        known << u"seed"_s << u"ready"_s << u"fault"_s << u"host"_s;
    std::ranges::transform(info().options, std::back_inserter(known), &OptionSpec::name);
    if (isSimulated)
        std::ranges::transform(info().simulatorOptions, std::back_inserter(known), &OptionSpec::name);
    if (const Result<> names = address.options.allowOnly(known, Text::tr("option")); !names) {
        const auto holdsPath = [&address](const QString &name) { return address.options.text(name).contains(u'/'); };
        if (address.transport != Transport::Serial && std::ranges::none_of(address.options.names(), holdsPath))
            return errorOf(names);
        return misuse(
            Text::tr("%1. In a path, write & as %2 and ? as %3").arg(names.error().message, u"%26"_s, u"%3F"_s));
    }
    if (const Result<int> baud = baudFor(address); !baud)
        return errorOf(baud);
    return readAttachments(address, definitions.value(info().kind))
        .map([&address](const std::vector<Attachment> &attachments) {
            return DeviceSettings{address, attachments};
        });
}

Result<std::unique_ptr<Simulator>> Family::simulatorFor(const DeviceSettings &settings, Timestamp now) const
{
    const Options &options = settings.address.options;
    const Options faults = Options::parse(options.text(u"fault"_s), u',');
    if (const Result<> names = faults.allowOnly(info().faults, Text::tr("fault")); !names)
        return errorOf(names);
    const Result<int> seed = options.integer(u"seed"_s, 1, 0, std::numeric_limits<int>::max());
    if (!seed)
        return errorOf(seed);
    // Nobody can walk over to a built-in simulator and switch it on, so it starts ready unless told otherwise.
    const Result<bool> isReady = options.flag(u"ready"_s, true);
    if (!isReady)
        return errorOf(isReady);
    return makeSimulator({options, faults, std::uint32_t(*seed), *isReady, settings.attachments, now});
}

Result<int> Family::baudFor(const Address &address) const
{
    return address.options.integer(u"baud"_s, info().defaultBaud, 50, 12'000'000);
}

Result<const CommandSpec *> Family::findCommand(const QString &verb) const
{
    const auto spec = std::ranges::find(info().commands, verb, &CommandSpec::verb);
    if (spec == info().commands.end())
        return misuse(Text::tr("%1 has no command \"%2\". \"help\" lists the commands.").arg(info().kind, verb));
    return &*spec;
}

} // namespace binnacle
