#include "core/families/helm/game/helm_machine.h"

namespace binnacle::helm {

std::string_view nameOf(HelmPhase phase)
{
    constexpr std::array names{"waiting_for_key", "searching",     "confirming", "waiting_for_start",
                               "playing",         "standing_down", "game_over"};
    return names[std::size_t(phase)];
}

bool HelmMachine::touch(GameKey key)
{
    if (m_key)
        return false;
    m_key = key;
    enter(HelmPhase::Searching);
    return true;
}

void HelmMachine::reset()
{
    *this = HelmMachine(m_isPractising);
}

void HelmMachine::setPractising(bool isPractising)
{
    if (isPractising && (m_phase == HelmPhase::WaitingForStart || m_phase == HelmPhase::GameOver))
        enter(HelmPhase::Playing);
    else if (!isPractising && m_isPractising && isInGame())
        enter(HelmPhase::WaitingForStart);
    m_isPractising = isPractising;
}

PairingState HelmMachine::state() const
{
    if (m_phase >= HelmPhase::WaitingForStart)
        return PairingState::Paired;
    return m_key ? PairingState::Unpaired : PairingState::NoKey;
}

std::optional<RadioAddress> HelmMachine::boat() const
{
    return state() == PairingState::Paired ? m_boat : std::nullopt;
}

std::optional<Transmission> HelmMachine::receive(const Profile &profile, Timestamp now, RadioAddress source,
                                                 const Payload &payload)
{
    const std::optional<Heard> heard = Heard::from(profile, source, payload, Role::Helm);
    if (!heard)
        return std::nullopt;
    if (heard->sender.role == Role::Admiral)
        return obeyAdmiral(profile, *heard);
    if (state() == PairingState::Unpaired) {
        pair(profile, *heard);
    } else if (source == m_boat && heard->message == Message::StandDownReceived) {
        if (isInGame()) {
            enter(HelmPhase::StandingDown);
            m_standDownEnd = now + profile.time(Setting::StandDownTime);
        }
        return heard->answer(composeAck(profile, payload));
    }
    return std::nullopt;
}

void HelmMachine::pair(const Profile &profile, const Heard &heard)
{
    if (m_boat && m_boat != heard.source)
        return;
    if (heard.message == Message::Matched || (m_boat && heard.message == Message::NoAction)) {
        m_boat = heard.source;
        enter(m_isPractising ? HelmPhase::Playing : HelmPhase::WaitingForStart);
    } else if (heard.message == Message::IButton && keyIn(profile, heard.payload) == m_key
               && profile.isOn(Setting::HelmConfirmsPairing)) {
        m_boat = heard.source;
        enter(HelmPhase::Confirming);
    }
}

std::optional<Transmission> HelmMachine::obeyAdmiral(const Profile &profile, const Heard &heard)
{
    // With an admiral on the air, practice is over. A start or an end applies to the sailing that is under way.
    if (heard.message == Message::StartGame || heard.message == Message::EndGame)
        m_isPractising = false;
    setPractising(false);

    const Transmission ack = heard.answer(composeAck(profile, heard.payload));
    switch (heard.message) {
    case Message::Ping: return heard.answer(composePingResponse(profile, state(), m_boat));
    case Message::HardReset: reset(); break;
    case Message::StartGame:
        if (m_phase == HelmPhase::WaitingForStart)
            enter(HelmPhase::Playing);
        return isInGame() ? std::optional(ack) : std::nullopt;
    case Message::EndGame:
        if (isInGame())
            enter(HelmPhase::GameOver);
        return m_phase == HelmPhase::GameOver ? std::optional(ack) : std::nullopt;
    case Message::RedGoal:
    case Message::BlueGoal:
        if (isInGame())
            m_activeGoal = heard.message == Message::RedGoal ? Team::Red : Team::Blue;
        break;
    default: break;
    }
    return std::nullopt;
}

std::optional<Transmission> HelmMachine::beat(const Profile &profile, CommandBytes controls) const
{
    switch (m_phase) {
    case HelmPhase::WaitingForKey: return std::nullopt;
    case HelmPhase::Searching: return Transmission{RadioAddress::Broadcast, composeKey(profile, *m_key)};
    case HelmPhase::Confirming: return Transmission{*m_boat, compose(profile, Message::Matched)};
    case HelmPhase::WaitingForStart:
    case HelmPhase::StandingDown: controls = {}; break;
    case HelmPhase::GameOver: controls.special = 0; break;
    case HelmPhase::Playing: break;
    }
    const Message message = controls == CommandBytes() ? Message::NoAction : Message::Navigation;
    return Transmission{*m_boat, compose(profile, message, controls.navigation, controls.special)};
}

void HelmMachine::advance(Timestamp now)
{
    if (isDue(m_standDownEnd, now))
        enter(HelmPhase::Playing);
}

void HelmMachine::enter(HelmPhase phase)
{
    m_phase = phase;
    m_standDownEnd.reset();
}

} // namespace binnacle::helm
