#pragma once

#include "core/families/helm/protocol/message.h"
#include "core/world/dice.h"

#include <deque>

namespace binnacle::helm {

struct RadioPacket {
    RadioAddress from{};
    RadioAddress to{};
    Bytes payload;
    /// This is the id of the frame that asked a host's radio to send the packet.
    std::uint8_t frameId = 0;
    Timestamp arrival;
};

/// Represents the channel that all simulated radios share.
class RadioChannel {
public:
    RadioChannel(double lossShare, Duration delay, std::uint32_t seed)
        : m_lossShare(lossShare)
        , m_delay(delay)
        , m_dice(seed)
    {
    }

    void send(Timestamp now, RadioPacket packet)
    {
        constexpr std::size_t inFlightLimit = 4096;
        packet.arrival = now + m_delay;
        if (m_inFlight.size() < inFlightLimit)
            m_inFlight.push_back(std::move(packet));
    }

    void send(Timestamp now, RadioAddress from, const std::optional<Transmission> &transmission)
    {
        if (transmission)
            send(now, {from, transmission->to, toBytes(transmission->payload)});
    }

    [[nodiscard]] std::optional<Timestamp> nextArrival() const
    {
        return m_inFlight.empty() ? std::nullopt : std::optional<Timestamp>(m_inFlight.front().arrival);
    }

    RadioPacket takeNext()
    {
        RadioPacket packet = std::move(m_inFlight.front());
        m_inFlight.pop_front();
        return packet;
    }

    /// Returns whether the radio at `address` gets the packet. Each receiver of a broadcast takes its own chance.
    bool reaches(const RadioPacket &packet, RadioAddress address)
    {
        const bool isFor = packet.to == address || (packet.to == RadioAddress::Broadcast && packet.from != address);
        return isFor && !m_dice.chance(m_lossShare);
    }

    void setLossShare(double share) { m_lossShare = share; }
    /// Minus dBm.
    std::uint8_t rssi() { return std::uint8_t(44 + 45 * m_lossShare + m_dice.below(5)); }

private:
    double m_lossShare;
    Duration m_delay;
    world::Dice m_dice;
    std::deque<RadioPacket> m_inFlight;
};

} // namespace binnacle::helm
