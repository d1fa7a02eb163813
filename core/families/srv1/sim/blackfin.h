#pragma once

#include "core/families/srv1/sim/firmware.h"

namespace binnacle::srv1 {

/// Simulates the firmware of March 2011, without picoC.
class BlackfinFirmware final : public Firmware {
public:
    BlackfinFirmware(Surroundings &surroundings, std::size_t body);

private:
    void reset() override { m_memory = {}; }
    [[nodiscard]] std::string banner() const override;
    void execute(std::string_view command) override;
    bool takeData(char byte) override;
    [[nodiscard]] std::optional<Timestamp> nextChore() const override;
    void doChore() override;
    [[nodiscard]] Picture picture() override;

    bool executeSetting(std::string_view command);
    bool executeQuery(std::string_view command);
    void executeVision(std::string_view command);
    void executeBuffer(char letter);
    [[nodiscard]] std::string blobList(const ColorBin &bin);
    void takeBlock();
    void endTransfer(const std::string &outcome);
    void replyLine(const std::string &text) { reply("##" + text + "\r\n"); }

    struct Transfer {
        std::string block;
        int nextNumber = 1;
        int idleSeconds = 0;
        Timestamp nextPromptAt;
    };
    struct Memory {
        bool hasMotorsStarted = false;
        bool areLasersOn = false;
        std::string buffer;
        std::optional<Transfer> transfer;
    } m_memory;
    int m_blockCount = 0;
};

} // namespace binnacle::srv1
