#include "core/families/mavlink/protocol/crc.h"
#include "tests/core/families/mavlink/mavlink_bench.h"
#include "tests/support/played_log.h"

namespace binnacle::test {

namespace {

/// Makes 60 s of heartbeats. `appendStamp` gets each one's place and its time in microseconds.
Bytes heartbeatsStampedBy(const std::function<void(Bytes &, int, std::int64_t)> &appendStamp)
{
    Bytes log;
    mavlink::FrameWriter writer({1, 1});
    for (int place = 0; place <= 60; ++place) {
        appendStamp(log, place, toUnixMicroseconds(benchStart + place * 1s));
        append(log, writer.write(heartbeatOf(Autopilot::ArduPilot)));
    }
    return log;
}

} // namespace

class OddTlogsTest : public QObject {
    Q_OBJECT

private slots:
    void stampsInAnotherOrderOrUnitAreRead()
    {
        using Stamp = std::function<void(Bytes &, int, std::int64_t)>;
        const std::vector<Stamp> stamps{
            [](Bytes &log, int, std::int64_t us) { appendLittleEndian(log, us); },
            [](Bytes &log, int, std::int64_t us) { appendBigEndian(log, us / 1000); },
            [](Bytes &log, int, std::int64_t us) { appendLittleEndian(log, us / 1000); },
            [](Bytes &log, int, std::int64_t us) { appendBigEndian(log, us * 1000); },
            [](Bytes &log, int, std::int64_t us) { appendBigEndian(log, us / 1'000'000); },
            [](Bytes &log, int place, std::int64_t us) {
                log.resize(log.size() + (place > 0 ? 246 : 0));
                appendLittleEndian(log, us);
            },
        };
        for (const Stamp &stamp : stamps) {
            const LogSurvey survey = PlayedLog(heartbeatsStampedBy(stamp), mavlink::family()).survey;
            QCOMPARE(survey.span, (TimeRange{benchStart, benchStart + 60s}));
            QCOMPARE(survey.recordCount(), 61U);
        }
    }

    void stampsThatCannotBeReadGetANote()
    {
        for (const std::int64_t filler : {0L, -1L, 0x2020'2020'2020'2020L, 77L}) {
            const auto stamp = [filler](Bytes &log, int, std::int64_t) { appendBigEndian(log, filler); };
            const LogSurvey survey = PlayedLog(heartbeatsStampedBy(stamp), mavlink::family()).survey;
            QVERIFY(!survey.facts.hasClock);
            QCOMPARE(survey.recordCount(), 61U);
            VERIFY_CONTAINS(survey.notes.join(u' '), u"times cannot be read"_s);
        }
        const auto sinceBoot = [](Bytes &log, int place, std::int64_t) {
            appendBigEndian(log, std::int64_t(2000 + place) * 1'000'000);
        };
        const PlayedLog unset(heartbeatsStampedBy(sinceBoot), mavlink::family());
        QCOMPARE(unset.seconds(), 60.0);
        VERIFY_CONTAINS(unset.survey.notes.value(0), u"clock was not set"_s);
    }

    void aLoneJunkStampGetsOneNoteWhereverItIs()
    {
        for (const int junkPlace : {0, 1, 2, 30, 60}) {
            for (const std::int64_t error : {1'000'000'000'000L, -1'000'000'000'000L, -1'699'000'000'000'000L}) {
                const auto stamp = [=](Bytes &log, int place, std::int64_t us) {
                    appendBigEndian(log, us + (place == junkPlace ? error : 0));
                };
                const LogSurvey survey = PlayedLog(heartbeatsStampedBy(stamp), mavlink::family()).survey;
                QCOMPARE(
                    survey.span,
                    (TimeRange{benchStart + (junkPlace == 0 ? 1s : 0s), benchStart + (junkPlace == 60 ? 59s : 60s)}));
                QCOMPARE(survey.notes.size(), 1);
                VERIFY_CONTAINS(survey.notes[0], u"junk time"_s);
            }
        }
    }

    void messagesThatInterleaveSubjectsHaveOneRowAndOneSeriesForEach()
    {
        MavlinkBench bench;
        for (const int index : {0, 1, 0, 1}) {
            bench.hear(messageOf("DEBUG", {{"ind", index}, {"value", 10 * index}}));
            bench.hear(messageOf("SERVO_OUTPUT_RAW", {{"port", index}, {"servo1_raw", 1000 + index}}));
        }
        QCOMPARE(bench.tracker.latestRecords().size(), 4U);
        const PlayedLog played(bench.tlog, mavlink::family());
        QCOMPARE(played.series(u"DEBUG[1].value"_s), (QList<Sample>(2, {benchStart, 10})));
        QCOMPARE(played.series(u"flight.output_1"_s), (QList<Sample>(2, {benchStart, 1000})));
        // A plot that release 0.1 saved names no instance.
        QCOMPARE((SeriesKey{"SERVO_OUTPUT_RAW", "servo1_raw", "1/1"}.valueIn(played.records[1])), 1000);
    }

    void aMessageThatOnlyLacksADefinitionIsNoDamage()
    {
        MavlinkBench bench;
        mavlink::MessageDefinition own{.id = 59'999, .name = "OWN", .fields = {{.name = "x"}}};
        own.layOut();
        for (const mavlink::Message &message :
             {heartbeatOf(Autopilot::Px4), mavlink::Message(own), heartbeatOf(Autopilot::Px4)})
            bench.hear(message);
        const LogSurvey survey = PlayedLog(bench.tlog, mavlink::family()).survey;
        QCOMPARE(std::pair(survey.skippedBytes, survey.undamagedBytes), std::pair(21UL, 21UL));
        VERIFY_CONTAINS(survey.notes.value(0), u"Unknown message ids: 59999"_s);
    }

    void aDialectThatIncludesCommonLoadsWithoutIt()
    {
        const ScratchFolder folder;
        const QString path =
            folder.put(u"own.xml"_s,
                       "<mavlink><include>../mavlink/common.xml</include><messages><message id='59999' name='OWN'>"
                       "<field type='uint8_t' name='x' enum='MAV_STATE'/></message></messages></mavlink>");
        const auto dialect = valueOf(mavlink::readDialectFiles({path}).and_then(mavlink::dialectFor));
        QVERIFY(dialect->find("OWN")->fields[0].enumeration);
        for (const char *name : {"ESC_TELEMETRY_5_TO_8", "ESC_TELEMETRY_29_TO_32", "TERRAIN_DATA", "FLIGHT_INFORMATION",
                                 "RESOURCE_REQUEST"})
            QVERIFY2(dialect->find(name), name);
    }

    void px4sVibrationIsNotTakenForAxes()
    {
        MavlinkBench bench;
        bench.hear(heartbeatOf(Autopilot::Px4));
        bench.hear(messageOf("VIBRATION", {{"vibration_x", 1}, {"vibration_z", 3}}));
        const PlayedLog played(bench.tlog, mavlink::family());
        QCOMPARE(played.series(u"flight.vibration_metric"_s).at(0).value, 3.0);
        VERIFY_CONTAINS(errorText(NamedSeries::read(played.log, u"flight.vibration_x"_s)),
                        u"has no flight.vibration_x"_s);
    }

    void mavlink09IsRefusedByName()
    {
        const Bytes log = [] {
            Bytes frames;
            for (std::uint8_t sequence = 0; sequence < 5; ++sequence) {
                const Bytes checked{3, sequence, 1, 1, 0, 2, 3, 2};
                appendBigEndian(frames, toUnixMicroseconds(benchStart));
                frames.push_back(0x55);
                append(frames, checked);
                appendLittleEndian(frames, mavlink::crc16(checked));
            }
            return frames;
        }();
        VERIFY_CONTAINS(refusalOf(log, FamilyList({&mavlink::family()})), u"MAVLink 0.9"_s);
    }
};

BINNACLE_TEST(OddTlogsTest)

} // namespace binnacle::test

#include "odd_logs_test.moc"
