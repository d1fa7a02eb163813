#include "core/flight/health/health_text.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

#include <QJsonArray>

namespace binnacle::test {

using namespace mavlink;

namespace {

/// No GPS for the first 5 s; armed from 10 s; a bad compass from 20 s to 28 s; no link from 40 s to 50 s.
struct TroubledFlight : MavlinkBench {
    TroubledFlight()
    {
        for (int second = 0; second <= 60; ++second, now += 1s) {
            if (second > 40 && second < 50)
                continue;
            hear(heartbeatOf(Autopilot::ArduPilot, second >= 10));
            Message status = masksOf(0x24, 0x24, second < 5 ? 0x04 : second >= 20 && second < 28 ? 0x20 : 0x24);
            hear(status.set("voltage_battery", second == 3 ? 65535 : 16000 - 10 * second)
                     .set("load", second == 30 ? 875 : 300));
            if (second == 21)
                hear(messageOf("STATUSTEXT").setText("text", "<script>mag %1</script>\x1B[2J"));
        }
    }
};

} // namespace

class HealthReportTest : public QObject {
    Q_OBJECT

private slots:
    void itSaysWhatFailedWhenAndForHowLong()
    {
        const QJsonValue vehicle = healthAsJson(valueOf(HealthReport::of(openMavlinkLog(TroubledFlight().saveTlog()))))
                                       .value(u"vehicles")
                                       .toArray()
                                       .at(0);
        const auto faultAt = [&vehicle](int place) {
            const QJsonValue fault = vehicle[u"faults"][place];
            return QJsonArray{fault[u"sensor"], fault[u"from_s"], fault[u"duration_s"], fault[u"armed"],
                              fault[u"texts"].toArray().size()};
        };
        QCOMPARE(vehicle[u"faults"].toArray().size(), 2);
        QCOMPARE(faultAt(0), (QJsonArray{u"GPS"_s, 0, 5, false, 0}));
        QCOMPARE(faultAt(1), (QJsonArray{u"Compass"_s, 20, 8, true, 1}));
        QCOMPARE(vehicle[u"lowest_voltage_v"].toDouble(), 15.4);
        QCOMPARE(vehicle[u"peak_load_percent"].toDouble(), 87.5);
        QCOMPARE(vehicle[u"armed_s"].toDouble(), 40.0);
        QCOMPARE(vehicle[u"link_outages"].toArray(),
                 (QJsonArray{QJsonObject{{u"from_s"_s, 40}, {u"duration_s"_s, 10}}}));
    }

    void aLinkThatNeverComesBackIsLostToo()
    {
        TroubledFlight flight;
        flight.now += 29s;
        flight.hear(messageOf("RADIO_STATUS"), {51, 68});
        QCOMPARE(valueOf(HealthReport::of(openMavlinkLog(flight.saveTlog()))).vehicles.at(0).outages.at(1).length(),
                 30s);
    }

    void twoCountersUnderOneIdAreNoLoss()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto log = openMavlinkLog(sharedPath(u"mavlink/logs/rover_generic_mavproxy_v2.tlog"_s));
        QCOMPARE_LT(valueOf(HealthReport::of(log)).vehicles.at(0).frames->lost, 50U);
    }

    void nothingIsKnownOfTheSensorsDuringASilence()
    {
        HealthHistory history;
        for (const int second : {0, 1, 6, 40, 41})
            history.add(benchStart + second * 1s, {1, 1, 1}, Autopilot::Px4);
        QVERIFY((history.silences() == std::vector<TimeRange>{{benchStart + 6s, benchStart + 40s}}));
    }

    void aLogWithMoreChangesThanAreKeptGetsNoVerdict()
    {
        MavlinkBench bench;
        FrameWriter writer({1, 1});
        for (std::size_t changes = 0; changes <= HealthHistory::changeLimit; changes += 16) {
            appendBigEndian(bench.tlog, toUnixMicroseconds(bench.now += 1ms));
            append(bench.tlog, writer.write(masksOf(0xFFFF, 0xFFFF, changes % 32 == 0 ? 0 : 0xFFFF)));
        }
        const Result<HealthReport> report = HealthReport::of(openMavlinkLog(bench.saveTlog()));
        QVERIFY(!report);
        VERIFY_CONTAINS(report.error().message, u"over 100000 sources and sensor changes");
    }

    void aVehiclesWordsStayText()
    {
        const HealthReport report = valueOf(HealthReport::of(openMavlinkLog(TroubledFlight().saveTlog())));
        VERIFY_CONTAINS(healthAsHtml(report), u"&lt;script&gt;mag %1&lt;/script&gt;"_s);
        QVERIFY(!healthAsHtml(report).contains(u"<script"));
        VERIFY_CONTAINS(healthAsText(report), u"<script>mag"_s);
        QVERIFY(!healthAsText(report).contains(QChar(0x1B)));
    }

    void itsFiguresEqualThoseOfPymavlinksRows_data() { addRealLogRows(); }
    void itsFiguresEqualThoseOfPymavlinksRows()
    {
        QFETCH(QString, path);
        QFETCH(QString, stem);
        const QByteArrayList rows = toByteArray(fileContent(stem + u".sys_status.csv"_s)).trimmed().split('\n').mid(1);
        int peakLoad = 0;
        int lowestMillivolts = 0xFFFF;
        std::uint32_t everFaulty = 0;
        for (const QByteArray &row : rows) {
            const QByteArrayList cells = row.split(',');
            peakLoad = std::max(peakLoad, cells[6].toInt());
            lowestMillivolts = cells[7] == "0" ? lowestMillivolts : std::min(lowestMillivolts, cells[7].toInt());
            everFaulty |= cells[4].toUInt() & ~cells[5].toUInt();
        }

        const HealthReport report = valueOf(HealthReport::of(openMavlinkLog(path)));
        QCOMPARE(report.vehicles.size(), 1U);
        const HealthReport::Vehicle &vehicle = report.vehicles[0];
        QCOMPARE(qsizetype(vehicle.reportCount), rows.size());
        QCOMPARE(vehicle.peakLoadPercent->value, peakLoad / 10.0);
        QCOMPARE(vehicle.lowestVoltageV ? vehicle.lowestVoltageV->value : 65.535, lowestMillivolts / 1000.0);
        std::uint64_t reported = 0;
        for (const HealthReport::Fault &fault : vehicle.faults)
            reported |= std::uint64_t(1) << fault.bit;
        // PX4's pre-arm bit is no sensor.
        QCOMPARE(reported, path.contains(u"/px4_") ? everFaulty & ~(1U << 28) : everFaulty);
    }
};

BINNACLE_TEST(HealthReportTest)

} // namespace binnacle::test

#include "health_test.moc"
