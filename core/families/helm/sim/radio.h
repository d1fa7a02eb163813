#pragma once

#include "core/families/helm/protocol/frame_reader.h"
#include "core/families/helm/sim/radio_faults.h"

#include <functional>
#include <map>
#include <utility>

namespace binnacle::helm {

/// Represents an XBee Series 1 as its host sees it: API frames, AT commands and the `+++` command mode.
class SimulatedRadio {
public:
    /// The handler gets each frame that is not the radio's own business: something to send, or a request to the pond.
    using FrameHandler = std::function<void(const Frame &)>;

    /// `api` is the AP value in its flash: 0, as from the factory, is transparent mode.
    SimulatedRadio(int api, RadioAddress address, std::uint32_t serialLow, RadioFaults faults = {});

    void receive(Timestamp now, ByteView bytes, const FrameHandler &handle);
    void advance(Timestamp now, const FrameHandler &handle);
    /// Passes a frame to the host, if the radio is in an API mode.
    void emitFrame(const Frame &frame);
    /// Returns whether a remote AT command is meant for this radio.
    [[nodiscard]] bool isAddressedBy(const Frame &command) const;
    /// Another radio may read every setting, but set only NI, so that no player can put another off the air.
    [[nodiscard]] Frame answerRemoteCommand(const Frame &command);
    /// Loses what was not saved.
    void restart();
    [[nodiscard]] Bytes takeOutput() { return std::exchange(m_output, {}); }

    [[nodiscard]] RadioAddress address() const { return RadioAddress(m_settings.at("MY")); }
    /// Returns whether it has the channel and PAN id of the simulated boats, which are the factory's.
    [[nodiscard]] bool isOnGameChannel() const;
    [[nodiscard]] int flashWrites() const { return m_flashWrites; }

private:
    using Settings = std::map<std::string, std::uint64_t>;

    void takeFrames(const std::vector<Bytes> &frames, const FrameHandler &handle);
    void takeAtCommand(const Frame &command);
    Frame runAtCommand(const std::string &name, ByteView value, bool isQueued);
    std::uint8_t setRegister(const std::string &name, std::uint64_t value);
    [[nodiscard]] std::uint64_t serialNumber() const { return m_settings.at("SH") << 32 | m_settings.at("SL"); }
    void runTextLine(const std::string &line);
    void applyQueued();
    [[nodiscard]] bool isApi() const { return m_settings.at("AP") != 0; }

    RadioFaults m_faults;
    Timestamp m_neighbourProbesAt;
    /// This is the answer to WR, and when it is due.
    std::optional<std::pair<Timestamp, Frame>> m_writeAnswer;
    /// NI is the one setting that is text.
    std::string m_nodeIdentifier = " ";
    std::string m_savedNodeIdentifier = m_nodeIdentifier;
    Settings m_flash;
    Settings m_settings;
    Settings m_queued;
    int m_flashWrites = 0;
    FrameReader m_reader{ApiMode::Plain};
    Bytes m_output;

    std::optional<Timestamp> m_lastByteAt;
    int m_plusCount = 0;
    bool m_isInCommandMode = false;
    std::string m_line;
};

} // namespace binnacle::helm
