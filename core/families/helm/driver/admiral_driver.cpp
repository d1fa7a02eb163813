#include "core/families/helm/driver/admiral_driver.h"

#include "core/families/helm/tracker/notes.h"

namespace binnacle::helm {

namespace {

// A round trip at 9600 baud takes about 60 ms.
constexpr Duration boatAnswerTimeLimit = 120ms;

Result<> whenAdmiral(const HelmTracker &tracker)
{
    return tracker.state().role == Role::Admiral ? Result<>()
                                                 : fail(Text::tr("This is for an admiral. Connect with role=admiral."));
}

Result<> whenBegun(const HelmTracker &tracker)
{
    const bool hasBegun = tracker.state().admiral.phase() != MatchPhase::SettingUp;
    return whenAdmiral(tracker).and_then(
        [hasBegun] { return hasBegun ? Result<>() : fail(Text::tr("No game is on")); });
}

Result<> whenPlaying(const HelmTracker &tracker)
{
    const bool isOver = tracker.state().admiral.phase() == MatchPhase::Over;
    return isOver ? fail(Text::tr("No game is on")) : whenBegun(tracker);
}

Result<> whenUndoable(const HelmTracker &tracker)
{
    const bool hasEntry = !tracker.state().admiral.entries().empty();
    return whenAdmiral(tracker).and_then(
        [hasEntry] { return hasEntry ? Result<>() : fail(Text::tr("There is nothing to undo")); });
}

Parameter nodeNumber(const QString &name)
{
    return Parameter::integer(name, 1, pairLimit);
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
    return joinCommandTables({entryCommands(), radioCommands()});
}

std::vector<CommandSpec> AdmiralDriver::entryCommands()
{
    using enum AdmiralEntry::Kind;
    const auto entering = [](AdmiralEntry (*entryOf)(const Arguments &)) {
        return [entryOf](AdmiralDriver &driver, const Arguments &arguments, Outbox &out) {
            return driver.enter(entryOf(arguments), out);
        };
    };
    const auto pair = [](const Arguments &given) -> AdmiralEntry {
        return {ListPair, given.integer(0), given.integer(1),
                given.has(2) ? std::optional(given.choice<Team>(2)) : std::nullopt};
    };
    const auto unlist = [](const Arguments &given) { return AdmiralEntry{UnlistPair, given.integer(0)}; };
    const auto bypass = [](const Arguments &given) {
        return AdmiralEntry{.kind = Bypass, .helm = given.integer(0), .isOn = given.isOn(1)};
    };
    const auto autoSwitch = [](const Arguments &given) {
        return AdmiralEntry{.kind = AutoSwitch, .isOn = given.isOn(0)};
    };
    const auto score = [](const Arguments &given) {
        return AdmiralEntry{.kind = Points, .team = given.choice<Team>(0), .points = given.integer(1)};
    };
    const auto foul = [](const Arguments &given) { return AdmiralEntry{.kind = Foul, .boat = given.integer(0)}; };
    const auto undo = [](const Arguments & /*given*/) { return AdmiralEntry{Undo}; };
    const Parameter helm = nodeNumber(u"HELM"_s);
    const Parameter boat = nodeNumber(u"BOAT"_s);
    const Parameter team = Parameter::choice(u"TEAM"_s, teamNames());
    const Parameter points = Parameter::integer(u"POINTS"_s, -AdmiralEntry::pointLimit, AdmiralEntry::pointLimit);
    return commandTable<AdmiralDriver, HelmTracker>({
        {u"pair"_s,
         {helm, boat.orWord(u"any"_s, 0), team.optional()},
         Text::tr("Admiral: list a pair"),
         entering(pair),
         whenAdmiral},
        {u"unlist"_s, {helm}, Text::tr("Admiral: take a pair off the list"), entering(unlist), whenAdmiral},
        {u"bypass"_s,
         {helm, Parameter::onOff()},
         Text::tr("Admiral: start without waiting for this pair"),
         entering(bypass),
         whenAdmiral},
        {u"auto-switch"_s,
         {Parameter::onOff()},
         Text::tr("Admiral: switch goals by the clock"),
         entering(autoSwitch),
         whenAdmiral},
        {u"score"_s, {team, points}, Text::tr("Admiral: add points, or take them away"), entering(score), whenBegun},
        {u"foul"_s, {boat}, Text::tr("Admiral: count a foul, and stand the boat down"), entering(foul), whenBegun},
        {u"undo"_s, {}, Text::tr("Admiral: take back the last points or foul"), entering(undo), whenUndoable},
    });
}

std::vector<CommandSpec> AdmiralDriver::radioCommands()
{
    // A single argument is the number of a boat.
    const auto ordering = [](Message message) {
        return [message](AdmiralDriver &driver, const Arguments &given, Outbox &out) {
            const Node to =
                given.has(1) ? Node{given.choice<Role>(0), given.integer(1)} : Node{Role::Boat, given.integer(0)};
            driver.m_admiral.order(out.now(), message, to);
            return Result<>();
        };
    };
    const Parameter boat = nodeNumber(u"BOAT"_s);
    const std::vector node{Parameter::choice(u"DEVICE"_s, {u"helm"_s, u"boat"_s}), nodeNumber(u"NUMBER"_s)};
    return commandTable<AdmiralDriver, HelmTracker>({
        {u"scan"_s,
         {},
         Text::tr("Admiral: ping every helm, and list those that answer"),
         &AdmiralDriver::scan,
         whenAdmiral},
        {u"wait-ready"_s,
         {waitLimitParameter()},
         Text::tr("Admiral: wait until the game can start, 60 s at most"),
         &AdmiralDriver::waitUntilReady,
         whenAdmiral},
        {u"start"_s,
         {nodeNumber(u"HELM"_s).optional()},
         Text::tr("Admiral: start the game, or let one helm join it"),
         &AdmiralDriver::startGame,
         whenAdmiral,
         Motion::Autonomous},
        {u"end"_s, {}, Text::tr("Admiral: end the game"), &AdmiralDriver::endGame, whenBegun},
        {u"goal"_s,
         {Parameter::choice(u"TEAM"_s, teamNames())},
         Text::tr("Admiral: make this goal the active one"),
         &AdmiralDriver::setGoal,
         whenPlaying},
        {u"stand-down"_s,
         {boat},
         Text::tr("Admiral: hold a boat still for 10 s"),
         ordering(Message::StandDown),
         whenAdmiral},
        {u"soft-reset"_s,
         {boat},
         Text::tr("Admiral: switch a boat's outputs off until its next command"),
         ordering(Message::SoftReset),
         whenAdmiral},
        {u"hard-reset"_s, node, Text::tr("Admiral: make it forget its key and its partner"),
         ordering(Message::HardReset), whenAdmiral},
        {u"ping"_s, node, Text::tr("Admiral: ask for its state now"), ordering(Message::Ping), whenAdmiral},
        {u"field-stop"_s,
         {},
         Text::tr("Admiral: hard-reset everyone. All must pair again"),
         &AdmiralDriver::stopField,
         whenAdmiral},
    });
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

Result<> AdmiralDriver::enter(const AdmiralEntry &entry, Outbox &out)
{
    // The tracker applies the note. A copy of its state shows first whether the entry would be refused.
    AdmiralState trial = admiral();
    MatchRules rules = state().rules;
    return entry.applyTo(trial, rules, out.now()).map([&](const Event & /*event*/) {
        out.note(Note::join(note::admiralEntry, entry.toNote()));
        if (entry.kind == AdmiralEntry::Kind::Foul)
            m_admiral.order(out.now(), Message::StandDown, {Role::Boat, entry.boat});
    });
}

Result<> AdmiralDriver::scan(const Arguments & /*arguments*/, Outbox & /*out*/)
{
    m_admiral.scan();
    return {};
}

Result<> AdmiralDriver::waitUntilReady(const Arguments &arguments, const Outbox &out)
{
    m_readyWaitEnd = out.now() + waitLimitIn(arguments);
    return {};
}

Result<> AdmiralDriver::startGame(const Arguments &arguments, const Outbox &out)
{
    if (arguments.has(0)) {
        return whenPlaying(tracker()).map([&] {
            m_admiral.order(out.now(), Message::StartGame, {Role::Helm, arguments.integer(0)});
        });
    }
    if (const QStringList blockers = admiral().blockers(); !blockers.isEmpty())
        return fail(Text::tr("The game cannot start: %1").arg(blockers.join(u"; "_s)));
    // Nobody can time a click to the microsecond, so this is a fair draw.
    m_admiral.startGame(out.now(), Team(toUnixMicroseconds(out.now()) % 2));
    return {};
}

Result<> AdmiralDriver::endGame(const Arguments & /*arguments*/, const Outbox &out)
{
    m_admiral.endGame(out.now());
    return {};
}

Result<> AdmiralDriver::setGoal(const Arguments &arguments, const Outbox &out)
{
    m_admiral.setGoal(out.now(), arguments.choice<Team>(0));
    return {};
}

Result<> AdmiralDriver::stopField(const Arguments & /*arguments*/, const Outbox &out)
{
    m_admiral.stopField(out.now());
    // A field stop waits for no boat's answer.
    if (m_hold)
        m_hold->since = {};
    return {};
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
