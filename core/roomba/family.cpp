#include "core/roomba/family.h"

#include "core/base/text.h"
#include "core/roomba/driver.h"
#include "core/roomba/sim/simulator.h"

namespace binnacle::roomba {

namespace {

QStringList pollingNames()
{
    return {u"groups"_s, u"all"_s};
}

Result<std::optional<Dialect>> dialectIn(const Options &options, const QString &name = u"model"_s)
{
    return options.choice(name, -1, dialectNames()).map([](int place) {
        return place < 0 ? std::nullopt : std::optional(Dialect(place));
    });
}

class RoombaFamily final : public Family {
public:
    [[nodiscard]] FamilyInfo info() const override
    {
        return {
            .kind = u"roomba"_s,
            .title = Text::tr("Roomba"),
            .transports = {Transport::Serial, Transport::Tcp},
            .defaultBaud = defaultBaud(Dialect::Sci),
            .defaultPort = 9001,
            .options = {{u"model"_s, Text::tr("Model"), dialectNames(), Text::tr("detected")},
                        {u"poll"_s, Text::tr("Polling"), pollingNames(), Text::tr("groups in rotation")},
                        {u"simulate"_s, Text::tr("Simulated model"), dialectNames(), Text::tr("as the model, or sci"),
                         true}},
            .commands = {{u"mode"_s, u"passive|safe|full|sleep|on"_s, Text::tr("Go to a mode by its legal path")},
                         {u"drive"_s, u"MM_PER_S [RADIUS_MM]"_s,
                          Text::tr("Drive in Safe or Full. A positive radius turns left; 1 and -1 spin"), Motion::Held},
                         {u"clean"_s, {}, Text::tr("Start a cleaning run"), Motion::Autonomous},
                         {u"dock"_s, {}, Text::tr("Go to the dock"), Motion::Autonomous}},
            .faults = RoombaSimulator::Faults::names(),
            .demoAddress = u"roomba+sim:?model=sci"_s,
        };
    }

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings &settings) const override
    {
        return dialectIn(settings.address.options).map([](std::optional<Dialect> dialect) -> std::unique_ptr<Tracker> {
            return std::make_unique<RoombaTracker>(dialect);
        });
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        const auto &roomba = dynamic_cast<const RoombaTracker &>(tracker);
        const Result<int> polling = settings.address.options.choice(u"poll"_s, 0, pollingNames());
        if (!polling)
            return errorOf(polling);
        const Result<int> baud = baudFor(settings.address);
        if (!baud)
            return errorOf(baud);
        std::vector<int> bauds{115200, 57600, 19200};
        if (settings.address.options.contains(u"baud"_s))
            bauds = {*baud};
        else if (const std::optional<Dialect> dialect = roomba.state().dialect)
            bauds = {defaultBaud(*dialect), 19200};
        return std::make_unique<RoombaDriver>(roomba, DriverSettings{bauds, Polling(*polling)});
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        const auto dialect =
            dialectIn(settings.options, settings.options.contains(u"simulate"_s) ? u"simulate"_s : u"model"_s);
        if (!dialect)
            return errorOf(dialect);
        const auto faults = RoombaSimulator::Faults::from(settings.faults);
        if (!faults)
            return errorOf(faults);
        return std::make_unique<RoombaSimulator>(dialect->value_or(Dialect::Sci), *faults, settings);
    }
};

} // namespace

const Family &family()
{
    static const RoombaFamily instance;
    return instance;
}

} // namespace binnacle::roomba
