#include "core/log/index/log_cursor.h"
#include "core/log/source/log_survey.h"
#include "tests/core/families/mavlink/mavlink_bench.h"

#include <QJsonArray>
#include <QJsonObject>

namespace binnacle::test {

using namespace mavlink;

namespace {

struct AsExpectedJson {
    QJsonValue operator()(bool truth) const { return truth; }
    QJsonValue operator()(std::int64_t whole) const { return qint64(whole); }
    /// Qt reads only those above 2^63 as doubles.
    QJsonValue operator()(std::uint64_t whole) const
    {
        return std::in_range<qint64>(whole) ? QJsonValue(qint64(whole)) : QJsonValue(double(whole));
    }
    QJsonValue operator()(const std::string &text) const { return toQString(text); }

    QJsonValue operator()(double real) const
    {
        if (std::isinf(real))
            return real > 0 ? u"Infinity"_s : u"-Infinity"_s;
        return std::isnan(real) ? QJsonValue(u"NaN"_s) : QJsonValue(real);
    }

    QJsonValue operator()(const std::vector<Number> &numbers) const
    {
        QJsonArray elements;
        for (const Number &number : numbers)
            elements << std::visit(*this, number);
        return elements;
    }
};

struct EndsOfEachTopic final : LogSink {
    struct Seen {
        Record record;
        Bytes frame;
    };

    [[nodiscard]] bool wants(std::string_view /*topic*/) const override { return true; }
    void addFrame(const Packet & /*packet*/, std::string_view /*topic*/, ByteView bytes) override
    {
        frame = toBytes(bytes);
    }
    void addRecord(const Record &record) override
    {
        const Seen seen{record, frame};
        ends.try_emplace(toQString(record.topic), std::array{seen, seen}).first->second[1] = seen;
    }

    std::map<QString, std::array<Seen, 2>> ends;
    Bytes frame;
};

/// A heartbeat a second for five minutes. Each record is `recordBytes` long.
struct FiveMinuteLog : MavlinkBench {
    static constexpr std::size_t recordBytes = 8 + 18;

    FiveMinuteLog()
    {
        // The lowest bytes of the first time are both start bytes.
        now = fromUnixMicroseconds(0x0006'0A24'1820'FDFE);
        for (int second = 0; second <= 300; ++second, now += 1s)
            hear(heartbeatOf(Autopilot::ArduPilot));
    }

    [[nodiscard]] LogSurvey survey() const { return LogSurvey::of(openMavlinkLog(saveTlog())); }
};

} // namespace

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void firstAndLastOfEveryTypeEqualPymavlinks_data() { addRealLogRows(); }
    void firstAndLastOfEveryTypeEqualPymavlinks()
    {
        QFETCH(QString, path);
        QFETCH(QString, stem);
        const QJsonObject expected = readJson(stem + u".expected.json"_s)[u"messages"].toObject();
        for (const QStringList &dialects : {QStringList{officialDialect()}, QStringList()}) {
            const std::shared_ptr<Log> log = openMavlinkLog(path, {{{u"mavlink"_s, dialects}}});
            EndsOfEachTopic found;
            LogCursor(log).playAll(found);
            QCOMPARE(qsizetype(found.ends.size()), expected.size());
            for (const auto &[topic, ends] : found.ends) {
                for (const auto &[end, seen] : {std::pair(u"first"_s, ends[0]), std::pair(u"last"_s, ends[1])}) {
                    const QJsonValue wanted = expected[topic][end];
                    QJsonObject fields;
                    for (const Field &field : seen.record.fields)
                        fields[toQString(field.name)] = std::visit(AsExpectedJson(), field.value);
                    QCOMPARE(fields, wanted[u"fields"].toObject());
                    QCOMPARE(seen.frame, hex(wanted[u"frame_hex"].toString().toStdString()));
                    QCOMPARE(toQString(seen.record.origin.label()),
                             u"%1/%2"_s.arg(wanted[u"sysid"].toInt()).arg(wanted[u"compid"].toInt()));
                    if (log->packets().facts().hasClock)
                        QCOMPARE(toUnixMicroseconds(seen.record.unixTime()), wanted[u"time_us"].toInteger());
                }
            }
        }
    }

    void theLiveParserLosesNothingOfARealLogEither_data() { addRealLogRows(); }
    void theLiveParserLosesNothingOfARealLogEither()
    {
        QFETCH(QString, path);
        QFETCH(QString, stem);
        qint64 goodCount = 0;
        const auto count = [&goodCount](const Candidate &found) { goodCount += int(found.isGood()); };
        Framer framer;
        framer.feed(fileContent(path), officialDefinitions(), count);
        framer.flush(officialDefinitions(), count);
        QCOMPARE(goodCount, readJson(stem + u".expected.json"_s)[u"total_good_frames"].toInteger());
    }

    void aReusedIdIsReportedAsADialectMismatch()
    {
        SKIP_WITHOUT_SHARED_DATA();
        const auto log = openMavlinkLog(sharedPath(u"mavlink/logs/px4_quad_mavproxy_v2.tlog"_s),
                                        {{{u"mavlink"_s, {officialDialect()}}}});
        VERIFY_CONTAINS(LogSurvey::of(log).notes.join(u'\n'),
                        QRegularExpression(u"Dialect mismatch: all 7\\d\\d frames of id 180"_s));
    }

    void startBytesInTimesLoseNoFrame()
    {
        const LogSurvey survey = FiveMinuteLog().survey();
        QCOMPARE(survey.recordCount(), 301U);
        QCOMPARE(survey.skippedBytes, 0U);
    }

    void anEndInZerosOrMidFrameIsNoted()
    {
        FiveMinuteLog log;
        log.tlog.resize(log.tlog.size() + 500);
        QCOMPARE(log.survey().recordCount(), 301U);
        VERIFY_CONTAINS(log.survey().notes.value(0), u"The last 500 bytes"_s);
        log.tlog.resize(300 * FiveMinuteLog::recordBytes + 13);
        QCOMPARE(log.survey().recordCount(), 300U);
        VERIFY_CONTAINS(log.survey().notes.value(0), u"The last 13 bytes"_s);
    }

    void oneJunkTimeLeavesFiveMinutes()
    {
        FiveMinuteLog log;
        log.tlog[100 * FiveMinuteLog::recordBytes + 2] ^= 0x40;
        const LogSurvey survey = log.survey();
        QCOMPARE(survey.span->length(), 300s);
        QCOMPARE(survey.recordCount(), 301U);
        VERIFY_CONTAINS(survey.notes.value(0), u"junk time"_s);
    }
};

BINNACLE_TEST(CaptureTest)

} // namespace binnacle::test

#include "capture_test.moc"
