#include "core/families/roomba/family.h"

#include "core/base/text.h"
#include "core/families/roomba/driver/commands.h"
#include "core/families/roomba/driver/driver.h"
#include "core/families/roomba/protocol/describe.h"
#include "core/families/roomba/sim/simulator.h"

namespace binnacle::roomba {

namespace {

Result<std::optional<Model>> modelIn(const Options &options, const QString &name = u"model"_s)
{
    return options.choice(name, -1, modelNames()).map([](int place) {
        return place < 0 ? std::nullopt : std::optional(Model(place));
    });
}

bool isNetworked(const Address &address)
{
    return address.transport != Transport::Serial && address.transport != Transport::Simulator;
}

Result<TrackerSettings> trackerSettingsFor(const Address &address)
{
    const Options &options = address.options;
    const auto model = modelIn(options);
    if (!model)
        return errorOf(model);
    const Result<Polling> polling = Polling().changedBy(options.text(u"poll"_s, u"stream"_s).split(u','));
    if (!polling)
        return errorOf(polling);
    const Result<double> distance = options.number(u"distance-scale"_s, 1, Calibration::lowest, Calibration::highest);
    const Result<double> turn = options.number(u"turn-scale"_s, 1, Calibration::lowest, Calibration::highest);
    if (!distance || !turn)
        return errorOf(distance ? turn : distance);
    TrackerSettings settings{*model, *polling, {*distance, *turn}};
    if (isNetworked(address))
        settings.patience *= 2;
    return settings;
}

FamilyInfo makeInfo()
{
    return {
        .kind = u"roomba"_s,
        .title = Text::tr("Roomba"),
        .transports = {Transport::Serial, Transport::Tcp},
        .defaultBaud = defaultBaud(Model::Sci),
        .defaultPort = 9001,
        .options = {{u"model"_s, Text::tr("Model"), Text::tr("Detect it"), modelNames(), modelTitles()},
                    {u"poll"_s,
                     Text::tr("Reading the sensors"),
                     Text::tr("The quickest way"),
                     Polling::styleNames(),
                     {Text::tr("The robot streams them"), Text::tr("Ask for one group at a time"),
                      Text::tr("Ask for all at once")}},
                    {u"wake"_s,
                     Text::tr("Cable pin that wakes it"),
                     Text::tr("Try RTS and DTR"),
                     WakeWiring::lineNames(),
                     {Text::tr("RTS and DTR"), u"RTS"_s, u"DTR"_s, Text::tr("None: I press its button")}},
                    {u"wake-level"_s,
                     Text::tr("Waking signal"),
                     Text::tr("Try both"),
                     WakeWiring::levelNames(),
                     {Text::tr("Both in turn"), Text::tr("Switch the pin on"), Text::tr("Switch the pin off")}},
                    OptionSpec::flag(u"keep-awake"_s, Text::tr("Keep the robot awake"),
                                     Text::tr("Left alone, it falls asleep after five minutes"), true),
                    {u"distance-scale"_s, Text::tr("Multiply distances by"), u"1"_s},
                    {u"turn-scale"_s, Text::tr("Multiply turns by"), u"1"_s}},
        .simulatorOptions = {{u"simulate"_s, Text::tr("Simulated model"), Text::tr("The same as Model"), modelNames(),
                              modelTitles()}},
        .commands = commands(),
        .topics = u"battery charging link mark mode pose sensors text"_s.split(u' '),
        .faults = Faults::names(),
        .demoAddress = u"roomba+sim:?model=sci"_s,
        .demoCommands = {u"clean"_s},
        .isDriven = true,
    };
}

class RoombaFamily final : public Family {
public:
    using Family::Family;

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const override
    {
        return trackerSettingsFor(settings.address).map([](const TrackerSettings &made) -> std::unique_ptr<Tracker> {
            return std::make_unique<RoombaTracker>(made);
        });
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        const auto &roomba = dynamic_cast<const RoombaTracker &>(tracker);
        const Options &options = settings.address.options;
        const Result<int> baud = baudFor(settings.address);
        if (!baud)
            return errorOf(baud);
        const Result<WakeWiring> wiring = WakeWiring::from(options);
        if (!wiring)
            return errorOf(wiring);
        const Result<bool> keepsAwake = options.flag(u"keep-awake"_s, true);
        if (!keepsAwake)
            return errorOf(keepsAwake);
        std::vector<int> bauds{115200, 57600, 19200};
        if (options.contains(u"baud"_s))
            bauds = {*baud};
        else if (isNetworked(settings.address))
            bauds.clear();
        else if (const std::optional<Model> model = roomba.state().model)
            bauds = {defaultBaud(*model), 19200};
        return std::make_unique<RoombaDriver>(
            roomba, DriverSettings{bauds, *wiring, *keepsAwake, !isNetworked(settings.address)});
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        const auto named =
            modelIn(settings.options, settings.options.contains(u"simulate"_s) ? u"simulate"_s : u"model"_s);
        if (!named)
            return errorOf(named);
        const Model model = named->value_or(Model::Sci);
        Faults faults(model);
        // A robot for a station with a fixed rate was evidently set to that rate.
        const Result<int> baud = settings.options.integer(u"baud"_s, faults.baud, baudRates.front(), baudRates.back());
        if (!baud)
            return errorOf(baud);
        faults.baud = *baud;
        if (const Result<> applied = faults.apply(settings.faults); !applied)
            return errorOf(applied);
        return std::make_unique<RoombaSimulator>(model, faults, settings);
    }

    [[nodiscard]] QString describeSent(const Tracker &tracker, ByteView bytes) const override
    {
        return describeCommands(bytes, dynamic_cast<const RoombaTracker &>(tracker).state().assumedModel());
    }
};

} // namespace

const Family &family()
{
    static const RoombaFamily instance(makeInfo());
    return instance;
}

} // namespace binnacle::roomba
