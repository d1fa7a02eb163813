#include "core/families/srv1/family.h"

#include "core/families/srv1/driver/driver.h"
#include "core/families/srv1/program/source.h"
#include "core/families/srv1/protocol/describe.h"
#include "core/families/srv1/sim/simulator.h"
#include "core/families/srv1/tracker/view.h"
#include "core/vision/largest_blob.h"

namespace binnacle::srv1 {

namespace {

const QStringList &modelNames()
{
    static const QStringList names{u"arm7"_s, u"blackfin"_s};
    return names;
}

Result<Model> modelIn(const Options &options)
{
    return options.choice(u"model"_s, -1, modelNames()).map([](int place) { return Model(place + 1); });
}

FamilyInfo makeInfo()
{
    FamilyInfo about{u"srv1"_s, u"SRV-1"_s, {Transport::Serial, Transport::Tcp}, 115200, 10001};
    about.options = {
        {u"model"_s,
         Text::tr("Model"),
         Text::tr("Detect it"),
         modelNames(),
         {Text::tr("ARM7 (the first SRV-1)"), u"Blackfin"_s}},
        {u"language"_s,
         Text::tr("Programs are written in"),
         Text::tr("Go by each program"),
         languageNames(),
         {u"BASIC"_s, u"C"_s}},
    };
    about.simulatorOptions = {{u"robots"_s, Text::tr("Number of robots"), u"1"_s},
                              OptionSpec::flag(u"break-key"_s, Text::tr("Any program can be stopped"),
                                               Text::tr("A real robot stops only a program that quits on \"x\"")),
                              OptionSpec::file(u"scene"_s, Text::tr("Picture to show"), Text::tr("A room with balls"))};
    about.commands = commands();
    about.topics =
        u"battery bin blobs columns flash frame infrared motors output pins program range sonar swarm version"_s.split(
            u' ');
    about.isDriven = true;
    about.hasVideo = true;
    about.faults = Faults::names();
    about.demoAddress = u"srv1+sim:?baud=921600"_s;
    about.demoCommands = {u"fit 2 51 58 28 34"_s};
    return about;
}

class Srv1Family final : public Family {
public:
    using Family::Family;

    [[nodiscard]] Result<std::unique_ptr<Tracker>> makeTracker(const DeviceSettings & /*settings*/) const override
    {
        return std::make_unique<Srv1Tracker>();
    }

    [[nodiscard]] Result<std::unique_ptr<Driver>> makeDriver(const DeviceSettings &settings,
                                                             const Tracker &tracker) const override
    {
        const Result<std::optional<Language>> language = languageIn(settings.address.options);
        if (!language)
            return errorOf(language);
        return modelIn(settings.address.options).map([&](Model model) -> std::unique_ptr<Driver> {
            auto driver = std::make_unique<Srv1Driver>(dynamic_cast<const Srv1Tracker &>(tracker), model, *language);
            driver->motionControl.hasBreakKey = settings.address.options.flag(u"break-key"_s, false).value_or(false);
            return driver;
        });
    }

    [[nodiscard]] Result<std::unique_ptr<Simulator>> makeSimulator(const SimulatorSettings &settings) const override
    {
        return modelIn(settings.options).and_then([&](Model model) { return Srv1Simulator::create(model, settings); });
    }

    [[nodiscard]] std::shared_ptr<const Presentation>
    present(const Tracker &tracker, const std::shared_ptr<const Presentation> &previous) const override
    {
        return View::of(dynamic_cast<const Srv1Tracker &>(tracker).state(), previous);
    }

    [[nodiscard]] const Formula *formulaFor(const SeriesKey &key) const override { return largestBlobFormula(key); }

    [[nodiscard]] QString describeSent(const Tracker &tracker, ByteView bytes) const override
    {
        const State &state = dynamic_cast<const Srv1Tracker &>(tracker).state();
        return describeWrite(state.model, asText(bytes), state.program.isRunning);
    }
};

} // namespace

const Family &family()
{
    static const Srv1Family instance(makeInfo());
    return instance;
}

} // namespace binnacle::srv1
