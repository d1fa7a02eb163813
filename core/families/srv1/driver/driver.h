#pragma once

#include "core/families/srv1/driver/commands.h"

namespace binnacle::srv1 {

class Srv1Driver final : public Driver, public CommandContext {
public:
    /// The robot's own banner outranks `expectedModel`.
    Srv1Driver(const Srv1Tracker &robotTracker, Model expectedModel, std::optional<Language> robotLanguage);

    void start(Outbox &out) override;
    void update(Outbox &out) override;
    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;

    Result<> stop(StopScope scope, Outbox &out) override;
    [[nodiscard]] std::optional<StopLimitation> stopLimitation() const override;
    [[nodiscard]] StopSequence emergencyStop() const override { return motionControl.emergencyStop(); }

    [[nodiscard]] bool isReady() const override;
    [[nodiscard]] bool isBusy() const override;
    [[nodiscard]] Motion motion() const override { return motionControl.motion(); }

private:
    void noticeRestart(Outbox &out);
    void setUp(Outbox &out);
    void setUpBins(bool hasRunProgram);
    void addSetting(std::string request);

    Model m_expectedModel;
    /// This copy of the bins outlives a restart of the robot. The next member says whose they are.
    std::array<std::optional<ColorBin>, binCount> m_knownBins;
    RobotId m_ownerOfBins = RobotId::None;
    int m_seenRestarts = 0;
    bool m_hasRunProgram = false;
};

} // namespace binnacle::srv1
