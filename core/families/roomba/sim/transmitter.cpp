#include "core/families/roomba/sim/transmitter.h"

namespace binnacle::roomba {

Transmitter::Transmitter(const Faults &faults, std::uint32_t seed)
    : m_faults(faults)
    , m_dice(seed)
    , m_line(faults.baud)
{
}

void Transmitter::sendValues(Timestamp time, const PacketList &request, Bytes bytes)
{
    if (bytes.empty() || m_faults.isSilent)
        return;
    m_lastAnswer = {request, bytes};
    ++m_answerCount;
    // One random number decides all three, because no host can notice a reply that lost a byte and gained another.
    const double thrown = m_dice.between(0, 1);
    if (thrown < m_faults.lostByteShare)
        bytes.erase(bytes.begin() + m_dice.below(int(bytes.size())));
    else if (thrown < m_faults.lostByteShare + m_faults.strayByteShare) {
        const int place = m_dice.below(int(bytes.size()) + 1);
        bytes.insert(bytes.begin() + place, std::uint8_t(m_dice.below(256)));
    } else if (thrown < m_faults.lostByteShare + m_faults.strayByteShare + m_faults.lostReplyShare)
        bytes.clear();
    m_damagedCount += bytes.size() != m_lastAnswer.bytes.size() ? 1 : 0;
    m_line.write(time, bytes);
}

void Transmitter::sendText(Timestamp time, std::string_view text)
{
    if (!m_faults.isSilent)
        m_line.write(time, asBytes(text));
}

} // namespace binnacle::roomba
