#include "core/families/mavlink/sim/simulated_log.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/played_log.h"
#include "tests/support/rig.h"

namespace binnacle::test {

namespace {

struct SimulatedFlight {
    explicit SimulatedFlight(const QString &faults)
        : played(valueOf(mavlink::simulateTlog(Options::parse(faults, u','))), mavlink::family())
    {
    }

    [[nodiscard]] std::pair<double, double> rangeOf(const QString &name) const
    {
        std::pair<double, double> range{qInf(), -qInf()};
        for (const Sample &sample : played.series(name))
            range = {std::fmin(range.first, sample.value), std::fmax(range.second, sample.value)};
        return range;
    }

    [[nodiscard]] QStringList textsOf(std::initializer_list<std::string_view> codes) const
    {
        QStringList texts;
        for (const Event &event : played.events) {
            if (std::ranges::count(codes, event.code) > 0)
                texts << event.text();
        }
        return texts;
    }

    PlayedLog played;
};

} // namespace

class SimulatedLogTest : public QObject {
    Q_OBJECT

private slots:
    void theSoundFlightIsWholeAndRaisesNothing()
    {
        const SimulatedFlight flight({});
        VERIFY_NEAR(flight.played.seconds(), 180, 15);
        QCOMPARE(flight.played.survey.notes, QStringList());
        QCOMPARE(flight.textsOf({"armed", "mode", "disarmed"}),
                 (QStringList{u"Mode: Loiter"_s, u"Armed"_s, u"Mode: Auto"_s, u"Mode: RTL"_s, u"Disarmed"_s}));
        QCOMPARE(std::ranges::count(flight.played.events, Event::Severity::Info, &Event::severity),
                 std::ssize(flight.played.events));
        QVERIFY(flight.played.survey.countsByTopic.contains("SIMSTATE"));
    }

    /// The limits are those that ArduPilot publishes.
    void eachFaultPassesALimitThatTheSoundFlightKeeps_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<double>("lowest");
        QTest::addColumn<double>("highest");
        const auto add = [](const char *fault, const QString &name, double lowest, double highest) {
            QTest::newRow(fault) << name << lowest << highest;
        };
        add("vibration", u"flight.vibration_z"_s, 0, 30);
        add("clipping", u"flight.clipping"_s, 0, 100);
        add("estimator", u"flight.estimator_velocity"_s, 0, 0.5);
        add("gps", u"flight.gps_satellites"_s, 12, 99);
        add("jamming", u"GNSS_INTEGRITY.jamming_state"_s, 0, 1);
        add("compass", u"flight.magnetic_field"_s, 185, 875);
        add("compass-mismatch", u"flight.estimator_compass"_s, 0, 0.5);
        add("battery", u"flight.battery_voltage"_s, 14.25, 16.8);
        add("power", u"flight.board_voltage"_s, 4.6, 5.8);
        add("attitude", u"flight.roll"_s, -30, 30);
        add("motors", u"flight.throttle"_s, 0, 70);
        add("imbalance", u"flight.output_1"_s, 1000, 1650);
        add("rc", u"flight.rc_3"_s, 975, 2000);
        add("link", u"flight.link_signal"_s, 100, 255);
        add("load", u"flight.load"_s, 0, 70);
    }
    void eachFaultPassesALimitThatTheSoundFlightKeeps()
    {
        QFETCH(QString, name);
        QFETCH(double, lowest);
        QFETCH(double, highest);
        const auto keepsLimits = [&](const QString &faults) {
            const auto [least, most] = SimulatedFlight(faults).rangeOf(name);
            return least >= lowest && most <= highest;
        };
        QVERIFY(keepsLimits({}));
        QVERIFY(!keepsLimits(toQString(QTest::currentDataTag())));
    }

    void aRebootLosesNoFrames()
    {
        const SimulatedFlight flight(u"reboot=60"_s);
        QCOMPARE(flight.textsOf({"restarted"}),
                 QStringList{u"ArduCopter 1 has restarted while armed, after running for 00:59"_s});
        QCOMPARE(dynamic_cast<const mavlink::MavlinkTracker &>(*flight.played.last).vehicles().at(0)->loss.lost(), 0U);
    }

    void aLiveVehicleFliesTheFaultAtItsTime()
    {
        Rig rig(mavlink::family(), u"mavlink+sim:?fault=rc=20"_s);
        rig.run(19s);
        QVERIFY(!rig.hasEvent(u"Radio Failsafe"_s) && !rig.recordsOf("EKF_STATUS_REPORT").empty());
        rig.run(3s);
        QVERIFY(rig.hasEvent(u"Radio Failsafe"_s) && rig.hasEvent(u"Mode: RTL"_s));
    }

    void everyFaultAtOnceStillEnds()
    {
        for (const QString &onset : {u"=0.01"_s, u"=9"_s, u"=150"_s}) {
            const QString faults =
                u"vibration,estimator,gps,battery,attitude,motors,crash,rc,link,failsafe,prearm,sensor,"_s.replace(
                    u',', onset + u',');
            QCOMPARE_LT(SimulatedFlight(faults).played.seconds(), 400);
        }
        VERIFY_CONTAINS(errorText(mavlink::simulateTlog(Options::parse(u"gps=151"_s, u','))), u"150"_s);
    }
};

BINNACLE_TEST(SimulatedLogTest)

} // namespace binnacle::test

#include "simulated_log_test.moc"
