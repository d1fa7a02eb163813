#pragma once

#include "core/device/api/family.h"
#include "core/families/srv1/sim/firmware.h"

namespace binnacle::srv1 {

/// Simulates one or more robots in a room, on one radio.
class Srv1Simulator final : public Simulator {
public:
    static Result<std::unique_ptr<Simulator>> create(Model model, const SimulatorSettings &settings);
    explicit Srv1Simulator(Surroundings surroundings);

    void receive(Timestamp now, ByteView bytes, PeerId peer) override;
    void advance(Timestamp now, SimulatorOutput &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    Result<> act(Timestamp now, const QStringList &words) override;

    /// Returns the room as of the last `advance()`.
    [[nodiscard]] const Room &room() const { return m_surroundings.room; }

private:
    [[nodiscard]] std::optional<Timestamp> nextRobotDeadline() const;
    [[nodiscard]] std::optional<Timestamp> nextPlanDeadline() const;
    Result<> moveByHand(const QString &action, const QStringList &arguments);

    Surroundings m_surroundings;
    world::PacedLine m_toRobots;
    std::vector<std::unique_ptr<Firmware>> m_robots;
    std::optional<std::uint64_t> m_notedRevision;
    Timestamp m_notedAt;
};

} // namespace binnacle::srv1
