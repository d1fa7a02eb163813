#include "core/station/built_in_families.h"
#include "tests/fuzz/targets.h"
#include "tests/support/demo_run.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

namespace binnacle::fuzz {
namespace {

const FamilyList &simulatedFamilies()
{
    static const FamilyList families = test::withSimulators(builtInFamilies());
    return families;
}

std::uint8_t familyCount()
{
    return std::uint8_t(std::ranges::distance(simulatedFamilies()));
}

using test::valueOf;

constexpr Timestamp fuzzStart = fromUnixMicroseconds(1'700'000'000'000'000);
/// Simulated time costs real time, and is not what is being tested.
constexpr Duration longestRun = 4s;

/// The first byte of an input chooses among these.
std::vector<DeviceSettings> variantsOf(const Family &family)
{
    const Address plain{family.info().kind};
    std::vector<DeviceSettings> variants{{plain}};
    for (const OptionSpec &option : family.info().options) {
        for (const QString &choice :
             u"model api role"_s.split(u' ').contains(option.name) ? option.choices : QStringList()) {
            variants.push_back({plain});
            variants.back().address.options.set(option.name, choice);
        }
    }
    return variants;
}

/// After the first byte, each packet is its kind, a delay in milliseconds, a length, and that many bytes.
std::vector<OwnedPacket> decodePackets(ByteView input)
{
    std::vector<OwnedPacket> packets;
    Timestamp time = fuzzStart;
    for (input = input.subspan(1); input.size() >= 3;) {
        time = std::min(time + std::chrono::milliseconds(input[1]), fuzzStart + longestRun);
        const ByteView bytes = input.subspan(3, std::min<std::size_t>(input[2], input.size() - 3));
        packets.emplace_back(Packet{time, PacketKind(input[0] % 3), PeerId::Any, bytes});
        input = input.subspan(3 + bytes.size());
    }
    return packets;
}

void encodePackets(Bytes &seed, std::span<const OwnedPacket> packets, Timestamp start,
                   std::optional<PacketKind> onlyKind)
{
    for (const OwnedPacket &packet : packets) {
        for (ByteView rest = packet.bytes; !rest.empty() && packet.kind == onlyKind.value_or(packet.kind);) {
            const ByteView part = rest.first(std::min<std::size_t>(rest.size(), 255));
            const auto delayMs = std::min<std::int64_t>((packet.time - std::exchange(start, packet.time)) / 1ms, 255);
            seed.insert(seed.end(), {std::uint8_t(packet.kind), std::uint8_t(delayMs), std::uint8_t(part.size())});
            append(seed, part);
            rest = rest.subspan(part.size());
        }
    }
}

std::vector<Bytes> trafficSeeds(const Family &family, bool isOnlyWhatWasSent)
{
    std::vector<Bytes> seeds;
    for (const DeviceSettings &settings : variantsOf(family)) {
        test::Rig rig(family, settings.address.toString());
        std::ignore = rig.runUntilReady();
        for (const QString &command :
             family.info().demoCommands + u"mode safe,drive 40 40,steer 1 0,blobs 2"_s.split(u','))
            std::ignore = rig.perform(command, 500ms);
        rig.run(500ms);
        Bytes &seed = seeds.emplace_back(1, std::uint8_t(seeds.size()));
        encodePackets(seed, rig.packets, rig.packets.front().time,
                      isOnlyWhatWasSent ? std::optional(PacketKind::Sent) : std::nullopt);
    }
    return seeds;
}

class DeafHost final : public ControllerHost, public SimulatorOutput {
public:
    void write(ByteView /*bytes*/, PeerId /*peer*/) override {}
    void setBaud(int /*baud*/) override {}
    void setControlLines(ControlLines /*lines*/) override {}
    Result<> actOnSimulator(const QStringList & /*words*/) override { return {}; }
    void saveFile(const QString & /*path*/, SharedBytes /*content*/) override {}
    void keep(const Packet & /*packet*/) override {}
    void reply(const Reply & /*reply*/) override {}
    RecordSink &sink() override { return m_results; }
    void send(ByteView /*bytes*/, PeerId /*peer*/) override {}
    void note(std::string_view /*text*/) override {}

private:
    RecordList m_results;
};

void feedStation(const Family &family, const DeviceSettings &settings, const std::vector<OwnedPacket> &packets)
{
    DeafHost host;
    const std::unique_ptr<Controller> live = valueOf(Controller::create(family, settings, host));
    live->linkOpened(fuzzStart);
    const std::unique_ptr<Tracker> whole = valueOf(family.makeTracker(settings));
    const std::unique_ptr<Tracker> split = whole->clone();
    RecordList wholeResults;
    RecordList splitResults;
    for (const OwnedPacket &packet : packets) {
        if (packet.kind == PacketKind::Sent)
            std::ignore = family.describeSent(*whole, packet.bytes);
        else if (packet.kind == PacketKind::Received)
            live->receive(packet.view());
        whole->consume(packet.view(), wholeResults);
        const std::size_t cut = packet.kind == PacketKind::Received ? packet.bytes.size() / 3 : 0;
        if (cut > 0)
            split->consume({packet.time, packet.kind, packet.peer, ByteView(packet.bytes).first(cut)}, splitResults);
        split->consume({packet.time, packet.kind, packet.peer, ByteView(packet.bytes).subspan(cut)}, splitResults);
    }
    require(std::ranges::equal(wholeResults.records, splitResults.records, {}, &Record::topic, &Record::topic),
            "any split of the input gives the same records");
    std::ignore = std::tuple(whole->summary(fuzzStart + longestRun), whole->caveats(), whole->latestRecords(),
                             family.present(*whole, nullptr));
}

void feedRobot(const Family &family, const DeviceSettings &settings, const std::vector<OwnedPacket> &packets)
{
    DeafHost host;
    const std::unique_ptr<Simulator> robot = valueOf(family.simulatorFor(settings, fuzzStart));
    robot->setHostBaud(valueOf(family.baudFor(settings.address)));
    for (const OwnedPacket &packet : packets) {
        robot->advance(packet.time, host);
        robot->receive(packet.time, packet.bytes, PeerId::Any);
        robot->advance(packet.time, host);
    }
    robot->advance((packets.empty() ? fuzzStart : packets.back().time) + 200ms, host);
}

const Family &familyFor(std::uint8_t number)
{
    return *simulatedFamilies().begin()[number % familyCount()];
}

// The rig keeps saved files in memory and reads none, so no command reaches the disk.
std::unique_ptr<test::Rig> readyRig(std::uint8_t number)
{
    const Family &family = familyFor(number);
    const std::vector<DeviceSettings> variants = variantsOf(family);
    auto rig =
        std::make_unique<test::Rig>(family, variants[number / familyCount() % variants.size()].address.toString());
    std::ignore = rig->runUntil([&rig] { return rig->controller().isReady(); }, 1s);
    return rig;
}

void runCommands(ByteView input)
{
    if (input.empty())
        return;
    const std::unique_ptr<test::Rig> rig = readyRig(input[0]);
    for (const QString &line : toQString(asText(input.subspan(1))).split(u'\n').mid(0, 8)) {
        if (const Result<Command> command = Command::parse(line)) {
            rig->submit(*command);
            rig->run(40ms);
        }
    }
}

std::vector<Bytes> commandSeeds()
{
    static const QRegularExpression placeholder(u"\\b[A-Z][A-Z0-9_x]*\\b"_s);
    static const QRegularExpression notation(u"\\|\\S+|[][]|\\.\\.\\."_s);
    std::vector<Bytes> seeds;
    for (std::uint8_t number = 0; number < familyCount(); ++number) {
        for (const CommandSpec &spec : familyFor(number).info().commands)
            append(seeds.emplace_back(1, number),
                   viewOf(spec.usage().replace(placeholder, u"1"_s).remove(notation).toUtf8()));
    }
    return seeds;
}

/// False if it is no command, or is refused at once.
bool submitLine(test::Rig &rig, ByteView line)
{
    Result<Command> command = Command::parse(toQString(asText(line)));
    if (!command)
        return false;
    command->file = SharedBytes(toBytes(asBytes("PRINT 1\n")));
    return !rig.outcomeOf(rig.submit(*command));
}

/// After the first byte come one line with a command, and the packets that answer it in the robot's place.
void answerCommand(ByteView input)
{
    const std::size_t lineEnd = asText(input).find('\n', 1);
    if (lineEnd == std::string_view::npos)
        return;
    const std::unique_ptr<test::Rig> rig = readyRig(input[0]);
    rig->muteSimulator();
    if (!submitLine(*rig, input.subspan(1, lineEnd - 1)))
        return;
    Timestamp time = fuzzStart;
    for (const OwnedPacket &packet : decodePackets(input.subspan(lineEnd))) {
        rig->run(packet.time - std::exchange(time, packet.time));
        rig->controller().receive({rig->now(), PacketKind::Received, PeerId::Any, packet.bytes});
    }
}

/// Each command that waits for the robot, with what the simulator said until it was done.
std::vector<Bytes> answerSeeds()
{
    std::vector<Bytes> seeds;
    for (Bytes seed : commandSeeds()) {
        const std::size_t variantCount = variantsOf(familyFor(seed[0])).size();
        for (std::size_t variant = 0; variant < variantCount; ++variant, seed[0] += familyCount()) {
            const std::unique_ptr<test::Rig> rig = readyRig(seed[0]);
            rig->forget();
            const Timestamp start = rig->now();
            if (!submitLine(*rig, ByteView(seed).subspan(1)))
                continue;
            std::ignore = rig->runUntil([&rig] { return rig->outcomeOf(CommandId(1)).has_value(); }, 2s);
            Bytes &answered = seeds.emplace_back(seed);
            answered.push_back('\n');
            encodePackets(answered, rig->packets, start, PacketKind::Received);
        }
    }
    return seeds;
}

} // namespace

std::vector<Target> protocolTargets()
{
    std::vector<Target> targets{{u"commands"_s, runCommands, commandSeeds}, {u"answers"_s, answerCommand, answerSeeds}};
    for (const Family *family : simulatedFamilies()) {
        for (const auto feed : {feedStation, feedRobot}) {
            const auto run = [family, feed, variants = variantsOf(*family)](ByteView input) {
                if (!input.empty())
                    feed(*family, variants[input[0] % variants.size()], decodePackets(input));
            };
            const bool isRobot = feed == feedRobot;
            targets.push_back({family->info().kind + (isRobot ? u"-robot"_s : u"-station"_s), run,
                               [family, isRobot] { return trafficSeeds(*family, isRobot); }});
        }
    }
    return targets;
}

} // namespace binnacle::fuzz
