#include "core/families/helm/game/profile_file.h"
#include "core/families/mavlink/dialect/dialect_files.h"
#include "core/families/mavlink/protocol/message.h"
#include "core/families/roomba/protocol/tune.h"
#include "core/families/srv1/program/machine.h"
#include "core/families/srv1/program/source.h"
#include "core/flight/health/health_report.h"
#include "core/flight/parameters/parameter_file.h"
#include "core/flight/report/review_page.h"
#include "core/log/export/export.h"
#include "core/log/index/log_indexer.h"
#include "core/log/index/log_search.h"
#include "core/log/mcap/fields.h"
#include "core/log/mcap/repair.h"
#include "core/log/mcap/scanner.h"
#include "core/log/source/log_survey.h"
#include "core/series/expression_evaluator.h"
#include "core/station/built_in_families.h"
#include "core/vision/palette.h"
#include "tests/fuzz/targets.h"
#include "tests/support/demo_run.h"
#include "tests/support/made_dataflash.h"
#include "tests/support/made_ulog.h"
#include "tests/support/scratch.h"

namespace binnacle::fuzz {
namespace {

std::function<std::vector<Bytes>()> textSeeds(const QByteArrayList &texts)
{
    return [texts] {
        std::vector<Bytes> seeds;
        for (const QByteArray &text : texts)
            seeds.push_back(toBytes(viewOf(text)));
        return seeds;
    };
}

void readLog(ByteView input)
{
    static const test::Scratch scratch;
    const QString path = scratch.write(input);
    const QString nowhere = u"/dev/null"_s;
    OutputFile output = test::valueOf(OutputFile::open(nowhere));
    std::ignore = mcap::repair(*test::valueOf(LogFile::open(path)), output);
    const Result<LogSurvey> survey = LogSurvey::ofFile(path, builtInFamilies(), {});
    const Result<std::shared_ptr<Log>> log = Log::open(path, builtInFamilies());
    if (!log)
        return;
    const LogOverview overview = LogIndexer(*log, 256).run();
    require(survey->span == overview.span && survey->skippedBytes - survey->undamagedBytes == overview.unreadableBytes,
            "a survey agrees with the index");
    const TimeRange span = overview.span.value_or(TimeRange());
    require(span.from <= span.to, "the timeline never steps back");
    const Timestamp middle = span.from + span.length() / 2;
    LogCursor(*log).seek(middle);
    for (const Direction direction : {Direction::Backward, Direction::Forward}) {
        if (overview.videoSpan)
            std::ignore = findAdjacentVideoFrame(*log, *overview.videoSpan, middle, direction);
    }
    std::ignore = exportLog(
        *log, {.format = std::array{ExportFormat::JsonLines, ExportFormat::Mcap}[input.size() % 2], .path = nowhere});
}

/// Also reads what only a flight has: its quantities and its health.
void readFlightLog(ByteView input)
{
    readLog(input);
    static const test::Scratch scratch;
    const Result<std::shared_ptr<Log>> log = Log::open(scratch.write(input), builtInFamilies());
    if (!log)
        return;
    std::ignore = HealthReport::of(*log);
    if (const Result<LogReview> review = LogReview::of(*log))
        std::ignore = reviewAsHtml(*review, {});
    for (const Schema &schema : finalSchemasOf(*log)) {
        const std::vector<SeriesKey> keys = schema.numericFields();
        if (!keys.empty())
            std::ignore = buildSeries(*log, {{0, schema.resolve(keys[input.size() % keys.size()])}}, {});
    }
}

void readParameterFile(ByteView input)
{
    const Result<ParameterSet> read = parseParameterFile({}, input);
    if (!read)
        return;
    const QByteArray saved = parameterFileText(read->byName(), ParameterFileFormat::QGroundControl, {}, 1);
    const Result<ParameterSet> again = parseParameterFile({}, viewOf(saved));
    require(!again || again->size() <= read->size(), "a saved parameter file gains nothing");
    require(again || !saved.contains('\t'), "a saved parameter file reads back");
}

Bytes shortRecording(const Family *family)
{
    return test::DemoRun(FamilyList({family}), 1).record(500ms);
}

/// With no chunk's CRC around them, changed bytes reach the reader and the trackers.
Bytes unpacked(const Bytes &recording)
{
    struct Unpacker final : mcap::Visitor {
        void onMetadata(const mcap::Metadata &record) override
        {
            appendRecord(file, mcap::Opcode::Metadata, record.name, record.values);
        }
        void onChannel(const mcap::Channel &channel) override
        {
            appendRecord(file, mcap::Opcode::Channel, channel.id, channel.schema, channel.topic, channel.encoding,
                         channel.metadata);
        }
        void onMessage(const mcap::Message &message) override
        {
            appendRecord(file, mcap::Opcode::Message, message.channel, message.sequence, message.logTime,
                         message.publishTime, message.data);
        }

        Bytes file = toBytes(asBytes(mcap::magic));
    } unpacker;
    mcap::Scanner(*test::valueOf(LogFile::open(test::Scratch().write(recording)))).visitRest(unpacker);
    return unpacker.file;
}

std::vector<Bytes> recordingSeeds()
{
    std::vector<Bytes> seeds;
    for (const Family *family : test::withSimulators(builtInFamilies())) {
        seeds.push_back(shortRecording(family));
        seeds.push_back(unpacked(seeds.back()));
    }
    return seeds;
}

std::vector<Bytes> captureSeeds()
{
    const test::Scratch scratch;
    const Bytes recording = shortRecording(*builtInFamilies().find(u"mavlink"_s));
    const std::shared_ptr<Log> log = test::valueOf(Log::open(scratch.write(recording), builtInFamilies()));
    test::valueOf(exportLog(log, {.format = ExportFormat::Frames, .path = scratch.path(u"tlog"_s)}));
    return {test::fileContent(scratch.path(u"tlog"_s)),
            test::hex("FE 09 4E 01 01 00 00 00 00 00 02 03 51 04 03 1C 7F")};
}

void readDialect(ByteView input)
{
    Result<mavlink::DialectFile> file = mavlink::DialectFile::parse(u"fuzz.xml"_s, input);
    const auto dialect = file.and_then([](const auto &parsed) { return mavlink::Dialect::compile({parsed}, false); });
    if (!dialect)
        return;
    Record record;
    for (const auto &[id, definition] : (*dialect)->messages())
        mavlink::Message(definition, input).decodeInto(record);
}

void runProgram(ByteView input, srv1::Language language)
{
    struct IdleRobot final : srv1::ProgramHost {
        std::vector<int> call(srv1::Builtin builtin, std::span<const int> arguments) override
        {
            const auto spec = std::ranges::find(srv1::builtinsOf(language), builtin, &srv1::BuiltinSpec::id);
            std::vector<int> results(spec->writes.size(), int(arguments.size()));
            return results;
        }
        void output(std::string_view /*text*/) override {}

        srv1::Language language{};
    } robot;
    robot.language = language;
    const QString text = decodeTextFile(input);
    std::ignore = std::pair(srv1::findProblems(text, language), srv1::toRobotProgram(text, language));
    srv1::Machine machine(srv1::compile(asText(input), language));
    for (int turn = 0; turn < 20 && !machine.hasEnded(); ++turn)
        machine.run(robot, 100);
}

std::vector<Bytes> examplePrograms(const QString &pattern)
{
    std::vector<Bytes> seeds;
    for (const QFileInfo &file : QDir(test::sourcePath(u"resources/srv1/examples"_s)).entryInfoList({pattern}))
        seeds.push_back(test::fileContent(file.filePath()));
    return seeds;
}

void readAddress(ByteView input)
{
    const QString text = toQString(asText(input));
    std::ignore = std::tuple(parseClock(text), parseHex(text), Address::resembles(text));
    const Result<Address> address = builtInFamilies().parseAddress(text);
    if (!address)
        return;
    require(Address::parse(address->toString()).value_or(Address()) == *address,
            "an address reads back as it was written");
    const Family &family = **builtInFamilies().find(address->kind);
    if (const Result<std::unique_ptr<Tracker>> tracker = family.makeTracker({*address}))
        std::ignore = family.makeDriver({*address}, **tracker);
}

void readProfileOrPalette(ByteView input)
{
    if (const Result<helm::Profile> profile = helm::readProfile(input))
        require(helm::readProfile(helm::writeProfile(*profile)).value() == *profile,
                "a profile reads back as it was written");
    if (const auto palette = Palette::fromJson(QJsonDocument::fromJson(toByteArray(input)).object()))
        require(Palette::fromJson(palette->toJson()).has_value(), "a palette that was read can be written");
}

void evaluateExpression(ByteView input)
{
    const auto expression = Expression::parse(toQString(asText(input)));
    if (!expression)
        return;
    const auto series =
        std::make_shared<Series>(QList<Sample>{{Timestamp(1s), 1}, {Timestamp(2s), -1e300}, {Timestamp(2s), 0}});
    Series result;
    ExpressionEvaluator(*expression, {expression->inputs().size(), {series}}).extend(result);
    require(result.size() == series->size(), "an expression gives a sample for each of its first input's");
}

void readTune(ByteView input)
{
    if (const Result<roomba::Tune> tune = roomba::Tune::fromFile(input)) {
        require(roomba::Tune::fromRtttl(tune->toRtttl()).value().toSongs() == tune->toSongs(),
                "a tune reads back as it was written");
    }
}

std::vector<Bytes> profileSeeds()
{
    Palette palette;
    palette.bins[1] = ColorBin::fromLimits(std::array{10, 200, 90, 120, 150, 220});
    palette.names[1] = u"ball"_s;
    return {helm::writeProfile({}), toBytes(viewOf(QJsonDocument(palette.toJson()).toJson()))};
}

} // namespace

std::vector<Target> formatTargets()
{
    using srv1::Language;
    const QByteArray dialect =
        "<mavlink><include>a.xml</include><version>3</version><dialect>2</dialect><enums><enum name='E' bitmask='true'>"
        "<entry name='E_A' value='2**3'><description>d</description></entry><entry "
        "name='E_B'/></enum></enums><messages>"
        "<message id='300' name='M'><field type='uint8_t' name='id' instance='true' enum='E' display='bitmask'/>"
        "<field type='float[4]' name='q' invalid='[NaN:]' units='rad' multiplier='1E-2' print_format='0x%04x'>d</field>"
        "<extensions/><field type='char[10]' name='text'/><field type='int64_t' name='n' "
        "invalid='INT64_MAX'/></message>"
        "</messages></mavlink>";
    return {
        {u"tlog"_s, readLog, captureSeeds},
        {u"dataflash"_s, readFlightLog,
         [] {
             return std::vector{test::MadeDataFlash::flight(1).bytes, toBytes(viewOf(test::madeTextDataFlash()))};
         }},
        {u"ulog"_s, readFlightLog, [] { return std::vector<Bytes>{test::MadeULog::flight(3).bytes}; }},
        {u"parameters"_s, readParameterFile, textSeeds({"# a\nA,1\nB 0.5 # b\n", "1\t1\tC\t-3\t6\n"})},
        {u"mcap"_s, readLog, recordingSeeds},
        {u"dialect"_s, readDialect, textSeeds({dialect})},
        {u"basic"_s, [](ByteView input) { runProgram(input, Language::Basic); },
         [] { return examplePrograms(u"*.bas"_s); }},
        {u"c"_s, [](ByteView input) { runProgram(input, Language::C); }, [] { return examplePrograms(u"*.c"_s); }},
        {u"address"_s, readAddress,
         textSeeds({"roomba+serial:/dev/ttyUSB0?baud=57600&model=sci&name=a%26b", "srv1+tcp://[::1]:10001?model=arm7",
                    "udpin:127.0.0.1:14550?sysid=3&listen", "helm+sim:?api=2&number=3&role=admiral", "1:02:14.250"})},
        {u"profile"_s, readProfileOrPalette, profileSeeds},
        {u"expression"_s, evaluateExpression,
         textSeeds({"lowpass(derivative(A.x[1]), 2) > 1 ? length(B[0].y, 2e3) : -unwrap(A.z, 360)^2"})},
        {u"rtttl"_s, readTune, textSeeds({"Name:d=4,o=5,b=100:a4,8c#6.,2p,h.", "c,16.#f"})},
    };
}

} // namespace binnacle::fuzz
