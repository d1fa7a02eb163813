#pragma once

#include "core/link/deadline_timer.h"
#include "core/link/link.h"
#include "core/link/simulator.h"
#include "core/link/simulator_clock.h"

#include <memory>

namespace binnacle {

/// Runs a simulator in real time at the robot's end of a link.
class SimulatorServer final : public QObject, private SimulatorOutput {
    Q_OBJECT

public:
    /// `link` outlives the server.
    SimulatorServer(std::unique_ptr<Simulator> simulator, Link &link);

    void setHostBaud(int baud);
    Result<> act(const QStringList &words);

private:
    void send(ByteView bytes, PeerId peer) override { m_link.write(bytes, peer); }
    void note(std::string_view /*text*/) override {}
    void hangUp(PeerId peer) override { m_link.hangUp(peer); }

    Timestamp catchUp();

    std::unique_ptr<Simulator> m_simulator;
    Link &m_link;
    SimulatorClock m_clock;
    DeadlineTimer m_timer;
};

} // namespace binnacle
