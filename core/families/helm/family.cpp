#include "core/families/helm/family.h"

#include "core/base/option_reader.h"
#include "core/base/stored_format.h"
#include "core/families/helm/driver/admiral_driver.h"
#include "core/families/helm/driver/helm_driver.h"
#include "core/families/helm/game/match_result.h"
#include "core/families/helm/game/profile_file.h"
#include "core/families/helm/protocol/frame_text.h"
#include "core/families/helm/sim/simulator.h"
#include "core/platform/files.h"

namespace binnacle::helm {

namespace {

QStringList serialOrderNames()
{
    return {u"high-first"_s, u"low-first"_s};
}

std::vector<OptionSpec> helmOptions()
{
    return {
        {u"role"_s,
         Text::tr("Role"),
         Text::tr("Steer a boat"),
         {u"helm"_s, u"admiral"_s},
         {Text::tr("Helm: steer a boat"), Text::tr("Admiral: run the match")}},
        {u"number"_s, Text::tr("Helm number, 1 to 12"), u"1"_s},
        {u"api"_s,
         Text::tr("The radio's API mode"),
         u"1"_s,
         {u"1"_s, u"2"_s},
         {Text::tr("1: plain"), Text::tr("2: escaped")}},
        OptionSpec::flag(u"practice"_s, Text::tr("Drive without an admiral"),
                         Text::tr("The boat can be driven as soon as it is paired"), true),
        OptionSpec::file(u"profile"_s, Text::tr("Profile file"), Text::tr("The built-in profile")),
        {u"length"_s, Text::tr("Seconds in a match"), u"240"_s},
        {u"switch"_s, Text::tr("Seconds between goal changes"), u"30"_s},
        OptionSpec::flag(u"strict"_s, Text::tr("The admiral has a second address"),
                         Text::tr("Orders to boats come from address AFFF, for boats that obey no other")),
        {u"channel"_s, Text::tr("Channel, in hex"), Text::tr("Keep the radio's")},
        {u"pan"_s, Text::tr("PAN id, in hex"), Text::tr("Keep the radio's")},
        OptionSpec::flag(u"setup"_s, Text::tr("Set the radio up"), Text::tr("Give the radio its address and API mode"),
                         true),
        {u"serial"_s,
         Text::tr("12-digit keys begin with"),
         Text::tr("The high byte"),
         serialOrderNames(),
         {Text::tr("The high byte"), Text::tr("The low byte")}},
    };
}

Result<Profile> profileIn(const std::vector<Attachment> &attachments)
{
    if (attachments.empty())
        return Profile();
    return readProfile(*attachments.front().content).map_error([&attachments](const Error &error) {
        return Error{Text::tr("%1 cannot be used as a profile. %2").arg(attachments.front().name, error.message)};
    });
}

ApiMode apiModeIn(OptionReader &read)
{
    return ApiMode(read.integer(u"api"_s, 1, 1, 2));
}

RadioSettings radioSettingsIn(OptionReader &read, RadioAddress address)
{
    return {apiModeIn(read), address,
            read.parsed<int>(u"channel"_s, [](const QString &text) { return parseRadioSetting(u"CH"_s, text); }),
            read.parsed<int>(u"pan"_s, [](const QString &text) { return parseRadioSetting(u"ID"_s, text); }),
            read.flag(u"setup"_s, true)};
}

FamilyInfo makeInfo()
{
    return {
        .kind = u"helm"_s,
        .title = Text::tr("Helm"),
        .transports = {Transport::Serial, Transport::Tcp},
        .defaultBaud = 9600,
        .defaultPort = 9750,
        .options = helmOptions(),
        .simulatorOptions = PondSettings::optionSpecs(),
        .essentialOptions = {u"role"_s, u"number"_s},
        .commands = joinCommandTables({HelmDriver::commands(), RadioDriver::commands(), AdmiralDriver::commands()}),
        .topics = u"boat command contact delivery match signal status"_s.split(u' '),
        .faults = PondSettings::faultNames(),
        .demoAddress = u"helm+sim:?boats=2&countdown=0&level=easy"_s,
        .demoCommands = {u"key C52B"_s},
        .isDriven = true,
    };
}

class HelmFamily final : public Family {
public:
    using Family::Family;

    [[nodiscard]] Result<std::vector<Attachment>>
    readAttachments(const Address &address, const QStringList & /*definitionPaths*/) const override
    {
        if (!address.options.contains(u"profile"_s))
            return {};
        const QString path = address.options.text(u"profile"_s);
        return readFile(path, storedFileLimitBytes).map([&path](const Bytes &content) {
            return std::vector<Attachment>{{path.section(u'/', -1), SharedBytes(content)}};
        });
    }

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const override
    {
        OptionReader read(settings.address.options);
        const Result<Profile> profile = profileIn(settings.attachments);
        if (!profile)
            return errorOf(profile);
        HelmState initial{Shared(*profile), roleIn(read), HelmMachine(read.flag(u"practice"_s, true)),
                          MatchRules::from(read)};
        return read.finish<std::unique_ptr<Tracker>>(
            std::make_unique<HelmTracker>(std::move(initial), apiModeIn(read)));
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        const auto &own = dynamic_cast<const HelmTracker &>(tracker);
        const Profile &profile = *own.state().profile;
        OptionReader read(settings.address.options);
        const int number = read.integer(u"number"_s, 1, 1, pairLimit);
        const RadioSettings radio = radioSettingsIn(read, profile.addressOf({own.state().role, number}));
        if (own.state().role == Role::Admiral)
            return read.finish<std::unique_ptr<Driver>>(
                std::make_unique<AdmiralDriver>(own, radio, read.flag(u"strict"_s, false)));
        const HelmSettings helm{number, !settings.address.options.contains(u"number"_s),
                                read.choice<IButton::SerialOrder>(u"serial"_s, serialOrderNames())
                                    .value_or(IButton::SerialOrder::HighFirst)};
        return read.finish<std::unique_ptr<Driver>>(std::make_unique<HelmDriver>(own, radio, helm));
    }

    [[nodiscard]] QString describeSent(const Tracker &tracker, ByteView bytes) const override
    {
        const auto &own = dynamic_cast<const HelmTracker &>(tracker);
        return describeWrite(bytes, own.apiMode(), *own.state().profile, own.state().role);
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        return profileIn(settings.attachments)
            .and_then([&settings](const Profile &profile) { return PondSettings::from(settings, profile); })
            .map([](const PondSettings &pond) -> std::unique_ptr<Simulator> {
                return std::make_unique<HelmSimulator>(pond);
            });
    }
};

} // namespace

const Family &family()
{
    static const HelmFamily instance(makeInfo());
    return instance;
}

} // namespace binnacle::helm
