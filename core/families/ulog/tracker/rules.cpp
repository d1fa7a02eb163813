#include "core/families/ulog/tracker/rules.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace binnacle::ulog {

namespace {

using onboard::RuleBook;
using onboard::RuleContext;
using Cause = onboard::VehicleState::Cause;

constexpr std::uint32_t healthSummaryId = 18'691'879;
constexpr std::uint32_t armingSummaryId = 27'825'120;

Event::Severity severityOf(int level, const RuleContext &context)
{
    constexpr int critical = 2;
    constexpr int warning = 4;
    if (level <= critical)
        return context.troubleSeverity();
    return level <= warning ? Event::Severity::Warning : Event::Severity::Info;
}

/// A text that ends in a tab repeats an event.
RuleBook::Rule textRule(std::size_t textOffset, bool hidesRepeats)
{
    return [textOffset, hidesRepeats](RuleContext &context) {
        static const QRegularExpression colorCode(u"\\x1B\\[[0-9;]*[A-Za-z]"_s);
        const std::string_view text = asText(context.bytes.subspan(textOffset));
        if (!hidesRepeats || !text.ends_with('\t'))
            context.addText(severityOf(context.bytes[0] - '0', context),
                            toQString(decodeRobotText(text)).remove(colorCode));
    };
}

ByteView eventArguments(const RuleContext &context)
{
    return context.bytes.subspan(context.columns[1]->offset, context.columns[1]->sizeBytes());
}

void applyEvent(const EventMetadata &events, RuleContext &context)
{
    constexpr int protocolLevel = 8;
    const int level = int(context.integer(2) >> 4 & 15);
    const auto id = std::uint32_t(context.integer(0));
    if (level >= protocolLevel)
        return;
    const std::optional<QString> text = events.textOf(id, eventArguments(context));
    if (!text)
        context.addEvent(severityOf(level, context), "ulog.event", Text::trNoop("Event %1"), {QString::number(id)});
    else if (!text->isEmpty())
        context.addText(severityOf(level, context), *text);
}

/// Returns the three numbers after a summary's chunk number. Without the metadata they are taken to have 32 bits.
std::array<std::uint64_t, 3> summaryArguments(const EventMetadata &events, const RuleContext &context)
{
    const ByteView bytes = eventArguments(context);
    const std::vector<Number> described = events.argumentsOf(std::uint32_t(context.integer(0)), bytes);
    std::array<std::uint64_t, 3> masks{};
    for (std::size_t i = 0; i < masks.size(); ++i) {
        if (const Number *mask = i + 1 < described.size() ? &described[i + 1] : nullptr;
            mask && !std::holds_alternative<double>(*mask))
            masks[i] = std::visit([](auto bits) { return std::uint64_t(bits); }, *mask);
        else if (bytes.size() >= 5 + 4 * i)
            masks[i] = readLittleEndian<std::uint32_t>(bytes, 1 + 4 * i);
    }
    return masks;
}

// This follows how PX4 makes SYS_STATUS from the same masks.
void applySummary(const EventMetadata &events, RuleContext &context)
{
    static const std::map<int, Sensor> sensors{{1, Sensor::Barometer},
                                               {2, Sensor::Airspeed},
                                               {3, Sensor::Gps},
                                               {7, Sensor::RcReceiver},
                                               {8, Sensor::MotorOutputs},
                                               {10, Sensor::Logging},
                                               {11, Sensor::Battery},
                                               {16, Sensor::Ahrs},
                                               {17, Sensor::PositionControl},
                                               {26, Sensor::RecoverySystem},
                                               {27, Sensor::Compass},
                                               {28, Sensor::Accelerometer},
                                               {29, Sensor::Gyro}};
    const std::int64_t id = context.integer(0);
    if (id != healthSummaryId && id != armingSummaryId)
        return;
    const auto [first, second, third] = summaryArguments(events, context);
    auto &[present, unhealthy, preventsArming] = context.state.summaryMasks;
    // A log begins with the summaries from before it, whose complaints have mostly been met by then.
    const bool isCurrent = context.integer(2) >= context.contents.start->count();
    if (id == healthSummaryId) {
        present = first;
        unhealthy = isCurrent ? second | third : 0;
    } else {
        preventsArming = isCurrent ? first | second : 0;
    }
    for (const auto &[bit, sensor] : sensors) {
        const bool isFaulty = ((unhealthy | preventsArming) >> bit & 1) != 0;
        if ((present >> bit & 1) != 0)
            context.state.setSensor(sensor, !isFaulty, Cause::Summary);
        else
            context.state.setUnlisted(sensor, isFaulty, Cause::Summary);
    }
}

RuleBook::Rule imuRule(Sensor sensor)
{
    return [sensor](RuleContext &context) {
        for (std::size_t slot = 0; slot < 4; ++slot) {
            if (context.integer(0, slot) > 0)
                context.state.setSensor(sensor, context.integer(1, slot) != 0, Cause(slot));
        }
    };
}

RuleBook::Rule faultFlag(Sensor sensor)
{
    return [sensor](RuleContext &context) {
        if (context.instance == context.state.estimatorInUse || sensor != Sensor::Compass)
            context.state.setFault(sensor, context.integer(0) > 0, Cause::Failsafe);
    };
}

void addInferenceRules(RuleBook &rules, const EventMetadata &events)
{
    rules.add(u"event"_s, u"id arguments timestamp"_s, std::bind_front(applySummary, events));
    rules.add(u"sensors_status_imu"_s, u"accel_device_ids accel_healthy"_s, imuRule(Sensor::Accelerometer));
    rules.add(u"sensors_status_imu"_s, u"gyro_device_ids gyro_healthy"_s, imuRule(Sensor::Gyro));
    rules.add(u"failsafe_flags"_s, u"attitude_invalid"_s, [](RuleContext &context) {
        context.state.setSensor(Sensor::Ahrs, context.integer(0) == 0, Cause::Failsafe);
    });
    // This flag stays set on a vehicle that has no position at all, which is no fault.
    rules.add(u"failsafe_flags"_s, u"local_position_invalid"_s, [](RuleContext &context) {
        const bool isValid = context.integer(0) == 0;
        if (isValid || context.state.isPresent(Sensor::PositionControl))
            context.state.setSensor(Sensor::PositionControl, isValid, Cause::Failsafe);
    });
    rules.add(u"failsafe_flags"_s, u"battery_unhealthy"_s, faultFlag(Sensor::Battery));
    rules.add(u"failsafe_flags"_s, u"geofence_breached|primary_geofence_breached"_s, faultFlag(Sensor::Geofence));
    rules.add(u"failsafe_flags"_s, u"fd_motor_failure"_s, faultFlag(Sensor::MotorOutputs));
    rules.add(u"estimator_status_flags"_s, u"cs_mag_fault"_s, faultFlag(Sensor::Compass));
    rules.add(u"vehicle_gps_position"_s, u"fix_type"_s, [](RuleContext &context) {
        if (context.instance == 0)
            context.state.setSensor(Sensor::Gps, context.integer(0) >= 3);
    });
}

void addStateRules(RuleBook &rules)
{
    constexpr int armed = 2;
    const onboard::Topic *status = rules.contents().find("vehicle_status");
    if (status && status->find("arming_state"))
        rules.add(u"vehicle_status"_s, u"arming_state"_s,
                  [](RuleContext &context) { context.setArmed(context.integer(0) == armed); });
    else
        rules.add(u"actuator_armed"_s, u"armed"_s,
                  [](RuleContext &context) { context.setArmed(context.integer(0) != 0); });
    rules.add(u"vehicle_status"_s, u"nav_state"_s,
              [](RuleContext &context) { context.setMode(std::uint32_t(context.integer(0))); });
    rules.add(u"vehicle_land_detected"_s, u"landed"_s,
              [](RuleContext &context) { context.state.isAirborne = context.integer(0) == 0; });
    rules.add(u"estimator_selector_status"_s, u"primary_instance"_s, [](RuleContext &context) {
        const int core = int(context.integer(0));
        // The first record only says which one the log begins with.
        if (std::exchange(context.state.estimatorInUse, core) != core && context.state.isAirborne == true)
            context.addEvent(Event::Severity::Warning, "estimator_switched",
                             Text::trNoop("Estimator core %1 took over"), {QString::number(core)});
    });
    rules.add(u"estimator_status"_s, {}, [](RuleContext &context) {
        if (context.instance == context.state.estimatorInUse)
            context.derivedTopic = onboard::derived::estimator;
    });
    rules.add(u"home_position"_s, u"z ?valid_lpos"_s, [](RuleContext &context) {
        if (std::isfinite(context.number(0)) && context.integer(1) != 0)
            context.state.homeDownM = context.number(0);
    });
    rules.add(u"vehicle_local_position"_s, u"z"_s, [](RuleContext &context) {
        if (context.instance == 0)
            context.derivedTopic = onboard::derived::position;
    });
}

} // namespace

void addRules(RuleBook &rules, const EventMetadata &events)
{
    addStateRules(rules);
    const bool showsEvents = !events.isEmpty() && rules.contents().find("event");
    rules.add(u"(text)"_s, {}, textRule(9, showsEvents));
    rules.add(u"(tagged)"_s, {}, textRule(11, showsEvents));
    rules.add(u"event"_s, u"id arguments log_levels"_s, std::bind_front(applyEvent, events));
    rules.add(u"(dropout)"_s, {}, [](RuleContext &context) {
        context.addEvent(Event::Severity::Warning, "ulog.dropout", Text::trNoop("The logger lost %1 ms of data"),
                         {QString::number(readLittleEndian<std::uint16_t>(context.bytes))});
    });

    const onboard::Topic *status = rules.contents().find("vehicle_status");
    rules.infersSensors = !status || !status->find(SensorMasks::fieldNames[0]);
    if (rules.infersSensors)
        addInferenceRules(rules, events);
    rules.add(u"vehicle_status"_s,
              u"onboard_control_sensors_present onboard_control_sensors_enabled onboard_control_sensors_health"_s,
              [](RuleContext &context) {
                  const auto mask = [&context](std::size_t column) {
                      return std::uint64_t(std::max<std::int64_t>(context.integer(column), 0));
                  };
                  context.state.masks = {mask(0), mask(1), mask(2)};
              });
}

} // namespace binnacle::ulog
