#include "core/families/dataflash/family.h"
#include "core/flight/flight_tracker.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/played_log.h"

#include <QStringEncoder>

namespace binnacle::test {

namespace {

constexpr std::size_t attitudeBytes = 15;

PlayedLog play(ByteView bytes)
{
    return {bytes, dataflash::family()};
}

/// Returns where the flight's ATT record of this tenth of a second begins.
std::size_t attitudeOffset(const Bytes &log, int tenth)
{
    Bytes start{0xA3, 0x95, 1};
    appendLittleEndian(start, 100'000'000 + std::uint64_t(tenth) * 100'000);
    return std::ranges::search(log, start).begin() - log.begin();
}

Bytes withTime(Bytes log, int tenth, std::uint64_t timeUs)
{
    std::memcpy(&log[attitudeOffset(log, tenth) + 3], &timeUs, sizeof(timeUs));
    return log;
}

} // namespace

class DataFlashTest : public QObject {
    Q_OBJECT

private slots:
    void aFlightGivesItsDateEventsInstancesAndParameters()
    {
        const PlayedLog played = play(MadeDataFlash::flight().bytes);
        using namespace std::chrono;
        QCOMPARE(played.survey.span, (TimeRange{sys_days(2023y / 11 / 12), sys_days(2023y / 11 / 12) + 10s}));
        QCOMPARE(played.eventTexts(),
                 (QStringList{u"ArduCopter V4.5.7 (2a3dc4b7)"_s, u"Mode: Loiter (by RC)"_s, u"Armed"_s,
                              u"Compass: not healthy"_s, u"Compass: healthy"_s}));
        QCOMPARE(played.events[3].severity, Event::Severity::Fault);
        QCOMPARE(played.series(u"flight.roll"_s).back().value, 10.0);
        // The record that marks the instance is the last of the log.
        QCOMPARE(played.series(u"MAG[1].Health"_s).size(), 101U);
        const VehicleParameter parameter =
            dynamic_cast<const FlightTracker &>(*played.last).parametersOf({}).byName()[u"RTL_ALT"_s];
        QCOMPARE(parameter,
                 (VehicleParameter{2000, ParameterType::Float, 1500, {{played.survey.span->from + 5s, 3000}}}));
    }

    void aValueIsScaledOnce()
    {
        MadeDataFlash log;
        log.define(1, "UNIT", "QbZ", "TimeUS,Id,Label");
        log.define(2, "MULT", "Qbd", "TimeUS,Id,Mult");
        log.define(3, "FMTU", "QBNN", "TimeUS,FmtType,UnitIds,MultIds");
        log.define(4, "BAT", "QcfHg", "TimeUS,Temp,CurrTot,Count,Half", 4);
        log.add("UNIT", {1000, int('a'), "Ah"});
        log.add("MULT", {1000, int('B'), double(0.01F)});
        log.add("MULT", {1000, int('C'), double(0.001F)});
        log.add("MULT", {1000, int('-'), 0});
        log.add("FMTU", {1000, 4, "s-a-", "-BC-"});
        log.add("BAT", {1000, 2150, 1200, 7, 0x3E00});
        const PlayedLog played = play(log.bytes);
        QCOMPARE(played.series(u"BAT.Temp"_s).at(0).value, 21.5);
        QCOMPARE(played.series(u"BAT.CurrTot"_s).at(0).value, 1.2);
        QCOMPARE(played.series(u"BAT.Count"_s).at(0).value, 7.0);
        QCOMPARE(played.series(u"BAT.Half"_s).at(0).value, 1.5);
        QCOMPARE(dataflash::family().unitOf(*played.last, "BAT", "CurrTot").unit, u"Ah"_s);
        QVERIFY(!played.survey.facts.hasDate);
    }

    void anyCutLosesOnlyTheLastRecord()
    {
        const Bytes whole = MadeDataFlash::flight().bytes;
        const std::size_t start = attitudeOffset(whole, 70);
        for (std::size_t kept = 0; kept < attitudeBytes; ++kept) {
            const LogSurvey survey = play(ByteView(whole).first(start + kept)).survey;
            QCOMPARE(survey.countsByTopic.at("ATT"), 70U);
            QCOMPARE(survey.undamagedBytes, kept);
            QCOMPARE(survey.notes, QStringList());
        }
    }

    void damageInTheMiddleCostsOnlyItself()
    {
        const Bytes whole = MadeDataFlash::flight(600).bytes;
        const std::uint64_t wholeCount = play(whole).survey.recordCount();
        const auto place = std::ptrdiff_t(attitudeOffset(whole, 3300));
        for (const Bytes &junk : {Bytes(300'000), hex("A3 95 01 00 A3 95 80 FF"), hex("A3")}) {
            Bytes log = whole;
            log.insert(log.begin() + place, junk.begin(), junk.end());
            const PlayedLog played = play(log);
            QCOMPARE(played.records.size(), wholeCount);
            QCOMPARE(played.survey.skippedBytes, junk.size());
            QCOMPARE(played.seconds(), 600.0);
            VERIFY_CONTAINS(played.survey.notes.value(0), u"05:29.900"_s);
        }
        Bytes shortened = whole;
        shortened.erase(shortened.begin() + place + 6, shortened.begin() + place + 11);
        QCOMPARE(play(shortened).records.size(), wholeCount - 1);
    }

    void aJunkTimeNeitherStretchesTheTimelineNorLosesItsRecord()
    {
        const Bytes whole = MadeDataFlash::flight().bytes;
        for (const int tenth : {0, 50, 100}) {
            for (const std::uint64_t junk : {5ULL, 900'000'000ULL, 0xFFFF'FFFF'FFFF'FFFFULL}) {
                const PlayedLog played = play(withTime(whole, tenth, junk));
                QCOMPARE(played.seconds(), 10.0);
                QCOMPARE(played.series(u"ATT.Roll"_s).size(), 101U);
            }
        }
        VERIFY_CONTAINS(play(withTime(whole, 50, 900'000'000)).survey.notes.value(0), u"junk time"_s);
    }

    void twoLogsInOneFileFollowEachOther()
    {
        Bytes both = MadeDataFlash::flight(20).bytes;
        append(both, MadeDataFlash::flight(20).bytes);
        const PlayedLog played = play(both);
        QCOMPARE(played.seconds(), 40.0);
        VERIFY_CONTAINS(played.survey.notes.join(u' '), u"steps back by 20 s"_s);
    }

    void aLaterDefinitionReplacesAnEarlierOne()
    {
        MadeDataFlash log;
        log.define(1, "AAA", "QB", "TimeUS,Old");
        log.add("AAA", {1000, 1});
        log.define(1, "BBB", "Qf", "TimeUS,New");
        log.add("BBB", {2000, 2.5});
        const PlayedLog played = play(log.bytes);
        QCOMPARE(played.series(u"AAA.Old"_s).at(0).value, 1.0);
        QCOMPARE(played.series(u"BBB.New"_s).at(0).value, 2.5);
        QCOMPARE(played.survey.skippedBytes, 0U);
    }

    void theNewestFirmwareIsToldByItsNumberAndSplitsLongTexts()
    {
        MadeDataFlash log;
        log.define(1, "MSG", "QBBZ", "TimeUS,ID,Seq,Message");
        log.define(2, "MODE", "QMB", "TimeUS,Mode,ModeNum");
        log.define(3, "VER", "QZB", "TimeUS,FWS,BU");
        log.add("MODE", {1000, 4, 4});
        log.add("MSG", {1000, 7, 0, QByteArray(50, 'a')});
        log.add("MSG", {1001, 7, 1, "bc"});
        log.add("MSG", {1002, 8, 0, QByteArray(50, 'd')});
        log.add("VER", {900'000, "Acme boat 2", 1});
        QCOMPARE(play(log.bytes).eventTexts(),
                 (QStringList{u"Mode: Hold"_s, QString(50, u'a') + u"bc"_s, QString(50, u'd')}));
    }

    void aLogThatBeginsInFlightIsArmedUntilItsDisarm()
    {
        MadeDataFlash log;
        log.define(1, "ATT", "Qc", "TimeUS,Roll");
        log.define(2, "ARM", "QB", "TimeUS,ArmState");
        log.add("ATT", {1000, 0});
        log.add("ARM", {500'000, 0});
        const QList<Sample> armed = play(log.bytes).series(u"flight.armed"_s);
        QCOMPARE(std::pair(armed.front().value, armed.back().value), std::pair(1.0, 0.0));
    }

    void aTextLogIsTheSameHoweverItWasSaved()
    {
        const QByteArray clean = madeTextDataFlash();
        const PlayedLog expected = play(viewOf(clean));
        QCOMPARE(expected.eventTexts(), (QStringList{u"Low, very low battery"_s, u"Mode: Altitude Hold"_s}));
        QCOMPARE(expected.series(u"flight.battery_voltage"_s).at(0).value, 12.62);
        QCOMPARE(expected.series(u"CURR.Temp"_s).at(0).value, 21.5);
        QCOMPARE(expected.series(u"ISBD.x[1]"_s).at(0).value, -2.0);
        QCOMPARE(expected.survey.recordCount(), 14U);
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(clean));
        for (const QByteArray &saved :
             {QByteArray(clean).replace("\n", "\r\n"), QByteArray(clean).replace('\n', '\r'), wide,
              QByteArray(clean).replace("\n", "\n\n"), clean.chopped(1), QByteArray("\xEF\xBB\xBF" + clean)}) {
            const PlayedLog played = play(viewOf(saved));
            QCOMPARE(played.survey.countsByTopic, expected.survey.countsByTopic);
            QCOMPARE(played.eventTexts(), expected.eventTexts());
            QCOMPARE(played.survey.skippedBytes, 0U);
        }
    }

    void aLogWithoutTimesSaysThatTheyAreEstimated()
    {
        const PlayedLog played = play(viewOf("FMT, 1, 5, ATT, c, Roll\n" + QByteArray("ATT, 1.5\n").repeated(101)));
        QVERIFY(!played.survey.facts.hasClock);
        QCOMPARE(played.seconds(), 10.0);
        VERIFY_CONTAINS(played.survey.notes.value(0), u"estimated"_s);
    }

    void aNumberThatWasCutOffIsUnknown()
    {
        const PlayedLog played = play(asBytes("FMT, 1, 15, BAT, Qf, TimeUS,Volt\nBAT, 1000, 16.5\nBAT, 2000, 1"));
        QCOMPARE(played.series(u"BAT.Volt"_s).back().value, qQNaN());
    }

    void aLogWhoseFirstBytesAreDamagedStillOpens()
    {
        Bytes log = MadeDataFlash::flight().bytes;
        std::fill_n(log.begin(), 20, 0);
        QCOMPARE(play(log).survey.countsByTopic.at("ATT"), 101U);
    }

    void theReceiverInUseDecidesTheGpsLane()
    {
        MadeDataFlash log;
        log.define(1, "GPS", "QBB", "TimeUS,Status,U");
        log.define(2, "GPS2", "QBB", "TimeUS,Status,U");
        log.add("GPS", {1000, 1, 1});
        log.add("GPS", {2000, 1, 0});
        log.add("GPS2", {2000, 3, 1});
        QCOMPARE(play(log.bytes).eventTexts(), (QStringList{u"GPS: not healthy"_s, u"GPS: healthy"_s}));
    }

    void aPlanesSilenceSaysNothingOfItsReceiver()
    {
        for (const auto &[firmware, isKnown] :
             {std::pair("ArduPlane V4.4.0", false), {"ArduRover v3.0.1", false}, {"ArduCopter V4.4.0", true}}) {
            MadeDataFlash log;
            log.define(1, "MSG", "QZ", "TimeUS,Message");
            log.define(2, "RCIN", "QH", "TimeUS,C1");
            log.add("MSG", {1000, firmware});
            log.add("RCIN", {2000, 1500});
            const PlayedLog played = play(log.bytes);
            QCOMPARE(played.survey.facts.firmware, toQString(firmware));
            QCOMPARE(dynamic_cast<const FlightTracker &>(*played.last).statusOf({}).sensors->masks.present != 0,
                     isKnown);
        }
    }

    void sdlog2IsRefusedByName()
    {
        MadeDataFlash log;
        log.define(129, "TIME", "Q", "StartTime");
        VERIFY_CONTAINS(refusalOf(log.bytes, FamilyList({&dataflash::family()})), u"sdlog2"_s);
    }
};

BINNACLE_TEST(DataFlashTest)

} // namespace binnacle::test

#include "reader_test.moc"
