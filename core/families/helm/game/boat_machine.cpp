#include "core/families/helm/game/boat_machine.h"

#include <utility>

namespace binnacle::helm {

bool BoatMachine::touch(Timestamp now, GameKey key)
{
    if (m_key)
        return false;
    m_key = key;
    if (m_form != PairingForm::HelmBroadcasts)
        m_repeats.start(now);
    return true;
}

PairingState BoatMachine::state() const
{
    if (m_isPaired)
        return PairingState::Paired;
    return m_key ? PairingState::Unpaired : PairingState::NoKey;
}

std::optional<Transmission> BoatMachine::receive(const Profile &profile, Timestamp now, RadioAddress source,
                                                 const Payload &payload)
{
    const std::optional<Heard> heard = Heard::from(profile, source, payload, Role::Boat);
    if (heard && heard->sender.role == Role::Admiral)
        return obeyAdmiral(profile, now, *heard);
    if (heard && m_key && m_helm.value_or(source) == source)
        return obeyHelm(profile, now, *heard);
    return std::nullopt;
}

std::optional<Transmission> BoatMachine::obeyAdmiral(const Profile &profile, Timestamp now, const Heard &heard)
{
    if (heard.message == Message::Ping)
        return heard.answer(composePingResponse(profile, state(), m_helm));
    if (heard.message == Message::HardReset)
        reset();
    if (!m_isPaired || (heard.message != Message::StandDown && heard.message != Message::SoftReset))
        return std::nullopt;
    m_outputs = {};
    if (heard.message == Message::StandDown) {
        m_standDownEnd = now + profile.time(Setting::StandDownTime);
        m_repeats.start(now);
    }
    return heard.answer(composeAck(profile, heard.payload));
}

std::optional<Transmission> BoatMachine::obeyHelm(const Profile &profile, Timestamp now, const Heard &heard)
{
    switch (heard.message) {
    case Message::IButton:
        if (!m_helm && m_form != PairingForm::BoatBroadcasts && keyIn(profile, heard.payload) == m_key) {
            m_helm = heard.source;
            m_repeats.start(now);
        }
        break;
    case Message::Matched:
        if (m_form == PairingForm::HelmBroadcasts)
            break;
        m_helm = heard.source;
        completePairing();
        return heard.answer(compose(profile, Message::NoAction));
    case Message::NoAction:
    case Message::Navigation:
        if (!m_helm)
            break;
        completePairing();
        m_commandLapse = now + profile.time(Setting::BoatTimeout);
        m_outputs = heard.message == Message::NoAction || isStandingDown()
            ? Controls()
            : Controls::decode(profile, {heard.payload[1], heard.payload[2]});
        break;
    case Message::Ack:
        if (m_isPaired && acknowledges(profile, heard.payload, compose(profile, Message::StandDownReceived)))
            m_repeats.stop();
        break;
    default: break;
    }
    return std::nullopt;
}

void BoatMachine::completePairing()
{
    if (!std::exchange(m_isPaired, true))
        m_repeats.stop();
}

std::optional<Transmission> BoatMachine::advance(const Profile &profile, Timestamp now)
{
    if (isDue(m_commandLapse, now)) {
        m_commandLapse.reset();
        m_outputs = {};
    }
    if (isDue(m_standDownEnd, now)) {
        m_standDownEnd.reset();
        m_repeats.stop();
    }
    if (!m_repeats.beats(now, profile.time(Setting::BeatTime)))
        return std::nullopt;
    if (!m_helm)
        return Transmission{RadioAddress::Broadcast, composeKey(profile, *m_key)};
    return Transmission{*m_helm, compose(profile, m_isPaired ? Message::StandDownReceived : Message::Matched)};
}

} // namespace binnacle::helm
