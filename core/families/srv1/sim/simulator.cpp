#include "core/families/srv1/sim/simulator.h"

#include "core/base/text.h"
#include "core/families/srv1/program/source.h"
#include "core/families/srv1/sim/arm7.h"
#include "core/families/srv1/sim/blackfin.h"

namespace binnacle::srv1 {
namespace {

Result<> unknownAction()
{
    return misuse(
        Text::tr("The simulator's actions are: %1")
            .arg(
                u"power-cycle, fault NAME[=VALUE], pins BITS, place X_M Y_M HEADING_DEG [NUMBER], ball X_M Y_M [NUMBER], roll [NUMBER]"_s));
}

} // namespace

Result<std::unique_ptr<Simulator>> Srv1Simulator::create(Model model, const SimulatorSettings &settings)
{
    const Options &options = settings.options;
    const Result<std::optional<Language>> language = languageIn(options);
    if (!language)
        return errorOf(language);
    const Result<int> baud = options.integer(u"baud"_s, 115200, 1200, 12'000'000);
    if (!baud)
        return errorOf(baud);
    const Result<int> robotCount = options.integer(u"robots"_s, 1, 1, model == Model::Blackfin ? 1 : Room::robotLimit);
    if (!robotCount)
        return errorOf(robotCount);
    Surroundings surroundings{Room(*robotCount, settings.startTime), world::PacedLine(*baud),
                              world::Dice(settings.seed)};
    if (const Result<> faults = surroundings.faults.apply(settings.faults); !faults)
        return errorOf(faults);
    const Result<bool> hasBreakKey = options.flag(u"break-key"_s, false);
    if (!hasBreakKey)
        return errorOf(hasBreakKey);
    surroundings.hasBreakKey = *hasBreakKey;
    if (options.contains(u"scene"_s)) {
        Result<Picture> scene = readPicture(options.text(u"scene"_s));
        if (!scene)
            return errorOf(scene);
        surroundings.scene = std::move(*scene);
    }

    auto simulator = std::make_unique<Srv1Simulator>(std::move(surroundings));
    for (int body = 0; body < *robotCount; ++body) {
        if (model == Model::Blackfin)
            simulator->m_robots.push_back(std::make_unique<BlackfinFirmware>(simulator->m_surroundings, body));
        else
            simulator->m_robots.push_back(std::make_unique<Arm7Firmware>(simulator->m_surroundings, body, *language));
        simulator->m_robots.back()->powerUp(settings.startTime, settings.isReady);
    }
    return simulator;
}

Srv1Simulator::Srv1Simulator(Surroundings surroundings)
    : m_surroundings(std::move(surroundings))
    , m_toRobots(m_surroundings.toHost.baud())
{
}

void Srv1Simulator::receive(Timestamp now, ByteView bytes, PeerId /*peer*/)
{
    m_toRobots.write(now, bytes);
}

std::optional<Timestamp> Srv1Simulator::nextRobotDeadline() const
{
    std::optional<Timestamp> first = m_toRobots.nextDeadline();
    for (const auto &robot : m_robots)
        first = earliest({first, robot->nextDeadline()});
    return first;
}

std::optional<Timestamp> Srv1Simulator::nextDeadline() const
{
    return earliest({nextRobotDeadline(), m_surroundings.toHost.nextDeadline(), nextPlanDeadline()});
}

// The plan is noted now and then even in a still room, for a host or a recording that began late.
std::optional<Timestamp> Srv1Simulator::nextPlanDeadline() const
{
    if (m_surroundings.scene)
        return std::nullopt;
    return m_notedAt + (room().hasMotion() || m_notedRevision != room().revision() ? 100ms : 1000ms);
}

void Srv1Simulator::advance(Timestamp now, SimulatorOutput &out)
{
    for (std::optional<Timestamp> due = nextRobotDeadline(); isDue(due, now); due = nextRobotDeadline()) {
        m_surroundings.room.advance(*due);
        const Bytes arrived = m_toRobots.read(*due);
        for (const auto &robot : m_robots) {
            for (const std::uint8_t byte : arrived)
                robot->receive(*due, char(byte));
            robot->advance(*due);
        }
    }
    m_surroundings.room.advance(now);
    if (const Bytes sent = m_surroundings.toHost.read(now); !sent.empty())
        out.send(sent);
    if (isDue(nextPlanDeadline(), now)) {
        RoomPlan plan = room().plan();
        for (std::size_t body = 0; body < m_robots.size(); ++body)
            plan.robots[body].id = m_robots[body]->id();
        out.note(plan.toNote());
        m_notedRevision = room().revision();
        m_notedAt = now;
    }
}

Result<> Srv1Simulator::act(Timestamp now, const QStringList &words)
{
    const QString action = words.value(0).toLower();
    if (action == u"power-cycle" && words.size() == 1) {
        m_surroundings.toHost.clear();
        m_surroundings.lineFreeAt = now;
        for (const auto &robot : m_robots)
            robot->powerUp(now, false);
        return {};
    }
    if (action == u"fault" && words.size() == 2) {
        const Options faults = Options::parse(words[1], u',');
        return faults.allowOnly(Faults::names(), Text::tr("fault")).and_then([&] {
            return m_surroundings.faults.apply(faults);
        });
    }
    if (action == u"pins" && words.size() == 2) {
        return parseInteger(words[1], u"BITS"_s, 0, 31).map([this](int bits) {
            for (const auto &robot : m_robots)
                robot->pinInputs = bits;
        });
    }
    if (action == u"place" || action == u"ball" || action == u"roll")
        return moveByHand(action, words.mid(1));
    return unknownAction();
}

Result<> Srv1Simulator::moveByHand(const QString &action, const QStringList &arguments)
{
    Room &room = m_surroundings.room;
    const qsizetype numberCount = action == u"place" ? 3 : action == u"ball" ? 2 : 0;
    if (arguments.size() != numberCount && arguments.size() != numberCount + 1)
        return unknownAction();
    const Result<std::vector<double>> parsed =
        parseNumbers(arguments.first(numberCount), Text::tr("A position or heading"), -360, 360);
    if (!parsed)
        return errorOf(parsed);
    const std::vector<double> &numbers = *parsed;
    const int count = int(action == u"place" ? room.bodies.size() : room.balls.size());
    return parseInteger(arguments.value(numberCount, u"1"_s), u"NUMBER"_s, 1, count).map([&](int which) {
        if (action == u"place")
            room.place(which - 1, {{numbers[0], numbers[1]}, world::toRadians(numbers[2])});
        else if (action == u"ball")
            room.placeBall(which - 1, {numbers[0], numbers[1]});
        else
            room.toggleRolling(which - 1);
    });
}

} // namespace binnacle::srv1
