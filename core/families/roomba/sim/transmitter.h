#pragma once

#include "core/families/roomba/protocol/sensors.h"
#include "core/families/roomba/sim/faults.h"
#include "core/world/dice.h"
#include "core/world/paced_line.h"

namespace binnacle::roomba {

/// Represents the line from the simulated robot to its host, with the pace of its baud rate and its faults.
class Transmitter {
public:
    struct Answer {
        PacketList request;
        Bytes bytes;
    };

    Transmitter(const Faults &faults, std::uint32_t seed);

    /// Sends a reply or a frame, which the faults may damage.
    void sendValues(Timestamp time, const PacketList &request, Bytes bytes);
    void sendText(Timestamp time, std::string_view text);

    [[nodiscard]] world::PacedLine &line() { return m_line; }
    [[nodiscard]] const world::PacedLine &line() const { return m_line; }
    /// As it was before any damage.
    [[nodiscard]] const Answer &lastAnswer() const { return m_lastAnswer; }
    [[nodiscard]] std::uint64_t answerCount() const { return m_answerCount; }
    [[nodiscard]] std::uint64_t damagedCount() const { return m_damagedCount; }

private:
    const Faults &m_faults;
    world::Dice m_dice;
    world::PacedLine m_line;
    Answer m_lastAnswer;
    std::uint64_t m_answerCount = 0;
    std::uint64_t m_damagedCount = 0;
};

} // namespace binnacle::roomba
