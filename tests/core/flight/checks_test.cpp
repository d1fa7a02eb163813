#include "core/flight/report/review_page.h"
#include "core/flight/report/review_wording.h"
#include "core/flight/review/live_review.h"
#include "core/log/index/log_cursor.h"
#include "core/station/built_in_families.h"
#include "tests/support/scratch.h"
#include "tests/support/scripted_flight.h"

#include <QRegularExpression>

#include <random>

namespace binnacle::test {

namespace {

using FlightScript = std::function<void(FlightMoment &)>;

constexpr std::array<std::pair<FlightFormat, const char *>, 3> flightFormats{
    {{FlightFormat::Tlog, "tlog"}, {FlightFormat::DataFlash, "dataflash"}, {FlightFormat::ULog, "ulog"}}};

LogReview reviewOfScript(FlightFormat format, const FlightScript &script = {})
{
    return valueOf(LogReview::ofFile(Scratch().write(scriptedFlight(format, script)), builtInFamilies(), {}));
}

/// Returns words like "fault gps.lost" for each finding.
QStringList findingsIn(const LogReview &review)
{
    QStringList words;
    for (const Finding &finding : review.vehicles.at(0).findings)
        words << (finding.isConsequence ? u"then"_s : toQString(severityKey(finding.severity))) + u' '
                + toQString(finding.check) + u'.' + toQString(finding.code);
    return words;
}

/// Describes one way to go wrong. The script does it if its flag is set, and otherwise only comes close.
struct Mishap {
    const char *name;
    /// This is what is found in a tlog, a DataFlash log and a ULog. One entry serves all three.
    QStringList found;
    std::function<void(FlightMoment &, bool)> script;
};

void fallFrom(FlightMoment &now, double startTime, double speedMps)
{
    if (now.time < startTime)
        return;
    now.heightM = std::max(0.0, 20 - speedMps * (now.time - startTime));
    now.climbMps = now.heightM > 0 ? -speedMps : 0;
    now.isAirborne = now.time < startTime + 20 / speedMps + 2;
    now.isArmed = now.time < startTime + 20 / speedMps + 4;
}

const std::vector<Mishap> sensingMishaps{
    {"vibration",
     {u"fault vibration.level"_s, u"fault vibration.level"_s, u"warning vibration.level"_s},
     [](FlightMoment &now, bool isReal) {
         now.vibration = now.within(isReal ? 15 : 66.5, isReal ? 45 : 0.5) ? 85 : 20;
     }},
    {"clipping",
     {u"warning vibration.clipping"_s},
     [](FlightMoment &now, bool isReal) {
         now.clips = 900 + int(isReal ? 4 * now.time : now.time > 66.9 ? 400 : now.time);
     }},
    {"estimator",
     {u"fault estimator.velocity"_s},
     [](FlightMoment &now, bool isReal) {
         now.velocityRatio = now.within(30, isReal ? 6 : 1.5) || now.time < 6 ? 1.6 : 0.4;
     }},
    {"resets",
     {u"warning estimator.resets"_s},
     [](FlightMoment &now, bool isReal) {
         now.estimatorSwitches = int(std::clamp(now.time - (isReal ? 30 : 0), 0.0, 4.0));
     }},
    {"GPS loss",
     {u"fault gps.lost"_s},
     [](FlightMoment &now, bool isReal) { now.gpsFix = now.within(30, isReal ? 8 : 1) || now.time < 4 ? 1 : 3; }},
    {"poor GPS",
     {u"warning gps.poor"_s},
     [](FlightMoment &now, bool isReal) { now.hdop = now.within(30, 10) ? 2.9 + int(isReal) : 1; }},
    {"jamming",
     {u"warning gps.jamming"_s},
     [](FlightMoment &now, bool isReal) { now.isJammed = now.within(isReal ? 30 : 0, 6); }},
    {"interference",
     {u"warning compass.interference"_s},
     [](FlightMoment &now, bool isReal) { now.fieldMgauss = 200 + now.currentA * (isReal ? 25 : 4); }},
    {"compass",
     {u"fault compass.rejected"_s},
     [](FlightMoment &now, bool isReal) { now.compassRatio = now.within(30, 8) ? 0.95 + int(isReal) : 0.1; }},
    {"sensor",
     {u"fault sensor.bit_2"_s},
     [](FlightMoment &now, bool isReal) { now.isCompassHealthy = !now.within(isReal ? 30 : 1, 4); }},
};

const std::vector<Mishap> flyingMishaps{
    {"battery",
     {u"fault battery.low"_s},
     [](FlightMoment &now, bool isReal) {
         now.batteryV = now.within(40, isReal ? 15 : 4) || now.time > 71 ? 11.5 : now.batteryV;
     }},
    {"power",
     {u"fault power.low"_s},
     [](FlightMoment &now, bool isReal) { now.boardV = now.within(isReal ? 30 : 1, 2) ? 4.2 : now.boardV; }},
    {"cut",
     {u"warning ended-in-flight.in_the_air"_s, u"fault ended-in-flight.in_the_air"_s,
      u"fault ended-in-flight.in_the_air"_s},
     [](FlightMoment &now, bool isReal) { now.isCut = now.time > (isReal ? 40 : 66.6); }},
    {"attitude",
     {u"fault attitude.departure"_s},
     [](FlightMoment &now, bool isReal) {
         now.rollDeg += now.within(30.3, 2) ? 40 : 0;
         now.rollTargetDeg += now.within(30, 2) && !isReal ? 40 : 0;
     }},
    {"one motor",
     {u"fault motors.saturated"_s},
     [](FlightMoment &now, bool isReal) {
         if (now.within(30, 6))
             now.motorsPercent = {isReal ? 100.0 : 94, isReal ? 20.0 : 94, isReal ? 55.0 : 94, isReal ? 55.0 : 94};
         now.climbMps += now.within(30, 6) ? 3 : 0;
     }},
    {"stopped motor",
     {u"fault motors.stopped"_s},
     [](FlightMoment &now, bool isReal) {
         now.motorsPercent[2] = now.within(8, isReal ? 5 : 1) ? 0 : now.motorsPercent[2];
     }},
    {"underpowered",
     {u"fault motors.underpowered"_s},
     [](FlightMoment &now, bool isReal) {
         now.throttlePercent = now.within(isReal ? 30 : 8, 8) ? 98 : now.throttlePercent;
     }},
    {"imbalance",
     {u"warning motors.imbalance"_s},
     [](FlightMoment &now, bool isReal) { now.motorsPercent[1] += isReal ? 18 : 7; }},
    {"capped motor",
     {u"fault motors.saturated"_s},
     [](FlightMoment &now, bool isReal) {
         if (now.within(30, 6))
             now.motorsPercent = {isReal ? 90 : 80 + now.time / 4, 25, 55, 55};
     }},
    {"collapse",
     {u"fault battery.low,fault crash.impact"_s},
     [](FlightMoment &now, bool isReal) {
         fallFrom(now, 40, isReal ? 9 : 4);
         now.batteryV = now.within(38, 6) ? 9.5 : now.batteryV;
     }},
    {"disarmed in the air",
     {u"fault motors.cut"_s},
     [](FlightMoment &now, bool isReal) {
         now.isArmed = now.isArmed && now.time < (isReal ? 40 : 66.5);
         now.isCut = now.time > (isReal ? 40.5 : 67);
     }},
    {"false landing",
     {u"fault motors.false_landing,fault crash.impact"_s},
     [](FlightMoment &now, bool isReal) {
         fallFrom(now, 40, isReal ? 9 : 4);
         now.isAirborne = now.isAirborne && !(isReal && now.within(40, 0.3));
     }},
    {"hard impact",
     {u"fault crash.impact"_s},
     [](FlightMoment &now, bool isReal) { fallFrom(now, 40, isReal ? 9 : 4); }},
    {"tip-over",
     {u"fault crash.tumble,then attitude.departure"_s},
     [](FlightMoment &now, bool isReal) { now.rollDeg = now.time > (isReal ? 67.2 : 71) ? 85 : now.rollDeg; }},
};

const std::vector<Mishap> systemMishaps{
    {"RC",
     {u"fault rc.lost"_s, u"fault rc.lost,fault failsafe.triggered"_s, u"fault rc.lost"_s},
     [](FlightMoment &now, bool isReal) { now.isRcLost = now.within(isReal ? 30 : 1, 2); }},
    {"link",
     {u"warning link.lost"_s, u"fault link.lost,fault failsafe.triggered"_s, u"warning link.lost"_s},
     [](FlightMoment &now, bool isReal) { now.isLinkLost = isReal ? now.within(30, 12) : now.within(1, 3); }},
    {"failsafe",
     {u"fault failsafe.triggered"_s},
     [](FlightMoment &now, bool isReal) { now.isInFailsafe = now.within(isReal ? 30 : 1, 3); }},
    {"load",
     {u"warning load.high"_s},
     [](FlightMoment &now, bool isReal) { now.loadPercent = now.within(30, 10) ? 93 + 5 * int(isReal) : 70; }},
    {"pre-arm",
     {u"fault prearm.in_flight"_s},
     [](FlightMoment &now, bool isReal) {
         now.text = !now.at(30) ? "" : isReal ? "Preflight Fail: Accel 0 uncalibrated" : "Preflight checks are on";
     }},
    {"text",
     {u"fault battery.low,fault failsafe.triggered"_s},
     [](FlightMoment &now, bool isReal) {
         now.text = !now.at(30) ? "" : isReal ? "Battery Failsafe" : "Battery Failsafe Cleared";
     }},
};

std::vector<Mishap> allMishaps()
{
    std::vector<Mishap> all = sensingMishaps;
    for (const std::vector<Mishap> &more : {flyingMishaps, systemMishaps})
        all.insert(all.end(), more.begin(), more.end());
    return all;
}

void addFormatRows()
{
    QTest::addColumn<FlightFormat>("format");
    for (const auto &[format, name] : flightFormats)
        QTest::newRow(name) << format;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundFlightHasItsFiguresAndNoFinding_data() { addFormatRows(); }
    void aSoundFlightHasItsFiguresAndNoFinding()
    {
        QFETCH(const FlightFormat, format);
        const LogReview review = reviewOfScript(format);
        QCOMPARE(findingsIn(review), QStringList());
        const VehicleReview &vehicle = review.vehicles.at(0);
        QVERIFY(vehicle.checked.size() >= 20);
        QCOMPARE(vehicle.flights.size(), 1);
        const FlightSummary &flight = vehicle.flights.front();
        QCOMPARE(flight.range, TimeRange({review.span.from + 7s, review.span.from + 68s}));
        VERIFY_NEAR(*flight.distanceM, 40, 1);
        VERIFY_NEAR(*flight.heightM, 20, 0.1);
        VERIFY_NEAR(*flight.chargeMah, 15 * 61 / 3.6, 1);
        VERIFY_NEAR(*flight.energyWh, 15 * 61 * (16.6 - 0.375) / 3600, 0.02);
    }

    void eachCheckFiresAndANearMissDoesNot_data()
    {
        QTest::addColumn<FlightFormat>("format");
        QTest::addColumn<std::size_t>("place");
        const std::vector<Mishap> mishaps = allMishaps();
        for (std::size_t place = 0; place < mishaps.size(); ++place) {
            for (const auto &[format, name] : flightFormats)
                QTest::addRow("%s in %s", mishaps[place].name, name) << format << place;
        }
    }
    void eachCheckFiresAndANearMissDoesNot()
    {
        QFETCH(const FlightFormat, format);
        QFETCH(const std::size_t, place);
        const Mishap mishap = allMishaps()[place];
        const auto foundIf = [format, &script = mishap.script](bool isReal) {
            return findingsIn(reviewOfScript(format, [&](FlightMoment &now) { script(now, isReal); })).join(u',');
        };
        QCOMPARE(foundIf(true), mishap.found.value(int(format), mishap.found.first()));
        QCOMPARE(foundIf(false), QString());
    }

    void aRestartIsAFaultOnlyInFlight_data() { addFormatRows(); }
    void aRestartIsAFaultOnlyInFlight()
    {
        QFETCH(const FlightFormat, format);
        const auto restartsAt = [format](double time) {
            return findingsIn(reviewOfScript(format,
                                             [format, time](FlightMoment &now) {
                                                 now.restartTime =
                                                     now.time >= time ? std::optional(time) : std::nullopt;
                                                 now.isArmed =
                                                     now.isArmed && (!now.restartTime || format != FlightFormat::Tlog);
                                                 now.isCut = now.time > time + 3;
                                             }))
                .filter(u"reboot"_s);
        };
        const bool isTlog = format == FlightFormat::Tlog;
        QCOMPARE(restartsAt(40), QStringList{isTlog ? u"fault reboot.restart"_s : u"fault reboot.firmware_crash"_s});
        // Changing the battery restarts an autopilot too, but a crash of its firmware is never harmless.
        QCOMPARE(restartsAt(70.5), isTlog ? QStringList() : QStringList{u"warning reboot.firmware_crash"_s});
    }

    void aRunOnTheBenchIsNoFlight_data() { addFormatRows(); }
    void aRunOnTheBenchIsNoFlight()
    {
        QFETCH(const FlightFormat, format);
        const LogReview review = reviewOfScript(format, [](FlightMoment &now) {
            now.heightM = now.time / 30;
            now.currentA = 0.8;
            now.rollDeg /= 10;
            now.vibration = 90;
            now.gpsFix = now.time < 30 ? 3 : 1;
        });
        QCOMPARE(findingsIn(review), QStringList());
        QCOMPARE(verdictOf(review), u"The vehicle did not fly in this log."_s);
        QCOMPARE(checkedTitlesOf(review.vehicles.at(0)), QStringList({u"Restart"_s, u"Pre-arm checks"_s}));
    }

    void aRoverIsJudgedWhileArmedButNotAsAnAircraft_data() { addFormatRows(); }
    void aRoverIsJudgedWhileArmedButNotAsAnAircraft()
    {
        QFETCH(const FlightFormat, format);
        const LogReview review = reviewOfScript(format, [](FlightMoment &now) {
            now.vehicleType = 10;
            now.rollDeg = now.time > 40 ? 70 : 0;
            now.boardV = now.within(5.5, 1) ? 4.2 : now.boardV;
            now.isCut = now.time > 50;
        });
        QCOMPARE(findingsIn(review), QStringList{u"fault power.low"_s});
        VERIFY_CONTAINS(notCheckedTextsOf(review.vehicles.at(0)).join(u'\n'), u"Crash: It applies only to aircraft."_s);
    }

    void aLowHoverThatEndsIsABrownOut()
    {
        const auto hoverAndEnd = [](FlightMoment &now) {
            now.heightM = std::min(now.heightM, 3.0);
            now.isCut = now.time > 40;
        };
        QCOMPARE(findingsIn(reviewOfScript(FlightFormat::DataFlash, hoverAndEnd)),
                 QStringList{u"fault ended-in-flight.in_the_air"_s});
        QCOMPARE(findingsIn(reviewOfScript(FlightFormat::Tlog, hoverAndEnd)), QStringList());
    }

    void aVtolFliesWithoutItsPushersThrottle()
    {
        const LogReview review = reviewOfScript(FlightFormat::Tlog, [](FlightMoment &now) {
            now.vehicleType = 22;
            now.throttlePercent = 0;
        });
        QCOMPARE(review.vehicles.at(0).flights.size(), 1);
    }

    void aCrashTextIsNoCrashIfTheVehicleFliesOn()
    {
        const auto complain = [](FlightMoment &now) { now.text = now.at(30) ? "Attitude failure (roll)" : ""; };
        QCOMPARE(findingsIn(reviewOfScript(FlightFormat::ULog, complain)), QStringList());
    }

    void whatIsNotMeasuredIsNotChecked_data() { addFormatRows(); }
    void whatIsNotMeasuredIsNotChecked()
    {
        QFETCH(const FlightFormat, format);
        const LogReview review = reviewOfScript(format, [](FlightMoment &now) {
            now.batteryV = now.boardV = now.currentA = 0;
            now.loadPercent = now.within(30, 10) ? 2611 : 40;
        });
        QCOMPARE(findingsIn(review), QStringList());
        const VehicleReview &vehicle = review.vehicles.at(0);
        const QString skipped = notCheckedTextsOf(vehicle).join(u'\n');
        VERIFY_CONTAINS(skipped, u"Battery: No battery is measured"_s);
        VERIFY_CONTAINS(skipped, u"Board power: "_s);
        QVERIFY(!vehicle.flights.at(0).energyWh);
        QCOMPARE(vehicle.data.notes,
                 QStringList{u"Processor load has values that cannot be true, such as 2611 %. They were left out."_s});
    }

    void theEarliestFaultLeadsAndTheImpactsEffectsFollow()
    {
        const LogReview review = reviewOfScript(FlightFormat::DataFlash, [](FlightMoment &now) {
            fallFrom(now, 40, 9);
            now.compassRatio = now.within(20, 6) || now.within(32, 6) ? 2 : 0.1;
            now.velocityRatio = now.time > 42.5 ? 3 : 0.1;
        });
        QCOMPARE(findingsIn(review).join(u','), u"fault compass.rejected,fault crash.impact,then estimator.velocity"_s);
        QCOMPARE(review.vehicles.at(0).findings.front().count, 2);
        QCOMPARE(
            verdictOf(review),
            u"The vehicle crashed at 00:41. The first fault came at 00:20: The estimator rejected the compass for 12 s."_s);
    }

    void wildValuesGiveNoWildWords()
    {
        using M = FlightMoment;
        constexpr std::array numbers{&M::heightM,         &M::climbMps,      &M::rollDeg,  &M::rollTargetDeg,
                                     &M::throttlePercent, &M::batteryV,      &M::currentA, &M::boardV,
                                     &M::vibration,       &M::velocityRatio, &M::hdop,     &M::fieldMgauss};
        const std::array values{std::nan(""), HUGE_VAL, -1e30, 0.0, -7.0, 3.0, 95.0, 170.0};
        const QRegularExpression noNumber(uR"(\b(nan|inf)\b|%\d|-2147483648)"_s);
        for (std::uint32_t seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            std::map<std::size_t, double> wild;
            const LogReview review =
                reviewOfScript(seed % 2 == 0 ? FlightFormat::DataFlash : FlightFormat::ULog, [&](FlightMoment &now) {
                    if (random() % 10 == 0)
                        wild[random() % numbers.size()] = values[random() % values.size()];
                    if (random() % 6 == 0)
                        wild.erase(random() % numbers.size());
                    for (const auto &[place, value] : wild)
                        now.*numbers[place] = value;
                    now.isArmed = now.isArmed && random() % 300 != 0;
                });
            const QString page = reviewAsHtml(review, {});
            QVERIFY2(!page.contains(noNumber), qPrintable(page.mid(page.indexOf(noNumber) - 150, 300)));
            for (const Finding &finding : review.vehicles.at(0).findings)
                QVERIFY(finding.range.from <= finding.range.to && review.span.contains(finding.range.from));
        }
    }

    void liveEachFindingIsRaisedOnce()
    {
        const Scratch scratch;
        const auto log =
            valueOf(Log::open(scratch.write(scriptedFlight(FlightFormat::Tlog,
                                                           [](FlightMoment &now) {
                                                               now.vibration =
                                                                   now.within(20, 10) || now.within(40, 10) ? 85 : 10;
                                                               now.boardV = now.within(50, 1) ? 4.1 : now.boardV;
                                                           })),
                              builtInFamilies()));
        LogCursor cursor(log);
        LiveReview live(log->devices().front().family->info().derivedTopic);
        QStringList alerts;
        LogSink discard;
        for (Timestamp now = *cursor.nextTime(); cursor.nextTime(); now += 200ms) {
            cursor.playTo(now, discard);
            alerts << live.update(*cursor.stateAt(0, now), now, {});
        }
        QCOMPARE(alerts.size(), 2);
        VERIFY_CONTAINS(alerts[0], u"Vibration was over 60 m/s²"_s);
        QCOMPARE(alerts[1], u"The board's 5 V supply fell to 4.1 V."_s);
    }

    void realLogsYieldTheirLabels_data()
    {
        QTest::addColumn<QString>("ids");
        // A label without an exclamation mark may have no fault.
        const std::vector<std::pair<const char *, const char *>> labels{
            {"flight/logs/heli_3.0_brownout.log", "! ended-in-flight"},
            {"flight/logs/copter_3.0_underpowered.log", "! motors battery"},
            {"flight/logs/copter_4.5_compass_low_battery.bin", "! compass battery failsafe"},
            {"flight/logs/copter_4.5_compass_tip_over.bin", "! compass crash"},
            {"flight/logs/copter_4.5_compass_fixed.bin", ""},
            {"flight/logs/copter_3.4_bench_battery_failsafe.tlog", "prearm"},
            {"flight/logs/copter_clipping.tlog", "vibration prearm"},
            {"flight/logs/copter_bench_prearm.tlog", "prearm"},
            {"flight/logs/px4_1.14_ground_run.ulg", ""},
            {"flight/logs/copter_3.3_sim_gps_loss.tlog", "! gps"},
            {"onboard/logs/arducopter_3.1_text.log", "! attitude crash rc failsafe"},
            {"onboard/logs/arducopter_3.3_timems.bin", "! attitude crash estimator"},
            {"onboard/logs/px4_1.15_quad_failsafe.ulg", "! estimator crash vibration"},
            {"onboard/logs/px4_v0_dropouts.ulg", ""},
            {"mavlink/logs/arducopter_mp_mixed_signed.tlog", "prearm"},
            {"mavlink/logs/arducopter_junk_v2.tlog", "vibration prearm"},
            {"mavlink/logs/arduplane_vtol_v1.tlog", ""},
            {"mavlink/logs/ardusub_qgc_v2.tlog", ""},
            {"mavlink/cases/restart_in_flight.tlog", "! reboot"},
            {"mavlink/cases/critical_while_armed.tlog", "! failsafe"},
            {"mavlink/cases/high_latency_only.tlog", "sensor"},
            {"mavlink/cases/late_second_link.tlog", "! sensor"},
            {"mavlink/cases/old_copter_control_bits.tlog", ""}};
        for (const auto &[name, ids] : labels)
            QTest::newRow(name) << QString::fromLatin1(ids);
    }
    void realLogsYieldTheirLabels()
    {
        SKIP_WITHOUT_SHARED_DATA();
        QFETCH(const QString, ids);
        const QString path = sharedPath(QString::fromLatin1(QTest::currentDataTag()));
        const LogReview review = valueOf(LogReview::ofFile(path, builtInFamilies(), {}));
        const QString found = findingsIn(review).join(u',');
        for (const QString &id : QString(ids).remove(u'!').split(u' ', Qt::SkipEmptyParts))
            VERIFY_CONTAINS(found, QString(u' ' + id + u'.'));
        QVERIFY2((review.countOf(Finding::Severity::Fault) > 0) == ids.startsWith(u'!'), qPrintable(found));
        // None of these is in any label but its own.
        for (const QString &id : {u"ended-in-flight"_s, u"crash"_s, u"reboot"_s})
            QVERIFY2(ids.contains(id) || !found.contains(u"fault "_s + id), qPrintable(found));
    }
};

BINNACLE_TEST(ChecksTest)

} // namespace binnacle::test

#include "checks_test.moc"
