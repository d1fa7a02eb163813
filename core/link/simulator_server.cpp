#include "core/link/simulator_server.h"

namespace binnacle {

SimulatorServer::SimulatorServer(std::unique_ptr<Simulator> simulator, Link &link)
    : m_simulator(std::move(simulator))
    , m_link(link)
{
    connect(&m_timer, &QTimer::timeout, this, &SimulatorServer::catchUp);
    connect(&link, &Link::received, this, [this](const Packet &packet) {
        m_simulator->receive(catchUp(), packet.bytes, packet.peer);
        catchUp();
    });
    connect(&link, &Link::peerLeft, this, [this](PeerId peer) {
        m_simulator->peerLeft(catchUp(), peer);
        catchUp();
    });
    m_timer.aimAt(currentTime());
}

void SimulatorServer::setHostBaud(int baud)
{
    catchUp();
    m_simulator->setHostBaud(baud);
}

Result<> SimulatorServer::act(const QStringList &words)
{
    Result<> outcome = m_simulator->act(catchUp(), words);
    catchUp();
    return outcome;
}

Timestamp SimulatorServer::catchUp()
{
    const Timestamp now = m_clock.advanceTo(currentTime(), m_simulator->nextDeadline());
    m_simulator->advance(now, *this);
    m_timer.aimAt(m_clock.toReal(m_simulator->nextDeadline()));
    return now;
}

} // namespace binnacle
