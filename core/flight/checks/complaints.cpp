#include "core/flight/checks/complaints.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <map>

namespace binnacle {

namespace {

struct Meaning {
    Complaint::Subject subject;
    bool isFailsafe = false;
};

std::optional<Meaning> meaningOfCode(const Event &event)
{
    using enum Complaint::Subject;
    static const std::map<std::string_view, Meaning> meanings{{"error.rc_frame", {Rc}},
                                                              {"error.rc_failsafe", {Rc, true}},
                                                              {"error.compass", {CompassFailure}},
                                                              {"error.battery_failsafe", {BatteryCritical, true}},
                                                              {"error.gps", {Gps}},
                                                              {"error.gps_failsafe", {Gps, true}},
                                                              {"error.link_failsafe", {Link, true}},
                                                              {"error.fence", {Fence}},
                                                              {"error.crash", {Crash}},
                                                              {"error.estimator", {Estimator}},
                                                              {"error.estimator_failsafe", {Estimator, true}},
                                                              {"error.sensor", {Sensor}},
                                                              {"error.load_failsafe", {Load, true}},
                                                              {"error.thrust_loss", {ThrustLoss}},
                                                              {"error.vibration_failsafe", {Vibration, true}},
                                                              {"error.failsafe", {Other, true}},
                                                              {"estimator_switched", {EstimatorSwitch}},
                                                              {"motors_killed", {MotorsKilled}},
                                                              {"restarted", {Restart}},
                                                              {"autopilot_crashed", {AutopilotCrash}}};
    if (event.code == "px4.event" || event.code == "ulog.event")
        return event.severity == Event::Severity::Fault ? std::optional(Meaning{UnknownError}) : std::nullopt;
    // The tracker knows that the vehicle was disarmed, if only a moment before.
    if (event.code == "restarted" && event.severity == Event::Severity::Info)
        return std::nullopt;
    const auto found = meanings.find(event.code);
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

/// The patterns cover ArduPilot's wording and PX4's, old and new. The first that matches counts.
std::optional<Meaning> meaningOfText(const QString &text)
{
    using enum Complaint::Subject;
    const auto pattern = [](QStringView source) {
        return QRegularExpression(source.toString(), QRegularExpression::CaseInsensitiveOption);
    };
    static const std::vector<std::pair<QRegularExpression, Meaning>> meanings{
        {pattern(u"^(PreArm|Arm|Preflight( Fail(ed)?)?|Arming denied)[:!]"), {PreArm}},
        {pattern(u"^WDG:|hard ?fault"), {AutopilotCrash}},
        {pattern(u"^Crash(:| detected)|attitude failure|terminate flight|flight termination active"), {Crash}},
        {pattern(u"^(manual )?kill[- ](switch )?engaged"), {MotorsKilled}},
        {pattern(u"thrust loss|motor failure|ESC failure|ESC ?\\d+ (is )?offline"), {ThrustLoss}},
        {pattern(u"yaw imbalance"), {MotorImbalance}},
        {pattern(u"vibration compensation"), {Vibration, true}},
        {pattern(u"imbalanced propeller"), {Vibration}},
        {pattern(u"accel.* clipping"), {Clipping}},
        {pattern(u"batt\\w* failsafe|^low battery!?$|failsafe.*(low|critical) battery"), {BatteryCritical, true}},
        {pattern(u"battery \\d+ is critical|(critical|emergency|dangerously low) battery"), {BatteryCritical}},
        {pattern(u"battery \\d+ is low|^low battery|battery unhealthy"), {BatteryLow}},
        {pattern(u"(radio|throttle|RC( short| long)?) failsafe|failsafe.*(no RC\\b|manual control|RC loss)"),
         {Rc, true}},
        {pattern(u"(manual control|RC signal) (lost|regained)|lost manual control"), {Rc}},
        {pattern(u"GCS failsafe|failsafe.*(data ?link|GCS)"), {Link, true}},
        {pattern(u"(ground (control )?station|data link( #?\\d)?|GCS( connection)?|heartbeat) (lost|regained)"),
         {Link}},
        {pattern(u"EKF failsafe|dead reckoning (started|stopped)|failsafe.*(position|navigation)"), {Estimator, true}},
        {pattern(u"EKF variance|navigation failure"), {Estimator}},
        {pattern(u"lane switch|EKF primary changed|primary EKF changed"), {EstimatorSwitch}},
        {pattern(u"GPS glitch|^glitch cleared|lost GPS|GPS (fix )?(lost|regained)"), {Gps}},
        {pattern(u"(GPS|GNSS).* (jamm|spoof)(ed|ing)"), {GpsJamming}},
        {pattern(u"emergency yaw reset|compass needs calibration|stopping compass use"), {CompassFailure}},
        {pattern(u"mag anomaly|switching to compass"), {CompassAnomaly}},
        {pattern(u"^(accel|gyro|mag|baro) #\\d.* fail|airspeed (sensor )?(\\d )?failure|internal errors? 0x"),
         {Sensor}},
        {pattern(u"fence (breach|violat)|geofence:? (exceeding|violat)"), {Fence}},
        // PX4 also says "Failsafe warning" where it takes no action.
        {pattern(u"^failsafe(?! warning)|(short|long|terrain|ADSB) failsafe|^leak detected|quad-?chute"),
         {Other, true}}};
    for (const auto &[expression, meaning] : meanings) {
        if (expression.match(text).hasMatch())
            return meaning;
    }
    return std::nullopt;
}

} // namespace

std::vector<Complaint> complaintsAmong(std::span<const Event> events)
{
    static const QRegularExpression allClear(
        uR"(cleared|regained|ended|deactivated|disabled|restored|recovered|stopped|(?<!cut )\boff\b)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // A vehicle repeats itself, and matching is the costly part.
    std::map<QString, std::optional<Meaning>> known;
    std::vector<Complaint> complaints;
    for (const Event &event : events) {
        const QString text = printable(event.text().simplified());
        if (event.speaker && !known.contains(text))
            known[text] = meaningOfText(text);
        const std::optional<Meaning> meaning = event.speaker ? known[text] : meaningOfCode(event);
        if (!meaning)
            continue;
        const bool isCleared = event.endsFault
            || (event.speaker && meaning->subject != Complaint::Subject::PreArm && allClear.match(text).hasMatch());
        complaints.push_back({event.time, meaning->subject, meaning->isFailsafe, isCleared, text});
    }
    return complaints;
}

} // namespace binnacle
