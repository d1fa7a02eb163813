#pragma once

#include "core/families/srv1/program/machine.h"
#include "core/families/srv1/sim/firmware.h"

namespace binnacle::srv1 {

class Arm7Firmware final : public Firmware, private ProgramHost {
public:
    /// With no `language`, it runs whichever its flash seems to hold.
    Arm7Firmware(Surroundings &surroundings, std::size_t body, std::optional<Language> language);

    [[nodiscard]] RobotId id() const override { return m_memory.id; }

private:
    void reset() override;
    [[nodiscard]] std::string banner() const override;
    void execute(std::string_view command) override;
    bool takeData(char byte) override;
    [[nodiscard]] std::optional<Timestamp> nextChore() const override;
    void doChore() override;
    void onFailsafe() override;
    void onPicture(const Picture &picture) override;

    void executeOwn(std::string_view command);
    void executeVision(std::string_view command);
    void executePins(std::string_view command);
    void executeFlash(char letter);
    void sampleFloor();
    void wanderOneFrame();

    void startProgram();
    void continueProgram();
    std::vector<int> call(Builtin builtin, std::span<const int> arguments) override;
    std::vector<int> callVision(Builtin builtin, ColorBin &bin, std::span<const int> values);
    void output(std::string_view text) override { print(text); }

    const Grid &grid();
    [[nodiscard]] int pinLevels() const;
    [[nodiscard]] std::string hex(int value, int width, char usualPadding) const;
    [[nodiscard]] std::string columnsText(int bin, ColumnKind kind);

    struct Memory {
        std::optional<Grid> grid;
        int pinOutputs = 0;
        int pinsWritten = 0;
        RobotId id = RobotId::None;
        bool isWandering = false;
        std::optional<Timestamp> nextScanAt;
        std::optional<std::string> upload;
        /// The upload is for another robot of the swarm.
        bool isSkippingUpload = false;
        std::optional<Machine> program;
        std::string programInput;
        Timestamp nextStatementAt;
        std::optional<Timestamp> breakAt;
    } m_memory;
    std::optional<Language> m_language;
};

} // namespace binnacle::srv1
