#include "core/families/srv1/sim/simulator.h"

#include "core/base/text.h"
#include "core/families/srv1/program/source.h"
#include "core/families/srv1/sim/arm7.h"
#include "core/families/srv1/sim/blackfin.h"

namespace binnacle::srv1 {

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
        out.note(room().plan().toNote());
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
    if ((action == u"place" && words.size() == 4) || (action == u"ball" && words.size() == 3))
        return moveByHand(words);
    return misuse(Text::tr("The simulator's actions are: %1")
                      .arg(u"power-cycle, fault NAME[=VALUE], pins BITS, place X_M Y_M HEADING_DEG, ball X_M Y_M"_s));
}

Result<> Srv1Simulator::moveByHand(const QStringList &words)
{
    std::vector<double> numbers;
    for (const QString &word : words.mid(1)) {
        const Result<double> number = parseNumber(word, Text::tr("A position or heading"), -360, 360);
        if (!number)
            return errorOf(number);
        numbers.push_back(*number);
    }
    if (numbers.size() == 3)
        m_surroundings.room.place(0, {{numbers[0], numbers[1]}, world::toRadians(numbers[2])});
    else
        m_surroundings.room.placeBall(0, {numbers[0], numbers[1]});
    return {};
}

} // namespace binnacle::srv1
