#include "core/families/helm/driver/helm_driver.h"

#include "core/base/text.h"
#include "core/families/helm/tracker/notes.h"

#include <algorithm>

namespace binnacle::helm {

namespace {

tl::unexpected<Error> noSecondPlayer()
{
    return fail(Text::tr("This game has no second player"));
}

Result<> whenHelm(const HelmTracker &tracker)
{
    return tracker.state().role == Role::Helm ? Result<>()
                                              : fail(Text::tr("This is for a helm, and this device is the admiral"));
}

Result<> whenMatchIsOver(const HelmTracker &tracker)
{
    const HelmState &state = tracker.state();
    if (!state.pond || !state.players || !state.players->hasReferee)
        return fail(Text::tr("Only a match with the computer as referee has a rematch"));
    return state.pond->stage == Stage::Over ? Result<>() : fail(Text::tr("The match is not over"));
}

auto noteChoice(std::string_view name)
{
    return [name](HelmDriver & /*driver*/, const Arguments &arguments, Outbox &out) {
        out.note(Note::join(name, QString::number(arguments.integer(0))));
        return Result<>();
    };
}

Frame secondPlayerFrame(CommandBytes controls)
{
    return {.type = FrameType::ToPond,
            .data = {std::uint8_t(PondRequest::SecondPlayerControls), controls.navigation, controls.special}};
}

} // namespace

HelmDriver::HelmDriver(const HelmTracker &tracker, const RadioSettings &radio, HelmSettings settings)
    : RadioDriver(tracker, radio)
    , m_settings(settings)
{
}

void HelmDriver::startRole()
{
    m_controls = {};
    m_tappedBits = {};
    m_pairingWaitEnd.reset();
}

void HelmDriver::updateRole(Outbox &out)
{
    if (m_hasShutDown)
        return;
    // Sending an answer takes it off the tracker's list.
    for (const Transmission &answer : std::vector(tracker().owedAnswers()))
        transmit(answer, out);
    if (m_settings.mayRenumber && state().pond && state().pond->freeHelmNumber != 0) {
        m_settings.number = state().pond->freeHelmNumber;
        radio().changeAddress(profile().addressOf(ownNode()), out);
    }

    followMatch(out);
    const PairingState pairing = state().helm.state();
    if (pairing == PairingState::NoKey && m_beatTimer.next()) {
        m_beatTimer.stop();
        m_controls = {};
    } else if (pairing != PairingState::NoKey && !m_beatTimer.next()) {
        m_beatTimer.start(out.now());
    }
    noteControls(out);
    if (m_beatTimer.beats(out.now(), profile().time(Setting::BeatTime)))
        sendBeat(out);

    if (pairing == PairingState::Paired) {
        m_pairingWaitEnd.reset();
    } else if (isDue(m_pairingWaitEnd, out.now())) {
        m_pairingWaitEnd.reset();
        out.reportFailure(Text::tr("No boat answered. It needs the same key, channel and PAN id."));
    }
}

// The boats of a new match have forgotten their helms, so the player's key is touched again.
void HelmDriver::followMatch(Outbox &out)
{
    if (!state().players || m_matchId == state().players->matchId)
        return;
    const bool isAnotherMatch = std::exchange(m_matchId, state().players->matchId).has_value();
    sendPlayerName(out);
    if (const std::optional<GameKey> key = state().helm.key(); key && isAnotherMatch) {
        m_controls = {};
        out.note(note::unpair);
        out.note(Note::join(note::key, digitsOf(*key)));
    }
}

void HelmDriver::sendPlayerName(Outbox &out)
{
    if (!state().pond || m_playerName.isEmpty())
        return;
    Frame frame{.type = FrameType::ToPond, .data = {std::uint8_t(PondRequest::Name)}};
    append(frame.data, viewOf(m_playerName.toUtf8()));
    radio().send(frame, out);
}

Result<> HelmDriver::setPlayerName(const Arguments &arguments, Outbox &out)
{
    const QString name = printable(arguments.words().join(u' ')).simplified();
    if (name.toUtf8().size() > PlayerList::nameLimitBytes)
        return misuse(Text::tr("A player's name may have 16 plain letters, or 5 Chinese characters"));
    m_playerName = name;
    sendPlayerName(out);
    return {};
}

Result<> HelmDriver::askForRematch(const Arguments & /*arguments*/, Outbox &out)
{
    radio().send({.type = FrameType::ToPond, .data = {std::uint8_t(PondRequest::Rematch)}}, out);
    return {};
}

void HelmDriver::noteControls(Outbox &out)
{
    if (const CommandBytes wanted = m_controls[0].encode(profile()); wanted != state().wanted)
        out.note(Note::join(note::controls, toHex(Bytes{wanted.navigation, wanted.special})));
}

CommandBytes HelmDriver::takeBytes(std::size_t player)
{
    CommandBytes bytes = m_controls[player].encode(profile());
    bytes.special |= std::exchange(m_tappedBits[player], 0);
    return bytes;
}

void HelmDriver::sendBeat(Outbox &out)
{
    if (const std::optional<Transmission> beat = state().helm.beat(profile(), takeBytes(0)))
        transmit(*beat, out);
    if (hasSecondPlayer())
        radio().send(secondPlayerFrame(takeBytes(1)), out);
}

bool HelmDriver::hasSecondPlayer() const
{
    return state().pond && state().pond->hasSecondPlayer();
}

std::vector<CommandSpec> HelmDriver::commands()
{
    const auto share = [](const QString &name) { return Parameter::number(name, -1, 1); };
    const Parameter player = Parameter::integer(u"PLAYER"_s, 1, 2).optional();
    return commandTable<HelmDriver, HelmTracker>({
        {u"key"_s,
         {Parameter::text(u"IBUTTON"_s).repeated()},
         Text::tr("Touch a key: 4, 12, 14 or 16 hex digits"),
         &HelmDriver::touchKey,
         whenHelm},
        {u"wait-paired"_s,
         {waitLimitParameter()},
         Text::tr("Wait until a boat has answered, 60 s at most"),
         &HelmDriver::waitUntilPaired,
         whenHelm},
        {u"unpair"_s, {}, Text::tr("Forget the key and the boat"), &HelmDriver::unpair, whenHelm},
        {u"player"_s,
         {Parameter::text(u"NAME"_s).repeated()},
         Text::tr("Show this name by your boat on a simulated pond"),
         &HelmDriver::setPlayerName,
         whenHelm},
        {u"rematch"_s,
         {},
         Text::tr("Play a simulated match again, with the same players"),
         &HelmDriver::askForRematch,
         whenMatchIsOver},
        {u"steer"_s,
         {share(u"SPEED"_s), share(u"DIRECTION"_s), share(u"SPEED2"_s).optional(),
          share(u"DIRECTION2"_s).withPrevious()},
         Text::tr("Each from -1 to 1; positive is ahead and to starboard"),
         &HelmDriver::steer,
         whenHelm,
         Motion::Held},
        {u"sensors"_s,
         {Parameter::integer(u"SENSOR"_s, 0, sensorCount - 1).optional().repeated()},
         Text::tr("Steer by the magnetic sensors that are high, 0 to 7"),
         &HelmDriver::setSensors,
         whenHelm,
         Motion::Held},
        {u"pump"_s,
         {Parameter::onOff(), player},
         Text::tr("Work the pump"),
         &HelmDriver::switchPump,
         whenHelm,
         Motion::Autonomous},
        {u"special"_s,
         {Parameter::integer(u"NUMBER"_s, 1, 2), Parameter::onOff(), player},
         Text::tr("Work one of the boat's two specials"),
         &HelmDriver::switchSpecial,
         whenHelm,
         Motion::Autonomous},
        {u"input"_s,
         {Parameter::choice(u"INPUT"_s, {u"wheel"_s, u"sensors"_s})},
         Text::tr("Choose what the keys and the console steer with"),
         noteChoice(note::input),
         whenHelm},
        {u"practice"_s,
         {Parameter::onOff()},
         Text::tr("Drive without waiting for an admiral's start"),
         noteChoice(note::practice),
         whenHelm},
    });
}

Result<> HelmDriver::touchKey(const Arguments &arguments, Outbox &out)
{
    const Result<IButton> key = IButton::parse(arguments.words().join(u' '), m_settings.serialOrder);
    if (!key)
        return errorOf(key);
    if (const std::optional<GameKey> held = state().helm.key(); held && held != key->gameKey())
        return fail(Text::tr("The helm has key %1 already. Unpair it first.").arg(digitsOf(*held)));
    out.note(Note::join(note::key, digitsOf(key->gameKey())));
    return {};
}

Result<> HelmDriver::waitUntilPaired(const Arguments &arguments, const Outbox &out)
{
    if (!state().helm.key())
        return fail(Text::tr("Touch a key first, as in: key C52B"));
    m_pairingWaitEnd = out.now() + waitLimitIn(arguments);
    return {};
}

Result<> HelmDriver::unpair(const Arguments & /*arguments*/, Outbox &out)
{
    return stop(StopScope::Everything, out).map([&out] { out.note(note::unpair); });
}

Result<> HelmDriver::steer(const Arguments &arguments, Outbox & /*out*/)
{
    if (arguments.has(2) && !hasSecondPlayer())
        return noSecondPlayer();
    for (int player = 0; player < std::ssize(m_controls); ++player) {
        m_controls[player].speed = arguments.number(2 * player);
        m_controls[player].direction = arguments.number(2 * player + 1);
    }
    return {};
}

Result<> HelmDriver::setSensors(const Arguments &arguments, Outbox & /*out*/)
{
    std::bitset<sensorCount> high;
    for (const int sensor : arguments.integersFrom(0))
        high.set(sensor);
    const Controls course = Controls::decode(profile(), {navigationFromSensors(profile(), high)});
    m_controls[0].speed = course.speed;
    m_controls[0].direction = course.direction;
    return {};
}

Result<> HelmDriver::switchPump(const Arguments &arguments, Outbox & /*out*/)
{
    const int player = arguments.integer(1, 1) - 1;
    if (player == 1 && arguments.isOn(0) && !hasSecondPlayer())
        return noSecondPlayer();
    m_controls[player].pump = arguments.isOn(0) ? 1 : 0;
    return {};
}

Result<> HelmDriver::switchSpecial(const Arguments &arguments, Outbox & /*out*/)
{
    const bool isFirst = arguments.integer(0) == 1;
    const bool isOn = arguments.isOn(1);
    const int player = arguments.integer(2, 1) - 1;
    if (player == 1 && isOn && !hasSecondPlayer())
        return noSecondPlayer();
    (isFirst ? m_controls[player].special1 : m_controls[player].special2) = isOn;
    if (isOn && state().helm.boat())
        m_tappedBits[player] |= profile().byte(isFirst ? Setting::Special1Mask : Setting::Special2Mask);
    return {};
}

Result<> HelmDriver::stop(StopScope scope, Outbox &out)
{
    for (Controls &controls : m_controls)
        controls = scope == StopScope::Release ? Controls{0, 0, controls.pump, controls.special1, controls.special2}
                                               : Controls();
    if (scope != StopScope::Release) {
        m_tappedBits = {};
        m_pairingWaitEnd.reset();
    }
    noteControls(out);
    // This packet is an extra one, and does not shift the beat.
    if (state().helm.boat())
        sendBeat(out);
    if (scope == StopScope::Shutdown) {
        m_hasShutDown = true;
        m_beatTimer.stop();
    }
    return {};
}

StopSequence HelmDriver::emergencyStop() const
{
    const std::optional<Transmission> atRest = state().helm.beat(profile(), {});
    if (motion() == Motion::None || !state().helm.boat() || !atRest)
        return {};
    const Frame frame{.type = FrameType::Send16, .address16 = atRest->to, .data = toBytes(atRest->payload)};
    StopSequence steps{{frame.encode(radio().apiMode())}};
    if (hasSecondPlayer())
        steps.push_back({secondPlayerFrame({}).encode(radio().apiMode())});
    return steps;
}

Motion HelmDriver::motion() const
{
    if (std::ranges::any_of(m_controls, &Controls::isSteering))
        return Motion::Held;
    // Until the next packet has gone, the boat still obeys the last.
    const bool isAtRest =
        m_controls == decltype(m_controls){} && state().sent.value_or(CommandBytes()) == CommandBytes();
    return isAtRest ? Motion::None : Motion::Autonomous;
}

} // namespace binnacle::helm
