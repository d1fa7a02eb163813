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

Result<> HelmDriver::executeInRole(const Command &command, Outbox &out)
{
    const QString &verb = command.verb;
    if (verb == u"key")
        return touchKey(command, out);
    if (verb == u"wait-paired")
        return waitUntilPaired(command, out);
    if (verb == u"steer")
        return steer(command);
    if (verb == u"sensors")
        return setSensors(command);
    if (verb == u"pump" || verb == u"special")
        return flipSwitch(command);
    if (verb == u"practice")
        return parseSwitch(command.argument(0), verb).map([&out](bool isOn) {
            out.note(Note::join(note::practice, isOn ? u"1"_s : u"0"_s));
        });
    if (verb == u"input") {
        return parseChoice(command.argument(0), verb, {u"wheel"_s, u"sensors"_s}).map([&out](int mode) {
            out.note(Note::join(note::input, QString::number(mode)));
        });
    }
    if (verb == u"unpair")
        return stop(StopScope::Everything, out).map([&out] { out.note(note::unpair); });
    return fail(Text::tr("\"%1\" is for an admiral. Connect with role=admiral.").arg(verb));
}

Result<> HelmDriver::touchKey(const Command &command, Outbox &out)
{
    const Result<IButton> key = IButton::parse(command.arguments.join(u' '), m_settings.serialOrder);
    if (!key)
        return errorOf(key);
    if (const std::optional<GameKey> held = state().helm.key(); held && held != key->gameKey())
        return fail(Text::tr("The helm has key %1 already. Unpair it first.").arg(digitsOf(*held)));
    out.note(Note::join(note::key, digitsOf(key->gameKey())));
    return {};
}

Result<> HelmDriver::waitUntilPaired(const Command &command, const Outbox &out)
{
    if (!state().helm.key())
        return fail(Text::tr("Touch a key first, as in: key C52B"));
    return parseWaitLimit(command).map([&](Duration limit) { m_pairingWaitEnd = out.now() + limit; });
}

Result<> HelmDriver::steer(const Command &command)
{
    if (command.arguments.size() == 3)
        return misuse(Text::tr("The second player needs both a speed and a direction"));
    if (command.arguments.size() == 4 && !hasSecondPlayer())
        return noSecondPlayer();
    std::array<double, 4> values{};
    for (int place = 0; place < command.arguments.size(); ++place) {
        const Result<double> value =
            parseNumber(command.argument(place), place % 2 == 0 ? u"SPEED"_s : u"DIRECTION"_s, -1, 1);
        if (!value)
            return errorOf(value);
        values[place] = *value;
    }
    for (std::size_t player = 0; player < m_controls.size(); ++player) {
        m_controls[player].speed = values[2 * player];
        m_controls[player].direction = values[2 * player + 1];
    }
    return {};
}

Result<> HelmDriver::setSensors(const Command &command)
{
    std::bitset<sensorCount> high;
    for (const QString &word : command.arguments) {
        const Result<int> sensor = parseInteger(word, u"SENSOR"_s, 0, sensorCount - 1);
        if (!sensor)
            return errorOf(sensor);
        high.set(*sensor);
    }
    const Controls course = Controls::decode(profile(), {navigationFromSensors(profile(), high)});
    m_controls[0].speed = course.speed;
    m_controls[0].direction = course.direction;
    return {};
}

Result<> HelmDriver::flipSwitch(const Command &command)
{
    const bool isPump = command.verb == u"pump";
    const Result<int> special = isPump ? 0 : parseInteger(command.argument(0), command.verb, 1, 2);
    if (!special)
        return errorOf(special);
    const QStringList rest = command.arguments.mid(isPump ? 0 : 1);
    const Result<bool> isOn = parseSwitch(rest[0], command.verb);
    if (!isOn)
        return errorOf(isOn);
    const Result<int> player = parseInteger(rest.value(1, u"1"_s), u"PLAYER"_s, 1, 2);
    if (!player)
        return errorOf(player);
    if (*player == 2 && *isOn && !hasSecondPlayer())
        return noSecondPlayer();
    Controls &controls = m_controls[*player - 1];
    if (isPump)
        controls.pump = *isOn ? 1 : 0;
    else
        (*special == 1 ? controls.special1 : controls.special2) = *isOn;
    if (!isPump && *isOn && state().helm.boat())
        m_tappedBits[*player - 1] |= profile().byte(*special == 1 ? Setting::Special1Mask : Setting::Special2Mask);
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
    // One extra packet, which leaves the beat where it was.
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
