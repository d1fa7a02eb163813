#include "core/families/mavlink/capture/capture_reader.h"
#include "core/families/mavlink/family.h"
#include "core/families/mavlink/protocol/crc.h"
#include "core/log/export/json_text.h"
#include "core/log/index/log_cursor.h"
#include "core/log/source/log_survey.h"
#include "core/station/built_in_families.h"
#include "tests/support/real_logs.h"
#include "tests/support/scratch.h"

#include <random>

namespace binnacle::test {

/// Each quick way must give just what the plain one does.
class FastPathTest : public QObject {
    Q_OBJECT

    static void compareSurveys(const QString &path)
    {
        const std::shared_ptr<Log> log = valueOf(Log::open(path, builtInFamilies()));
        const LogSurvey quick = log->packets().surveyWithoutPlaying({}).value();
        const LogSurvey played = LogSurvey::byPlaying(log);
        QVERIFY(quick.countsByTopic == played.countsByTopic);
        QCOMPARE(quick.span, played.span);
        QCOMPARE(quick.skippedBytes, played.skippedBytes);
        QCOMPARE(quick.notes + log->caveats(), played.notes);
    }

private slots:
    void thisProcessorsCrcEqualsThePortableOne()
    {
        QCOMPARE(mavlink::crc16OfPrefix(asBytes("123456789 and what follows"), 9), 0x6F91);
        std::mt19937 random(1);
        for (std::size_t count = 0; count <= mavlink::longestCrcPrefix; ++count) {
            for (const std::size_t spare : {0, 1, 16}) {
                Bytes bytes(count + spare);
                std::ranges::generate(bytes, std::ref(random));
                QCOMPARE(mavlink::crc16OfPrefix(bytes, count), mavlink::crc16(ByteView(bytes).first(count)));
            }
        }
    }

    void skimmingEqualsPlaying_data() { addRealLogRows(); }

    void skimmingEqualsPlaying()
    {
        struct Events final : LogSink {
            void addEvent(const Event &event) override { all.push_back(event); }

            std::vector<Event> all;
        };
        QFETCH(const QString, path);
        const std::shared_ptr<Log> log = valueOf(Log::open(path, builtInFamilies()));
        LogCursor player(log);
        LogCursor skimmer(log);
        Events played;
        Events skimmed;
        skimmed.isSkimming = true;
        while (player.playBlock(played)) {
            QVERIFY(skimmer.playBlock(skimmed));
            QVERIFY(skimmer.stateAt(0, skimmer.time())->equals(*player.stateAt(0, player.time())));
        }
        QVERIFY(skimmed.all == played.all);
    }

    void keepingOnlyTheLatestGivesTheSameRecords_data() { addRealLogRows(); }
    void keepingOnlyTheLatestGivesTheSameRecords()
    {
        QFETCH(const QString, path);
        LogOptions options;
        options.deviceOptions.set(mavlink::latestOnlyOption, u"1"_s);
        LogCursor player(valueOf(Log::open(path, builtInFamilies())));
        LogCursor skimmer(valueOf(Log::open(path, builtInFamilies(), options)));
        // Records that hold NaN are never equal, but their text is.
        const auto linesOf = [](LogCursor &cursor) {
            std::string lines;
            for (const Record &record : cursor.stateAt(0, cursor.time())->latestRecords())
                json::appendRecordLine(lines, record, "mavlink");
            return lines;
        };
        for (LogSink discard; player.playBlock(discard);) {
            player.playTo(player.time(), discard);
            skimmer.seek(player.time());
            QCOMPARE(linesOf(skimmer), linesOf(player));
        }
        QCOMPARE(skimmer.caveats(), player.caveats());
    }

    void aSurveyInHalvesEqualsOneByPlaying_data() { addRealLogRows(); }

    void aSurveyInHalvesEqualsOneByPlaying()
    {
        QFETCH(const QString, path);
        compareSurveys(path);
    }

    void soItDoesWhereverTheClockStepsOrJunkLies()
    {
        const Scratch scratch;
        const Bytes heartbeat = hex("FE 09 4E 01 01 00 00 00 00 00 02 03 51 04 03 1C 7F");
        const int middleRecord = int(mavlink::CaptureReader::blockBytes / (mavlink::stampBytes + heartbeat.size()));
        for (int trouble = middleRecord - 3; trouble < middleRecord + 5; ++trouble) {
            for (const Duration step : {Duration(-1h), Duration(-500ms), Duration(1h), Duration(0s)}) {
                Bytes log;
                for (int i = 0; i < 2 * middleRecord + 100; ++i) {
                    appendBigEndian(log, 1'700'000'000'000'000 + i * 10'000LL + (i >= trouble ? step.count() : 0));
                    append(log, heartbeat);
                    log.resize(log.size() + (i == trouble && step == 0s ? 11 : 0));
                }
                compareSurveys(scratch.write(log));
            }
        }
    }
};

BINNACLE_TEST(FastPathTest)

} // namespace binnacle::test

#include "fast_path_test.moc"
