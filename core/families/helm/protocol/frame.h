#pragma once

#include "core/base/bytes.h"

#include <optional>
#include <string>

namespace binnacle::helm {

/// Names a radio's 16-bit address.
enum class RadioAddress : std::uint16_t {
    /// The sender has only a 64-bit address.
    None = 0xFFFE,
    Broadcast = 0xFFFF
};

/// The values are those of the radio's AP setting.
enum class ApiMode { Plain = 1, Escaped = 2 };

enum class FrameType : std::uint8_t {
    Send64 = 0x00,
    Send16 = 0x01,
    AtCommand = 0x08,
    AtQueued = 0x09,
    SendNew = 0x10,
    RemoteAtCommand = 0x17,
    Received64 = 0x80,
    Received16 = 0x81,
    AtAnswer = 0x88,
    SendStatus = 0x89,
    ModemStatus = 0x8A,
    SendStatusNew = 0x8B,
    ReceivedNew = 0x90,
    RemoteAtAnswer = 0x97,
    /// These two are ours, and pass only between Binnacle and a simulated radio: see `PondView`.
    ToPond = 0xF0,
    FromPond = 0xF1,
};

constexpr std::uint8_t frameStart = 0x7E;
constexpr std::uint8_t frameEscape = 0x7D;
constexpr std::uint8_t escapeFlip = 0x20;
constexpr std::size_t longestFrameData = 256;

/// Represents an XBee API frame. Each type uses some of the fields.
struct Frame {
    /// Parses the bytes between length and checksum. It returns nothing for an unknown type, or too few bytes for the
    /// type.
    static std::optional<Frame> parse(ByteView frameData);

    [[nodiscard]] Bytes frameData() const;
    [[nodiscard]] Bytes encode(ApiMode mode) const;

    /// Returns whether a radio makes frames of this type. Only a host makes the others.
    [[nodiscard]] bool isFromRadio() const { return type >= FrameType::Received64 && type != FrameType::ToPond; }
    [[nodiscard]] bool isSend() const;
    [[nodiscard]] bool isReceived() const;
    [[nodiscard]] bool isSendStatus() const;
    [[nodiscard]] bool hasRssi() const { return type == FrameType::Received16 || type == FrameType::Received64; }
    /// Returns the 16-bit source or destination, with the 64-bit broadcast address taken as the 16-bit one.
    [[nodiscard]] RadioAddress peer() const;

    bool operator==(const Frame &) const = default;

    FrameType type{};
    /// The answer repeats it, and 0 asks for none.
    std::uint8_t id = 0;
    RadioAddress address16 = RadioAddress::None;
    std::uint64_t address64 = 0;
    /// Minus dBm.
    std::uint8_t rssi = 0;
    std::uint8_t options = 0;
    std::uint8_t radius = 0;
    std::uint8_t retries = 0;
    std::uint8_t status = 0;
    std::uint8_t discovery = 0;
    /// These are the two letters of an AT command.
    std::string command;
    Bytes data;
};

/// Adds the start byte, length and checksum.
Bytes wrapFrame(ByteView frameData, ApiMode mode);

/// Reads an AT value, which is high byte first and of any length.
std::uint64_t toNumber(ByteView value);

} // namespace binnacle::helm
