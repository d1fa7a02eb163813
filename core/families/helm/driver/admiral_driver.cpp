#include "core/families/helm/driver/admiral_driver.h"

#include "core/families/helm/admiral/desk_entry.h"
#include "core/families/helm/tracker/notes.h"

namespace binnacle::helm {

namespace {

// A round trip at 9600 baud takes about 60 ms.
constexpr Duration boatAnswerTimeLimit = 120ms;

Result<Node> parseNode(const QString &role, const QString &number)
{
    return parseChoice(role, Text::tr("device"), {u"helm"_s, u"boat"_s}).and_then([&](int place) {
        return parseInteger(number, role, 1, pairLimit).map([place](int value) { return Node{Role(place), value}; });
    });
}

} // namespace

AdmiralDriver::AdmiralDriver(const HelmTracker &tracker, const RadioSettings &radio, bool isStrict)
    : RadioDriver(tracker, radio)
    , m_admiral(admiral(), state().profile, state().rules)
    , m_isStrict(isStrict)
{
}

std::vector<CommandSpec> AdmiralDriver::commands()
{
    return {
        {u"pair"_s, u"HELM BOAT|any [red|blue]"_s, Text::tr("Admiral: list a pair")},
        {u"unlist"_s, u"HELM"_s, Text::tr("Admiral: take a pair off the list")},
        {u"scan"_s, {}, Text::tr("Admiral: ping every helm, and list those that answer")},
        {u"bypass"_s, u"HELM on|off"_s, Text::tr("Admiral: start without waiting for this pair")},
        {u"wait-ready"_s, u"[SECONDS]"_s, Text::tr("Admiral: wait until the game can start, 60 s at most")},
        {u"start"_s, u"[HELM]"_s, Text::tr("Admiral: start the game, or let one helm join it"), Motion::Autonomous},
        {u"end"_s, {}, Text::tr("Admiral: end the game")},
        {u"goal"_s, u"red|blue"_s, Text::tr("Admiral: make this goal the active one")},
        {u"auto-switch"_s, u"on|off"_s, Text::tr("Admiral: switch goals by the clock")},
        {u"score"_s, u"red|blue POINTS"_s, Text::tr("Admiral: add points, or take them away")},
        {u"foul"_s, u"BOAT"_s, Text::tr("Admiral: count a foul, and stand the boat down")},
        {u"undo"_s, {}, Text::tr("Admiral: take back the last points or foul")},
        {u"stand-down"_s, u"BOAT"_s, Text::tr("Admiral: hold a boat still for 10 s")},
        {u"soft-reset"_s, u"BOAT"_s, Text::tr("Admiral: switch a boat's outputs off until its next command")},
        {u"hard-reset"_s, u"helm|boat NUMBER"_s, Text::tr("Admiral: make it forget its key and its partner")},
        {u"ping"_s, u"helm|boat NUMBER"_s, Text::tr("Admiral: ask for its state now")},
        {u"field-stop"_s, {}, Text::tr("Admiral: hard-reset everyone. All must pair again")},
    };
}

void AdmiralDriver::startRole()
{
    m_admiral.dropOrders();
    m_hold.reset();
    m_readyWaitEnd.reset();
    if (admiral().pairs().empty())
        m_admiral.scan();
}

void AdmiralDriver::updateRole(Outbox &out)
{
    if (m_hasShutDown || !radio().canTransmit())
        return;
    sendDue(out);
    // Only a simulated pond reports its water.
    if (const PondView *pond = state().pond ? &*state().pond : nullptr; pond && admiral().phase() == MatchPhase::Playing
        && !m_hold && pond->stage == Stage::Playing && pond->isGoalFull()) {
        m_admiral.endGame(out.now());
        sendDue(out);
    }
    reportFailures(out);
    if (m_readyWaitEnd && admiral().blockers().isEmpty()) {
        m_readyWaitEnd.reset();
    } else if (isDue(m_readyWaitEnd, out.now())) {
        m_readyWaitEnd.reset();
        out.reportFailure(Text::tr("Not ready: %1").arg(admiral().blockers().join(u"; "_s)));
    }
}

void AdmiralDriver::sendDue(Outbox &out)
{
    while (!isHoldingForBoat(out)) {
        const std::optional<Transmission> next = m_admiral.next(out.now());
        if (!next)
            return;
        const std::optional<Node> to = profile().nodeAt(next->to);
        const bool isFieldStop = !to && next->payload == compose(profile(), Message::HardReset);
        if (isFieldStop)
            transmit(*next, out);
        if (m_isStrict && (isFieldStop || (to && to->role == Role::Boat))) {
            radio().borrowAddress(RadioAddress(profile()[Setting::AdmiralToBoats]), out);
            m_hold = {to.value_or(Node{Role::Boat}), out.now()};
        }
        if (!isFieldStop || m_isStrict)
            transmit(*next, out);
    }
}

bool AdmiralDriver::isHoldingForBoat(Outbox &out)
{
    if (m_hold
        && (admiral().contact(m_hold->boat).heardAt > m_hold->since
            || out.now() >= m_hold->since + boatAnswerTimeLimit)) {
        m_hold.reset();
        radio().borrowAddress(radio().address(), out);
    }
    return m_hold.has_value();
}

void AdmiralDriver::reportFailures(Outbox &out)
{
    for (const Admiral::Order &failed : m_admiral.takeFailures()) {
        const RadioAddress address = profile().addressOf(*failed.to);
        Bytes bytes;
        appendBigEndian(bytes, std::uint16_t(address));
        append(bytes, compose(profile(), failed.command));
        out.note(Note::join(note::unacknowledged, toHex(bytes)));
        m_failures << Text::tr("%1 did not acknowledge %2")
                          .arg(profile().nameOf(address), toQString(specOf(failed.command).name));
    }
    if (!m_failures.isEmpty() && (!m_admiral.hasOrders() || m_failures.size() >= pairLimit))
        out.reportFailure(std::exchange(m_failures, {}).join(u"; "_s));
}

std::optional<Timestamp> AdmiralDriver::roleDeadline() const
{
    if (m_hasShutDown || !radio().canTransmit())
        return std::nullopt;
    return earliest({m_hold ? std::optional<Timestamp>(m_hold->since + boatAnswerTimeLimit) : m_admiral.nextDeadline(),
                     m_readyWaitEnd});
}

Result<> AdmiralDriver::executeInRole(const Command &command, Outbox &out)
{
    const QString &verb = command.verb;
    if (std::ranges::count(commands(), verb, &CommandSpec::verb) == 0)
        return fail(Text::tr("\"%1\" is for a helm, and this device is the admiral").arg(verb));
    if (isDeskEntry(command)) {
        AdmiralState trial = admiral();
        MatchRules rules = state().rules;
        if (const Result<QString> entered = applyDeskEntry(command, trial, rules); !entered)
            return errorOf(entered);
        out.note(Note::join(note::admiral, command.toString()));
        return verb == u"foul" ? orderOne({u"stand-down"_s, command.arguments}, out) : Result<>();
    }
    if (verb == u"wait-ready")
        return parseWaitLimit(command).map([&](Duration limit) { m_readyWaitEnd = out.now() + limit; });
    if (verb == u"scan") {
        m_admiral.scan();
        return {};
    }
    if (verb == u"field-stop") {
        m_admiral.stopField(out.now());
        // It waits for no boat's answer.
        if (m_hold)
            m_hold->since = {};
        return {};
    }
    return command.arguments.isEmpty() || verb == u"goal" ? runGame(command, out) : orderOne(command, out);
}

Result<> AdmiralDriver::runGame(const Command &command, Outbox &out)
{
    if (command.verb == u"start") {
        if (const QStringList blockers = admiral().blockers(); !blockers.isEmpty())
            return fail(Text::tr("The game cannot start: %1").arg(blockers.join(u"; "_s)));
        // Nobody can time a click to the microsecond, so this is a fair draw.
        m_admiral.startGame(out.now(), Team(toUnixMicroseconds(out.now()) % 2));
        return {};
    }
    if (command.verb == u"end" && admiral().phase() != MatchPhase::SettingUp) {
        m_admiral.endGame(out.now());
        return {};
    }
    if (admiral().phase() != MatchPhase::Playing)
        return fail(Text::tr("No game is on"));
    return parseChoice(command.argument(0), command.verb, teamNames()).map([&](int team) {
        m_admiral.setGoal(out.now(), Team(team));
    });
}

Result<> AdmiralDriver::orderOne(const Command &command, Outbox &out)
{
    static const std::map<QString, Message> messages{{u"start"_s, Message::StartGame},
                                                     {u"stand-down"_s, Message::StandDown},
                                                     {u"soft-reset"_s, Message::SoftReset},
                                                     {u"hard-reset"_s, Message::HardReset},
                                                     {u"ping"_s, Message::Ping}};
    const Message message = messages.at(command.verb);
    if (message == Message::StartGame && admiral().phase() != MatchPhase::Playing)
        return fail(Text::tr("No game is on"));
    const QString impliedRole = message == Message::StartGame ? u"helm"_s : u"boat"_s;
    return parseNode(command.arguments.size() == 2 ? command.argument(0) : impliedRole, command.arguments.last())
        .map([&](Node to) { m_admiral.order(out.now(), message, to); });
}

Result<> AdmiralDriver::stop(StopScope scope, Outbox &out)
{
    m_readyWaitEnd.reset();
    m_admiral.dropStarts();
    if (scope != StopScope::Shutdown)
        return fail(stopLimitation()->reason);
    m_hasShutDown = true;
    m_admiral.dropOrders();
    if (std::exchange(m_hold, std::nullopt))
        radio().borrowAddress(radio().address(), out);
    return {};
}

std::optional<StopLimitation> AdmiralDriver::stopLimitation() const
{
    return StopLimitation{Text::tr("an admiral steers no boat. Field stop halts them all, and unpairs them"),
                          Text::tr("Field stop"),
                          {u"field-stop"_s}};
}

} // namespace binnacle::helm
