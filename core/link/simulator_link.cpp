#include "core/link/simulator_link.h"

namespace binnacle {

SimulatorLink::SimulatorLink(std::unique_ptr<Simulator> simulator, std::unique_ptr<Link> guests, Timestamp start)
    : m_simulator(std::move(simulator))
    , m_guests(std::move(guests))
    , m_now(start)
{
    if (!m_guests)
        return;
    connect(m_guests.get(), &Link::opened, this, &Link::opened);
    connect(m_guests.get(), &Link::failed, this, &Link::failed);
    connect(m_guests.get(), &Link::received, this, [this](const Packet &packet) {
        emit needsAttention();
        write(packet.bytes, packet.peer);
        emit needsAttention();
    });
    connect(m_guests.get(), &Link::peerLeft, this, [this](PeerId peer) {
        m_simulator->peerLeft(simulatedNow(), peer);
        emit needsAttention();
    });
}

void SimulatorLink::open()
{
    m_simulator->advance(simulatedNow(), *this);
    if (m_guests)
        m_guests->open();
    else
        emit opened();
}

void SimulatorLink::close()
{
    if (m_guests)
        m_guests->close();
}

void SimulatorLink::write(ByteView bytes, PeerId peer)
{
    m_simulator->receive(simulatedNow(), bytes, peer);
    m_simulator->advance(simulatedNow(), *this);
}

void SimulatorLink::setControlLines(ControlLines lines)
{
    m_simulator->setControlLines(simulatedNow(), lines);
    m_simulator->advance(simulatedNow(), *this);
}

Result<> SimulatorLink::actOnSimulator(const QStringList &words)
{
    Result<> outcome = m_simulator->act(simulatedNow(), words);
    m_simulator->advance(simulatedNow(), *this);
    return outcome;
}

std::optional<Timestamp> SimulatorLink::nextDeadline() const
{
    return m_undelivered.empty() ? m_clock.toReal(m_simulator->nextDeadline()) : m_now;
}

void SimulatorLink::advance(Timestamp now)
{
    m_now = std::max(m_now, now);
    m_simulator->advance(m_clock.advanceTo(m_now, m_simulator->nextDeadline()), *this);
    for (const OwnedPacket &packet : std::exchange(m_undelivered, {}))
        emit received(packet.view());
}

void SimulatorLink::send(ByteView bytes, PeerId peer)
{
    if (bytes.empty())
        return;
    if (peer == PeerId::Any)
        m_undelivered.emplace_back(Packet{m_now, PacketKind::Received, peer, bytes});
    else if (m_guests)
        m_guests->write(bytes, peer);
}

void SimulatorLink::note(std::string_view text)
{
    m_undelivered.emplace_back(Packet{m_now, PacketKind::Note, PeerId::Any, asBytes(text)});
}

} // namespace binnacle
