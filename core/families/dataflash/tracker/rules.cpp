#include "core/families/dataflash/tracker/rules.h"

#include "core/base/text.h"
#include "core/families/dataflash/tracker/event_names.h"

namespace binnacle::dataflash {

namespace {

using onboard::RuleBook;
using onboard::RuleContext;
using Cause = onboard::VehicleState::Cause;
using Severity = Event::Severity;

void applyEvent(RuleContext &context)
{
    const int id = int(context.integer(0));
    switch (id) {
    case 10:
    case 11: context.setArmed(id == 10); return;
    case 18:
    case 28: context.state.isAirborne = id == 28; break;
    case 41: context.state.setSensor(Sensor::Geofence, true); break;
    case 42: context.state.setDisabled(Sensor::Geofence); break;
    }
    constexpr int emergencyStop = 54;
    static const QList<int> worrying{19, 34, 51, emergencyStop, 59};
    if (const char *sentence = eventSentence(id))
        context.addEvent(worrying.contains(id) ? Severity::Warning : Severity::Info,
                         id == emergencyStop ? "motors_killed" : "dataflash.event", sentence);
    else
        context.addEvent(Severity::Info, "dataflash.event", Text::trNoop("Event %1"), {QString::number(id)});
}

void applyError(RuleContext &context)
{
    constexpr int flightMode = 10;
    constexpr int primaryEstimator = 24;
    static const std::map<int, std::pair<Sensor, Cause>> sensors{
        {3, {Sensor::Compass, Cause::Error}},      {5, {Sensor::RcReceiver, Cause::Failsafe}},
        {6, {Sensor::Battery, Cause::Failsafe}},   {9, {Sensor::Geofence, Cause::Error}},
        {11, {Sensor::Gps, Cause::Error}},         {16, {Sensor::Ahrs, Cause::Error}},
        {17, {Sensor::Ahrs, Cause::Failsafe}},     {18, {Sensor::Barometer, Cause::Error}},
        {25, {Sensor::MotorOutputs, Cause::Error}}};
    const int subsystem = int(context.integer(0));
    const int code = int(context.integer(1));
    if (subsystem == flightMode)
        context.addEvent(Severity::Warning, "dataflash.mode_refused", Text::trNoop("The mode %1 was refused"),
                         {context.contents.firmware.modeName(code)});
    else if (subsystem == primaryEstimator)
        context.addEvent(Severity::Warning, "estimator_switched", Text::trNoop("Estimator core %1 took over"),
                         {QString::number(code)});
    else
        context.out.addEvent({.time = context.state.time,
                              .severity = code == 0 ? Severity::Info : context.troubleSeverity(),
                              .code = "error." + std::string(subsystemKey(subsystem)),
                              .sentence = "%1: %2",
                              .arguments = {subsystemName(subsystem), errorName(subsystem, code)},
                              .endsFault = code == 0});
    if (const auto found = sensors.find(subsystem); found != sensors.end())
        context.state.setFault(found->second.first, code != 0, found->second.second);
}

void applyMode(RuleContext &context)
{
    const QString name = toQString(context.text(0));
    bool isNumber = false;
    const std::uint32_t printed = name.toUInt(&isNumber);
    const std::int64_t number = context.integer(0);
    const std::optional<std::uint32_t> mode = number >= 0 ? std::uint32_t(number)
        : isNumber                                        ? printed
                                                          : context.contents.firmware.modeNamed(name);
    if (mode) {
        context.setMode(*mode, modeReasonName(int(context.integer(1))));
    } else {
        context.state.mode.reset();
        context.addEvent(Severity::Info, "mode", Text::trNoop("Mode: %1"), {printable(name)});
    }
}

// From 4.7 on, a long text comes in parts of 50 characters.
void applyText(RuleContext &context)
{
    constexpr std::size_t partLength = 50;
    std::optional<onboard::VehicleState::PartialText> &partial = context.state.partialText;
    const auto finish = [&] {
        context.addText(Severity::Info, toQString(decodeRobotText(std::exchange(partial, std::nullopt)->text)));
    };
    if (partial && (partial->id != context.integer(1) || context.integer(2) <= 0))
        finish();
    if (!partial)
        partial = {int(context.integer(1)), context.state.time};
    partial->text += context.text(0);
    if (!context.has(2) || context.text(0).size() < partLength || partial->text.size() > 1000)
        finish();
}

void addStateRules(RuleBook &rules, std::optional<bool> startsArmed)
{
    rules.firstState.isArmed = startsArmed;
    rules.add(u"MSG"_s, u"Message ?ID|Id ?Seq"_s, applyText);
    rules.add(u"MODE"_s, u"ModeNum|Mode ?Rsn"_s, applyMode);
    rules.add(u"EV"_s, u"Id"_s, applyEvent);
    rules.add(u"ERR"_s, u"Subsys ECode"_s, applyError);
    rules.add(u"ARM"_s, u"ArmState"_s, [](RuleContext &context) { context.setArmed(context.integer(0) != 0); });
    rules.add(u"STAT"_s, u"isFlying"_s,
              [](RuleContext &context) { context.state.isAirborne = context.integer(0) != 0; });
    rules.add(u"WDOG"_s, {}, [](RuleContext &context) {
        context.addEvent(Severity::Warning, "autopilot_crashed", Text::trNoop("The watchdog restarted the autopilot"));
    });
    // These keep the state's time going in a log that has none of the others.
    rules.add(u"ATT CTUN"_s, {}, [](RuleContext & /*context*/) {});
    if (startsArmed.has_value())
        return;
    if (rules.contents().find("STAT")) {
        rules.add(u"STAT"_s, u"Armed"_s, [](RuleContext &context) { context.setArmed(context.integer(0) != 0); });
        return;
    }
    // Only boards that report their safety switch also set the bit that says that they are armed.
    rules.add(u"POWR"_s, u"Safety"_s, [](RuleContext &context) {
        if (context.integer(0) > 0 || context.state.isArmed)
            context.setArmed((context.integer(0) & 4) != 0);
    });
}

void applyEstimator(RuleContext &context)
{
    if (context.instance != std::max<std::int64_t>(context.integer(0), 0))
        return;
    context.derivedTopic = onboard::derived::estimator;
    if (context.has(1) && context.has(2))
        context.state.setSensor(Sensor::Ahrs, context.integer(1) == 0 && (context.integer(2) & 1) != 0);
}

// Older firmware runs several estimators side by side, and a parameter says which of them flies the vehicle.
QString estimatorTopicsOf(const onboard::Contents &contents)
{
    const std::optional<double> type = contents.parameters.valueOf("AHRS_EKF_TYPE");
    if (contents.find("XKF4") && (type == 3 || !contents.find("NKF4")))
        return u"XKF4 XKF9"_s;
    return contents.find("NKF4") && (type != 1 || !contents.find("EKF4")) ? u"NKF4 NKF9"_s : u"EKF4"_s;
}

/// Returns a rule by which the first column says whether the sensor is healthy.
RuleBook::Rule healthFlag(Sensor sensor, bool countsEveryInstance)
{
    return [sensor, countsEveryInstance](RuleContext &context) {
        if (countsEveryInstance || context.instance == 0)
            context.state.setSensor(sensor, context.integer(0) != 0, context.instanceCause());
    };
}

/// Returns a rule by which the first column says whether the first instance is in use.
RuleBook::Rule whileInUse(Sensor sensor, const std::function<bool(const RuleContext &)> &isHealthy)
{
    return [sensor, isHealthy](RuleContext &context) {
        if (context.instance == 0 && context.integer(0) > 0)
            context.state.setSensor(sensor, isHealthy(context));
        else if (context.instance == 0)
            context.state.setDisabled(sensor);
    };
}

void applyGps(RuleContext &context)
{
    if (context.has(1) ? context.integer(1) == 0 : context.instance != 0)
        return;
    if (context.integer(0) > 0)
        context.state.setSensor(Sensor::Gps, context.integer(0) >= 3);
    else if (context.state.isPresent(Sensor::Gps))
        context.state.setSensor(Sensor::Gps, false);
}

void addSensorRules(RuleBook &rules)
{
    rules.add(u"IMU IMU2 IMU3"_s, u"GH|GyHlt"_s, healthFlag(Sensor::Gyro, true));
    rules.add(u"IMU IMU2 IMU3"_s, u"AH|AcHlt"_s, healthFlag(Sensor::Accelerometer, true));
    rules.add(u"BARO BAR2 BAR3"_s, u"Health|H"_s, healthFlag(Sensor::Barometer, true));
    rules.add(u"MAG"_s, u"Health"_s, healthFlag(Sensor::Compass, false));
    rules.add(u"ARSP"_s, u"U H|Health"_s,
              whileInUse(Sensor::Airspeed, [](const RuleContext &context) { return context.integer(1) != 0; }));
    rules.add(u"RFND"_s, u"Stat"_s,
              whileInUse(Sensor::Rangefinder, [](const RuleContext &context) { return context.integer(0) != 1; }));
    rules.add(u"GPS GPS2 GPSB"_s, u"Status ?U"_s, applyGps);
    rules.add(estimatorTopicsOf(rules.contents()), u"?PI ?FS ?SS"_s, applyEstimator);
    rules.add(u"RCI2"_s, u"Flags"_s, [](RuleContext &context) {
        // A vehicle that has never had valid input has no receiver to be at fault.
        if (const bool isValid = (context.integer(0) & 3) == 1; isValid || context.state.isPresent(Sensor::RcReceiver))
            context.state.setSensor(Sensor::RcReceiver, isValid);
    });
    rules.add(u"BAT"_s, u"H"_s, healthFlag(Sensor::Battery, false));
    rules.add(u"DSF"_s, u"Dp"_s, [](RuleContext &context) {
        const std::optional<std::int64_t> before = std::exchange(context.state.droppedCount, context.integer(0));
        context.state.setSensor(Sensor::Logging, !before || context.integer(0) <= *before);
    });
    // Only these two log their failsafes as ERR records, so only their silence means that all is well.
    const onboard::Contents &contents = rules.contents();
    if (contents.firmware.kind != Firmware::Kind::Copter && contents.firmware.kind != Firmware::Kind::Sub)
        return;
    if (const onboard::Topic *flags = contents.find("RCI2"); !flags || !flags->find("Flags")) {
        rules.add(u"RCIN"_s, u"C1"_s, [](RuleContext &context) {
            if (context.integer(0) > 0)
                context.state.setSensor(Sensor::RcReceiver, true);
        });
    }
    rules.add(u"BAT CURR"_s, u"Volt"_s, [](RuleContext &context) {
        if (context.number(0) > 0)
            context.state.setSensor(Sensor::Battery, true, Cause::Summary);
    });
    rules.add(u"POWR"_s, u"Safety"_s, [](RuleContext &context) {
        if ((context.integer(0) & 3) == 1)
            context.state.setDisabled(Sensor::MotorOutputs);
        else
            context.state.setSensor(Sensor::MotorOutputs, true);
    });
}

} // namespace

void addRules(RuleBook &rules, std::optional<bool> startsArmed)
{
    addStateRules(rules, startsArmed);
    addSensorRules(rules);
}

} // namespace binnacle::dataflash
