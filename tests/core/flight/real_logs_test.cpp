#include "core/device/api/partial_records.h"
#include "core/flight/onboard/onboard_tracker.h"
#include "core/flight/report/review_json.h"
#include "core/log/index/log_indexer.h"
#include "core/log/index/log_search.h"
#include "core/station/built_in_families.h"
#include "tests/support/played_log.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <cmath>
#include <random>
#include <ranges>

namespace binnacle::test {

namespace {

void addOnboardLogRows(const QStringList &folders, qsizetype expectedCount)
{
    QTest::addColumn<QString>("path");
    SKIP_WITHOUT_SHARED_DATA();
    QFileInfoList logs;
    for (const QString &folder : folders)
        logs << QDir(sharedPath(folder)).entryInfoList({u"*.bin"_s, u"*.log"_s, u"*.ulg"_s});
    QCOMPARE(logs.size(), expectedCount);
    for (const QFileInfo &log : logs)
        QTest::newRow(qPrintable(log.fileName())) << log.filePath();
}

bool matchesNumber(double actual, const QJsonValue &expected, double tolerance)
{
    const double wanted =
        expected.isString() ? expected.toString().replace(u"Infinity"_s, u"inf"_s).toDouble() : expected.toDouble();
    return std::isnan(wanted) ? std::isnan(actual)
                              : actual == wanted || std::abs(actual - wanted) <= tolerance * std::abs(wanted);
}

bool matchesValue(const Value &actual, const QJsonValue &expected, double tolerance)
{
    if (const auto *text = std::get_if<std::string>(&actual))
        return toQString(*text) == expected.toString();
    const auto *elements = std::get_if<std::vector<Number>>(&actual);
    if (!elements)
        return matchesNumber(*toDouble(actual), expected, tolerance);
    bool matches = std::ssize(*elements) == expected.toArray().size();
    for (int i = 0; matches && i < std::ssize(*elements); ++i)
        matches = matchesNumber(*toDouble(actual, i), expected[i], tolerance);
    return matches;
}

struct RecordCounter final : LogSink {
    void skipRecord(std::string_view /*topic*/) override { ++count; }

    std::uint64_t count = 0;
};

} // namespace

/// Holds a log beside what pymavlink or pyulog made of it.
struct ComparedLog {
    explicit ComparedLog(const QString &path)
        : played(path, builtInFamilies())
        , expected(readJson(path.section(u'.', 0, -2) + u".expected.json"_s).object())
    {
    }

    [[nodiscard]] const onboard::Contents &contents() const
    {
        return dynamic_cast<const onboard::OnboardTracker &>(*played.last).contents();
    }
    [[nodiscard]] bool isULog() const { return expected[u"format"] == u"ulog"_s; }
    [[nodiscard]] double tolerance() const { return expected[u"format"] == u"dataflash-text"_s ? 1e-6 : 1e-12; }

    /// Returns the seconds from the start, for a time since boot as the expected files give it.
    [[nodiscard]] double expectedSeconds(const QJsonValue &time) const
    {
        return std::max(0.0, (time.toDouble() - double(contents().start->count())) / 1e6);
    }
    [[nodiscard]] double secondsAt(Timestamp time) const { return toSeconds(time - played.survey.span->from); }

    /// Checks a quantity's changes against rows that begin with a time and a value.
    void compareChanges(const QString &quantity, const QJsonArray &rows,
                        const std::function<double(const QJsonArray &)> &valueIn) const
    {
        QList<Sample> changes = played.series(quantity);
        changes.erase(std::ranges::unique(changes, {}, &Sample::value).begin(), changes.end());
        std::vector<QJsonArray> wanted;
        for (const QJsonValueConstRef row : rows) {
            if (wanted.empty() || valueIn(wanted.back()) != valueIn(row.toArray()))
                wanted.push_back(row.toArray());
        }
        // A log that begins armed has no record of that.
        if (changes.size() == std::ssize(wanted) + 1 && quantity == u"flight.armed")
            changes.pop_front();
        QCOMPARE(changes.size(), std::ssize(wanted));
        for (qsizetype i = 0; i < changes.size(); ++i) {
            QCOMPARE(changes[i].value, valueIn(wanted[i]));
            // PX4 writes each topic's first record some time after the log has begun.
            VERIFY_NEAR(secondsAt(changes[i].time), expectedSeconds(wanted[i][0]), i == 0 ? 0.2 : 0.05);
        }
    }

    PlayedLog played;
    QJsonObject expected;
};

class RealOnboardLogsTest : public QObject {
    Q_OBJECT

private slots:
    void countsAndTimesAreThoseOfTheReferenceReaders_data() { addOnboardLogRows({u"onboard/logs"_s}, 12); }
    void countsAndTimesAreThoseOfTheReferenceReaders()
    {
        QFETCH(const QString, path);
        const ComparedLog log(path);
        const LogSurvey &survey = log.played.survey;
        QJsonObject counts;
        for (const auto &[topic, count] : survey.countsByTopic)
            counts[toQString(topic)] = qint64(count);
        QCOMPARE(counts, log.expected[u"counts"].toObject());
        QCOMPARE(qint64(log.played.records.size()), log.expected[u"records"].toInteger());
        QCOMPARE(survey.skippedBytes, survey.undamagedBytes);
        if (!log.isULog())
            QCOMPARE(qint64(survey.skippedBytes), log.expected[u"trailing_bytes"].toInteger());
        // One stale record makes pyulog's duration 1,174 s.
        const bool isStretched = path.endsWith(u"px4_1.11_vtol.ulg");
        VERIFY_NEAR(log.played.seconds(), isStretched ? 6.5 : log.expected[u"duration_us"].toDouble() / 1e6,
                    isStretched ? 0.05 : 1e-6);
        QCOMPARE(survey.facts.hasDate, !log.expected[u"boot_unix_us"].isNull());
        // pymavlink always takes 18 leap seconds, and the text log's first fix is 7.1 s stale.
        const double knownError = path.contains(u"3.1_text") ? 9.1 : path.contains(u"3.3_timems") ? 1 : 0;
        VERIFY_NEAR(toSeconds(log.contents().bootTime.time_since_epoch()) - knownError,
                    log.expected[u"boot_unix_us"].toDouble() / 1e6, 0.1);
    }

    void firstAndLastRecordsAreThoseOfTheReferenceReaders_data() { addOnboardLogRows({u"onboard/logs"_s}, 12); }
    void firstAndLastRecordsAreThoseOfTheReferenceReaders()
    {
        QFETCH(const QString, path);
        const ComparedLog log(path);
        std::map<std::pair<QString, QString>, std::vector<const Record *>> byTopic;
        for (const Record &record : log.played.records)
            byTopic[{toQString(record.topic), toQString(record.instance)}].push_back(&record);
        const QJsonArray topics = log.expected[u"topics"].toArray();
        QCOMPARE(std::ssize(byTopic), topics.size());
        for (const QJsonValue topic : topics) {
            const QString name = topic[u"name"].toString();
            const std::vector<const Record *> &records = byTopic[{name, topic[u"instance"].toVariant().toString()}];
            QCOMPARE(std::ssize(records), topic[u"count"].toInteger());
            for (const auto &[record, values] :
                 {std::pair(records.front(), topic[u"first"]), {records.back(), topic[u"last"]}}) {
                QCOMPARE(std::ssize(record->fields), topic[u"fields"].toArray().size());
                for (int i = 0; i < std::ssize(record->fields); ++i) {
                    const Field &field = record->fields[i];
                    QCOMPARE(toQString(field.name), topic[u"fields"][i].toString());
                    QVERIFY2(matchesValue(field.value, values[i], log.tolerance()),
                             qPrintable(name + u'.' + toQString(field.name)));
                }
            }
        }
    }

    void parametersAreThoseOfTheReferenceReaders_data() { addOnboardLogRows({u"onboard/logs"_s}, 12); }
    void parametersAreThoseOfTheReferenceReaders()
    {
        QFETCH(const QString, path);
        const ComparedLog log(path);
        QMap<QString, VehicleParameter> parameters = log.contents().parameters.byName();
        QCOMPARE(parameters.size(), log.expected[u"parameters"][u"count"].toInteger());
        const QJsonObject some = log.expected[u"parameters"][u"some"].toObject();
        for (const QString &name : some.keys())
            QVERIFY2(matchesNumber(log.isULog() ? parameters[name].firstValue : parameters[name].value(), some[name],
                                   log.tolerance()),
                     qPrintable(name));
        for (const QJsonValue change : log.expected[u"parameter_changes"].toArray()) {
            VehicleParameter &parameter = parameters[change[1].toString()];
            // pyulog also lists a value that was only repeated.
            if (log.isULog() && matchesNumber(parameter.firstValue, change[2], 0))
                continue;
            QVERIFY2(!parameter.changes.isEmpty(), qPrintable(change[1].toString()));
            const Sample ours = parameter.changes.takeFirst();
            parameter.firstValue = ours.value;
            QVERIFY(matchesNumber(ours.value, change[2], log.tolerance()));
            VERIFY_NEAR(log.secondsAt(ours.time), log.expectedSeconds(change[0]), 0.01);
        }
        QVERIFY(std::ranges::all_of(parameters, [](const VehicleParameter &each) { return each.changes.isEmpty(); }));
    }

    void textsAreThoseOfTheReferenceReaders_data() { addOnboardLogRows({u"onboard/logs"_s}, 12); }
    void textsAreThoseOfTheReferenceReaders()
    {
        QFETCH(const QString, path);
        const ComparedLog log(path);
        const QJsonArray events = log.isULog() ? log.expected[u"events"].toArray() : QJsonArray();
        QStringList wanted;
        for (const QJsonArray &rows :
             {log.expected[u"messages"].toArray(), log.expected[u"tagged_messages"].toArray(), events}) {
            for (const QJsonValue row : rows) {
                QString text = row.toArray().last().toString();
                if (events.isEmpty() || !text.endsWith(u'\t'))
                    wanted << printable(text.remove(QRegularExpression(u"\\x1B\\[[0-9;]*m"_s)).trimmed());
            }
        }
        QStringList said;
        for (const Event &event : log.played.events) {
            if (event.speaker)
                said << event.text();
        }
        wanted.sort();
        said.sort();
        QCOMPARE(said, wanted);
        QVERIFY(std::ranges::is_sorted(log.played.events, {}, &Event::time));
        const auto countOf = [&log](std::string_view code) {
            return std::ranges::count(log.played.events, code, &Event::code);
        };
        QCOMPARE(countOf("ulog.dropout"), log.expected[u"dropouts"].toArray().size());
        const auto isError = [](const Event &event) { return event.code.starts_with("error."); };
        QCOMPARE(std::ranges::count_if(log.played.events, isError), log.expected[u"errors"].toArray().size());
    }

    void modesAndArmingsAreThoseOfTheReferenceReaders_data() { addOnboardLogRows({u"onboard/logs"_s}, 12); }
    void modesAndArmingsAreThoseOfTheReferenceReaders()
    {
        QFETCH(const QString, path);
        const ComparedLog log(path);
        const Firmware &firmware = log.contents().firmware;
        log.compareChanges(u"flight.mode"_s, log.expected[u"modes"].toArray(), [&](const QJsonArray &row) {
            return log.isULog() ? row[1].toDouble() : firmware.modeNamed(row[2].toString()).value_or(999);
        });
        QJsonArray armings = log.expected[u"arm"].toArray();
        for (const QJsonValue event :
             armings.isEmpty() && !log.isULog() ? log.expected[u"events"].toArray() : QJsonArray()) {
            if (event[1] == 10 || event[1] == 11)
                armings << QJsonArray{event[0], event[1] == 10 ? 1 : 0};
        }
        if (!armings.isEmpty())
            log.compareChanges(u"flight.armed"_s, armings,
                               [&log](const QJsonArray &row) { return row[1] == (log.isULog() ? 2 : 1); });
    }

    void aSeekEqualsPlaying_data() { addOnboardLogRows({u"onboard/logs"_s, u"flight/logs"_s}, 18); }
    void aSeekEqualsPlaying()
    {
        QFETCH(const QString, path);
        const std::shared_ptr<const Log> log = valueOf(Log::open(path, builtInFamilies()));
        const TimeRange span = *LogIndexer(log, 1000).run().span;
        QCOMPARE(span, *LogSurvey::of(log).span);
        LogCursor playing(log);
        RecordCounter everything;
        std::vector<std::pair<Timestamp, std::unique_ptr<Tracker>>> states;
        for (int step = 0; step <= 12; ++step) {
            const Timestamp time = span.from + span.length() * step / 12;
            playing.playTo(time, everything);
            states.emplace_back(time, playing.stateAt(0, time));
        }
        QCOMPARE(everything.count, LogSurvey::of(log).recordCount());
        std::ranges::shuffle(states, std::mt19937(1));
        LogCursor seeking(log);
        for (const auto &[time, played] : states) {
            seeking.seek(time);
            QVERIFY(seeking.stateAt(0, time)->equals(*played));
        }
    }

    void theWindowAndTheCommandLineGetTheSameQuantities_data()
    {
        addOnboardLogRows({u"onboard/logs"_s, u"flight/logs"_s}, 18);
        if (hasSharedData()) {
            for (const char *name : {"px4_quad_mavproxy_v2.tlog", "ardusub_qgc_v2.tlog", "arducopter_mp_2013_v1.tlog"})
                QTest::newRow(name) << sharedPath(u"mavlink/logs/"_s + toQString(name));
        }
    }

    void theWindowAndTheCommandLineGetTheSameQuantities()
    {
        QFETCH(const QString, path);
        const std::shared_ptr<const Log> log = valueOf(Log::open(path, builtInFamilies()));
        const Schema schema = finalSchemasOf(log).at(0);
        std::map<QString, DeviceSeriesKey> keys;
        for (const SeriesKey &key : schema.numericFields()) {
            if (key.topic == "flight" && !key.field.starts_with("rc_") && !key.field.starts_with("output_"))
                keys.try_emplace(toQString(key.field), DeviceSeriesKey{0, schema.resolve(key)});
        }
        QCOMPARE_GE(keys.size(), 15U);
        std::vector<DeviceSeriesKey> wanted;
        std::ranges::copy(keys | std::views::values, std::back_inserter(wanted));
        std::map<DeviceSeriesKey, Series> built = buildSeries(log, wanted, {});
        for (const auto &[name, key] : keys) {
            const QList<Sample> printed = valueOf(NamedSeries::read(log, u"flight."_s + name)).samples;
            QVERIFY2(printed.size() == qsizetype(built[key].size()), qPrintable(name));
            QCOMPARE(printed.back().value, built[key][printed.size() - 1].value);
        }
    }

    void aReviewInTwoPartsEqualsOneOfTheWhole_data()
    {
        theWindowAndTheCommandLineGetTheSameQuantities_data();
        if (hasSharedData())
            QTest::newRow("a recording of several robots") << sourcePath(u"tests/data/recording-v1.mcap"_s);
    }

    void aReviewInTwoPartsEqualsOneOfTheWhole()
    {
        QFETCH(const QString, path);
        const std::shared_ptr<const Log> log = valueOf(Log::open(path, builtInFamilies()));
        QCOMPARE(reviewAsJson(valueOf(LogReview::of(log, {}, 0))),
                 reviewAsJson(valueOf(LogReview::of(log, {}, UINT64_MAX))));
    }

    void quantitiesShowWhatIsKnownOfTheFlights_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("lowest");
        QTest::addColumn<double>("highest");
        QTest::addColumn<double>("tolerance");
        SKIP_WITHOUT_SHARED_DATA();
        const auto add = [](const char *quantity, const char *file, double lowest, double highest, double tolerance) {
            QTest::addRow("%s in %s", quantity, file) << toQString(file) << lowest << highest << tolerance;
        };
        // The figures are from the notes that come with the logs.
        add("flight.magnetic_field", "flight/logs/copter_4.5_compass_low_battery.bin", 161, 594, 12);
        add("flight[2].vibration_z", "flight/logs/copter_4.5_compass_low_battery.bin", NAN, 59, 1);
        add("flight.board_voltage", "flight/logs/heli_3.0_brownout.log", 4.71, 4.81, 0.005);
        add("flight.battery_voltage", "flight/logs/copter_3.0_underpowered.log", 8.94, NAN, 0.005);
        add("flight.throttle", "flight/logs/copter_3.0_underpowered.log", 0, 100, 0);
        add("flight.clipping", "flight/logs/copter_clipping.tlog", NAN, 910, 0);
        add("flight.battery_voltage", "mavlink/cases/battery_75_volts.tlog", 63, 75, 0.1);
    }

    void quantitiesShowWhatIsKnownOfTheFlights()
    {
        QFETCH(const QString, file);
        QFETCH(const double, lowest);
        QFETCH(const double, highest);
        QFETCH(const double, tolerance);
        const QString name = toQString(QTest::currentDataTag()).section(u' ', 0, 0);
        const auto [least, most] =
            std::ranges::minmax(PlayedLog(sharedPath(file), builtInFamilies()).series(name), {}, &Sample::value);
        if (!std::isnan(lowest))
            VERIFY_NEAR(least.value, lowest, tolerance);
        if (!std::isnan(highest))
            VERIFY_NEAR(most.value, highest, tolerance);
    }
};

BINNACLE_TEST(RealOnboardLogsTest)

} // namespace binnacle::test

#include "real_logs_test.moc"
