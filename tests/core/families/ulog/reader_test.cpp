#include "core/families/ulog/family.h"
#include "core/flight/flight_tracker.h"
#include "tests/support/made_ulog.h"
#include "tests/support/played_log.h"

#include <lzma.h>

namespace binnacle::test {

namespace {

PlayedLog play(ByteView bytes)
{
    return {bytes, ulog::family()};
}

/// Returns where the flight's `vehicle_status` of this tenth of a second begins.
std::ptrdiff_t statusOffset(const Bytes &log, int tenth)
{
    const Bytes start = MadeULog::packed('D', std::uint16_t(0), 100'000'000 + std::uint64_t(tenth) * 100'000);
    return std::ranges::search(log, start).begin() - log.begin() - 2;
}

Bytes xzOf(std::string_view text)
{
    Bytes packed(text.size() + 1000);
    std::size_t size = 0;
    const lzma_ret outcome = lzma_easy_buffer_encode(1, LZMA_CHECK_CRC32, nullptr, asBytes(text).data(), text.size(),
                                                     packed.data(), &size, packed.size());
    packed.resize(outcome == LZMA_OK ? size : 0);
    return packed;
}

} // namespace

class ULogTest : public QObject {
    Q_OBJECT

private slots:
    void aFlightGivesItsNestedFieldsEventsAndParameters()
    {
        const PlayedLog played = play(MadeULog::flight().bytes);
        QCOMPARE(played.seconds(), 10.0);
        QCOMPARE(played.eventTexts(), (QStringList{u"Armed"_s, u"Mode: Position"_s, u"Low battery"_s}));
        QCOMPARE(played.series(u"battery_status.cells[1].millivolts"_s).at(0).value, 4001.0);
        QCOMPARE(played.series(u"flight.battery_voltage"_s).at(64).value, 15.5);
        QCOMPARE(played.survey.facts.firmware, u"1.15.0"_s);
        QCOMPARE(dynamic_cast<const FlightTracker &>(*played.last).parametersOf({}).valueOf("BAT1_N_CELLS"), 4);
    }

    void aModeNumberGoesByTheFirmwareThatWroteIt()
    {
        for (const auto &[release, name] :
             {std::pair(0x010F00FFU, u"Mode: Position Slow"_s), {0x010900FFU, u"Mode: RC Recovery"_s}}) {
            MadeULog log;
            log.format("vehicle_status:uint64_t timestamp;uint8_t nav_state;");
            log.keyed('I', "uint32_t ver_sw_release", MadeULog::packed(release));
            log.subscribe(0, "vehicle_status");
            log.data(0, 100'000'000, std::uint8_t(6));
            QCOMPARE(play(log.bytes).eventTexts(), QStringList{name});
        }
    }

    void anyCutLosesOnlyTheLastMessage()
    {
        const Bytes whole = MadeULog::flight().bytes;
        for (std::size_t kept = 0; kept < 15; ++kept) {
            const LogSurvey survey = play(ByteView(whole).first(statusOffset(whole, 70) + kept)).survey;
            QCOMPARE(survey.recordCount(), 140U);
            QCOMPARE(survey.undamagedBytes, kept);
            QCOMPARE(survey.notes, QStringList());
        }
    }

    void damageInTheMiddleCostsOnlyItself()
    {
        const Bytes whole = MadeULog::flight(900).bytes;
        const Bytes neverSubscribed = MadeULog::packed(std::uint16_t(10), 'D', std::uint16_t(77), std::uint64_t(1));
        const Bytes wrongSize = MadeULog::packed(std::uint16_t(6), 'D', std::uint16_t(1), 0);
        for (const Bytes &junk : {Bytes(300'000), Bytes(999, 'M'), neverSubscribed, wrongSize}) {
            Bytes log = whole;
            log.insert(log.begin() + statusOffset(whole, 6500), junk.begin(), junk.end());
            const PlayedLog played = play(log);
            QCOMPARE(played.records.size(), 2 * 9001U);
            QCOMPARE(played.survey.skippedBytes, junk.size());
            QCOMPARE(played.seconds(), 900.0);
            VERIFY_CONTAINS(played.survey.notes.value(0), u"damaged"_s);
        }
    }

    void goodRecordsBetweenBadOnesAreKept()
    {
        MadeULog log = MadeULog::flight(0);
        for (std::uint64_t step = 1; step <= 100; ++step) {
            log.data(step % 2 == 0 ? 1 : 77, 100'000'000 + step);
            log.data(0, 100'000'000 + step, std::uint8_t(2), std::uint8_t(2));
        }
        QCOMPARE(play(log.bytes).survey.countsByTopic.at("vehicle_status"), 101U);
    }

    void aSummaryFromBeforeTheLogIsNoFault()
    {
        constexpr std::uint32_t rcReceiver = 1 << 7;
        const auto eventsAfterSummaryAt = [](std::uint64_t timeUs) {
            MadeULog log;
            log.format("event:uint64_t timestamp;uint32_t id;uint8_t[13] arguments;uint8_t log_levels;");
            log.subscribe(0, "event");
            log.data(0, timeUs, 18'691'879U, std::uint8_t(0), rcReceiver, rcReceiver, 0U, std::uint8_t(0x88));
            const PlayedLog played = play(log.bytes);
            const VehicleStatus status = dynamic_cast<const FlightTracker &>(*played.last).statusOf({});
            // Nothing is known of the pre-arm check, so it must not read "not ready".
            return std::pair(played.eventTexts(), status.sensors->masks.stateOf(28, status.autopilot));
        };
        QCOMPARE(eventsAfterSummaryAt(95'000'000), std::pair(QStringList(), SensorState::Absent));
        QCOMPARE(eventsAfterSummaryAt(100'500'000).first, QStringList{u"RC receiver: not healthy"_s});
    }

    void aMessageOfANewTypeIsNoDamage()
    {
        MadeULog log = MadeULog::flight();
        log.message('X', Bytes(20, 7));
        log.data(0, 110'100'000, std::uint8_t(1), std::uint8_t(2));
        const LogSurvey survey = play(log.bytes).survey;
        QCOMPARE(survey.countsByTopic.at("vehicle_status"), 102U);
        QCOMPARE(survey.skippedBytes, 0U);
    }

    void staleTimesNeitherStretchTheTimelineNorLoseRecords()
    {
        MadeULog log = MadeULog::flight(0);
        log.format("mission:uint64_t timestamp;");
        log.subscribe(2, "mission");
        for (std::uint64_t tenth = 1; tenth <= 100; ++tenth) {
            log.data(0, 100'000'000 + tenth * 100'000, std::uint8_t(2), std::uint8_t(2));
            if (tenth % 25 == 0)
                log.data(2, std::array<std::uint64_t, 4>{0, 7'000'000, 1'194'000'000, 9'000'000'000}[tenth / 25 - 1]);
        }
        const PlayedLog played = play(log.bytes);
        QCOMPARE(played.seconds(), 10.0);
        QCOMPARE(played.series(u"mission.timestamp"_s).size(), 4U);
        QCOMPARE(played.records.back().unixTime(), Timestamp(9000s));
    }

    void appendedDataFollowsACutMessage()
    {
        MadeULog log = MadeULog::flight();
        log.bytes.resize(log.bytes.size() - 5);
        const Bytes flags = MadeULog::packed(std::uint64_t(1), std::uint64_t(log.bytes.size()));
        std::ranges::copy(flags, log.bytes.begin() + 27);
        log.keyed('M', "char[4] hardfault_plain", asBytes("dump"), {0});
        log.data(0, 110'100'000, std::uint8_t(1), std::uint8_t(2));
        const PlayedLog played = play(log.bytes);
        QCOMPARE(played.survey.countsByTopic,
                 (std::map<std::string, std::uint64_t>{{"battery_status", 100}, {"vehicle_status", 102}}));
        VERIFY_CONTAINS(played.survey.notes.join(u' '), u"hard fault"_s);
    }

    void aFormatPastTheLimitsCostsOnlyItsTopic_data()
    {
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("nest more than 16") << QByteArray("bad:uint64_t timestamp;bad again;");
        QTest::newRow("is missing") << QByteArray("bad:uint64_t timestamp;unheard_of x;");
        QTest::newRow("larger than a message") << QByteArray("bad:double[65535] x;");
        QTest::newRow("too many fields") << QByteArray("bad:cell[65535] x;");
    }

    void aFormatPastTheLimitsCostsOnlyItsTopic()
    {
        QFETCH(const QByteArray, format);
        MadeULog log = MadeULog::flight();
        log.format(asText(viewOf(format)));
        log.subscribe(2, "bad");
        log.data(2, 110'000'000, 0);
        const LogSurvey survey = play(log.bytes).survey;
        QCOMPARE(survey.recordCount(), 202U);
        VERIFY_CONTAINS(survey.notes.value(0), toQString(QTest::currentDataTag()));
    }

    void eventsGetTheirWordsFromTheLogsOwnMetadata()
    {
        const auto playEvent = [](const Bytes &metadata) {
            MadeULog log;
            log.format("event:uint64_t timestamp;uint32_t id;uint8_t[5] arguments;uint8_t log_levels;");
            if (!metadata.empty()) {
                log.keyed('M', "uint8_t[10] metadata_events", ByteView(metadata).first(10), {0});
                log.keyed('M', "uint8_t[99] metadata_events", ByteView(metadata).subspan(10), {1});
            }
            log.subscribe(0, "event");
            log.data(0, 100'000'000, 0x0100'0007U, std::uint8_t(1), 12.34F, std::uint8_t(0x44));
            return play(log.bytes);
        };
        const PlayedLog played = playEvent(xzOf(
            "{\"components\": {\"1\": {\"namespace\": \"px4\", \"enums\": {\"why_t\": {\"type\": \"uint8_t\", "
            "\"entries\": "
            "{\"1\": {\"description\": \"wind\"}}}}, \"event_groups\": {\"default\": {\"events\": {\"7\": "
            "{\"message\": "
            "\"Return at {2:.1m_v} for {1}: <param>RTL</param> \\\\< 5<profile name=\\\"dev\\\">secret</profile>\", "
            "\"arguments\": [{\"type\": \"px4::enums::why_t\"}, {\"type\": \"float\"}]}}}}}}}"));
        QCOMPARE(played.eventTexts(), QStringList{u"Return at 12.3 m for wind: RTL < 5"_s});
        QCOMPARE(played.events[0].severity, Event::Severity::Warning);
        QCOMPARE(playEvent({}).eventTexts(), QStringList{u"Event 16777223"_s});
        VERIFY_CONTAINS(playEvent(Bytes(40, 1)).survey.notes.value(0), u"shown by number"_s);
    }

    void whatCannotBeReadIsRefusedByName()
    {
        const FamilyList families({&ulog::family()});
        VERIFY_CONTAINS(refusalOf(asBytes("ULogEnc\x01........"), families), u"is an encrypted ULog"_s);
        VERIFY_CONTAINS(refusalOf(Bytes(500, 0x9C), families, u"log.ulg"_s), u"may be an encrypted ULog"_s);
        Bytes newer = MadeULog::flight().bytes;
        newer[27] = 2;
        VERIFY_CONTAINS(refusalOf(newer, families), u"newer feature"_s);
    }
};

BINNACLE_TEST(ULogTest)

} // namespace binnacle::test

#include "reader_test.moc"
