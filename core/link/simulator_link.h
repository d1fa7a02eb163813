#pragma once

#include "core/link/link.h"
#include "core/link/simulator.h"
#include "core/link/simulator_clock.h"

#include <memory>

namespace binnacle {

/// Links to a simulator in this process. It runs on its owner's clock, so a busy computer delays the robot but never
/// garbles it.
class SimulatorLink final : public Link, private SimulatorOutput {
    Q_OBJECT

public:
    /// The peers of `guests`, which may be null, reach the same simulator. What it sends to `PeerId::Any` is for the
    /// owner of this link alone.
    SimulatorLink(std::unique_ptr<Simulator> simulator, std::unique_ptr<Link> guests, Timestamp start);

    void open() override;
    void close() override;
    void write(ByteView bytes, PeerId peer) override;
    void setBaud(int baud) override { m_simulator->setHostBaud(baud); }
    void setControlLines(ControlLines lines) override;
    Result<> actOnSimulator(const QStringList &words) override;

    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    void advance(Timestamp now) override;

signals:
    /// A guest has written, so the owner should call `advance()`.
    void needsAttention();

private:
    void send(ByteView bytes, PeerId peer) override;
    void note(std::string_view text) override;
    [[nodiscard]] Timestamp simulatedNow() const { return m_clock.toSimulated(m_now); }

    std::unique_ptr<Simulator> m_simulator;
    std::unique_ptr<Link> m_guests;
    Timestamp m_now;
    SimulatorClock m_clock;
    std::vector<OwnedPacket> m_undelivered;
};

} // namespace binnacle
