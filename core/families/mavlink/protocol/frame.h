#pragma once

#include "core/base/record.h"
#include "core/families/mavlink/dialect/dialect.h"
#include "core/families/mavlink/protocol/crc.h"

namespace binnacle::mavlink {

constexpr std::uint8_t startByteV1 = 0xFE;
constexpr std::uint8_t startByteV2 = 0xFD;
constexpr std::size_t signatureBytes = 13;
constexpr std::size_t largestFrame = 280;

/// These are the messages that the code itself knows.
namespace ids {
constexpr std::uint32_t heartbeat = 0;
constexpr std::uint32_t sysStatus = 1;
constexpr std::uint32_t paramRequestList = 21;
constexpr std::uint32_t paramValue = 22;
constexpr std::uint32_t gpsRawInt = 24;
constexpr std::uint32_t globalPositionInt = 33;
constexpr std::uint32_t requestDataStream = 66;
constexpr std::uint32_t vfrHud = 74;
constexpr std::uint32_t commandLong = 76;
constexpr std::uint32_t commandAck = 77;
constexpr std::uint32_t radioStatus = 109;
constexpr std::uint32_t batteryStatus = 147;
constexpr std::uint32_t autopilotVersion = 148;
constexpr std::uint32_t radio = 166;
constexpr std::uint32_t highLatency2 = 235;
constexpr std::uint32_t vibration = 241;
constexpr std::uint32_t statusText = 253;
constexpr std::uint32_t setupSigning = 256;
constexpr std::uint32_t event = 410;
} // namespace ids

constexpr bool isStartByte(std::uint8_t byte)
{
    return byte == startByteV1 || byte == startByteV2;
}

struct ComponentId {
    static ComponentId of(const Origin &origin)
    {
        return {std::uint8_t(origin.tags[0].value), std::uint8_t(origin.tags[1].value)};
    }

    [[nodiscard]] Origin origin() const { return {{{{"sysid", system}, {"compid", component}}}}; }
    auto operator<=>(const ComponentId &) const = default;

    std::uint8_t system = 0;
    std::uint8_t component = 0;
};

/// Represents one whole frame, borrowed.
struct FrameView {
    [[nodiscard]] bool isVersion2() const { return bytes[0] == startByteV2; }
    [[nodiscard]] bool isSigned() const { return isVersion2() && (bytes[2] & 1) != 0; }
    [[nodiscard]] std::size_t headerSize() const { return isVersion2() ? 10 : 6; }
    [[nodiscard]] std::uint8_t sequence() const { return bytes[isVersion2() ? 4 : 2]; }
    [[nodiscard]] ComponentId sender() const
    {
        return isVersion2() ? ComponentId{bytes[5], bytes[6]} : ComponentId{bytes[3], bytes[4]};
    }
    [[nodiscard]] std::uint32_t messageId() const
    {
        return isVersion2() ? readLittleEndian<std::uint32_t>(bytes, 6) >> 8 : bytes[5];
    }
    [[nodiscard]] ByteView payload() const { return bytes.subspan(headerSize(), bytes[1]); }
    [[nodiscard]] std::size_t crcOffset() const { return headerSize() + bytes[1]; }
    /// Returns what the header says, which needs only its first three bytes.
    [[nodiscard]] std::size_t claimedSize() const { return crcOffset() + 2 + (isSigned() ? signatureBytes : 0); }

    /// `bytes` may go on past the frame, which makes this quicker.
    [[nodiscard]] bool hasCrcOf(const MessageDefinition &definition) const
    {
        const std::uint16_t crc = crc16(definition.crcExtra, crc16OfPrefix(bytes.subspan(1), crcOffset() - 1));
        return crc == readLittleEndian<std::uint16_t>(bytes, crcOffset());
    }

    /// Returns whether the CRC would be right under some definition of the id. One in 256 damaged frames passes too.
    [[nodiscard]] bool hasCrcOfAnyDefinition() const
    {
        const std::uint16_t beforeExtra = crc16(bytes.subspan(1, crcOffset() - 1));
        for (int extra = 0; extra <= 0xFF; ++extra) {
            if (crc16(std::uint8_t(extra), beforeExtra) == readLittleEndian<std::uint16_t>(bytes, crcOffset()))
                return true;
        }
        return false;
    }

    ByteView bytes;
};

/// Holds what the bytes at one place turn out to be.
struct Candidate {
    enum class Verdict {
        Good,
        /// These two have the shape of a frame, but may be noise.
        UnknownId,
        BadCrc,
        Incomplete,
        NoFrame
    };

    static Candidate at(ByteView bytes, const Dialect &dialect)
    {
        if (bytes.empty() || !isStartByte(bytes[0]))
            return {bytes.empty() ? Verdict::Incomplete : Verdict::NoFrame};
        FrameView frame{bytes};
        if (bytes.size() > 2 && frame.isVersion2() && bytes[2] > 1)
            return {Verdict::NoFrame};
        if (bytes.size() < frame.headerSize())
            return {Verdict::Incomplete};
        const MessageDefinition *definition = dialect.find(frame.messageId());
        if (bytes.size() < frame.claimedSize())
            return {Verdict::Incomplete, frame, definition};
        frame.bytes = bytes.first(frame.claimedSize());
        if (!definition)
            return {Verdict::UnknownId, frame};
        return {FrameView{bytes}.hasCrcOf(*definition) ? Verdict::Good : Verdict::BadCrc, frame, definition};
    }

    [[nodiscard]] bool isGood() const { return verdict == Verdict::Good; }
    [[nodiscard]] bool isDoubtful() const { return verdict == Verdict::UnknownId || verdict == Verdict::BadCrc; }
    /// Returns whether more bytes could still make it good.
    [[nodiscard]] bool mayBecomeGood() const
    {
        return verdict == Verdict::Incomplete && (frame.bytes.empty() || definition);
    }

    Verdict verdict = Verdict::NoFrame;
    FrameView frame;
    const MessageDefinition *definition = nullptr;
};

} // namespace binnacle::mavlink
