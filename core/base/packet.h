#pragma once

#include "core/base/bytes.h"
#include "core/base/time.h"

#include <QString>

namespace binnacle {

/// Tells apart the far ends of a link that has several, such as the senders to one UDP port. They count from 1.
enum class PeerId : std::uint16_t {
    /// This is the only peer of a point-to-point link. As a destination, it means every peer.
    Any = 0
};

enum class PacketKind : std::uint8_t { Received, Sent, Note };

/// Represents one read, write or note. The bytes are borrowed for the length of the call that it is passed to.
struct Packet {
    Timestamp time;
    PacketKind kind = PacketKind::Received;
    PeerId peer = PeerId::Any;
    ByteView bytes;
    /// Where a log's clock misbehaved, this is the time as written. `time` is then the corrected one, which never steps
    /// back.
    std::optional<Timestamp> writtenTime;
    /// A log's reader has found the bytes to be one whole frame with a good checksum, so the tracker need not check.
    bool isVerified = false;
    /// In a log that describes itself, this is the place of the packet's topic among the log's.
    std::uint32_t topicIndex = 0;
};

/// Represents a packet in a log.
struct LogEntry {
    /// This is its place on the timeline, which never steps back. Only a packet that was written late has an earlier
    /// time.
    Timestamp at;
    std::size_t device = 0;
    Packet packet;
};

struct OwnedPacket {
    explicit OwnedPacket(const Packet &packet)
        : time(packet.time)
        , kind(packet.kind)
        , peer(packet.peer)
        , bytes(toBytes(packet.bytes))
    {
    }

    [[nodiscard]] Packet view() const { return {time, kind, peer, bytes}; }

    bool operator==(const OwnedPacket &) const = default;

    Timestamp time;
    PacketKind kind;
    PeerId peer;
    Bytes bytes;
};

/// Represents an input that is not wire traffic, as text: a one-word name, then a space and whatever that name calls
/// for. Notes are recorded, so a name keeps its meaning for good, and a tracker passes over any that it cannot read.
struct Note {
    static Note parse(ByteView bytes)
    {
        const std::string_view whole = asText(bytes);
        const std::size_t space = whole.find(' ');
        return {whole.substr(0, space), space == std::string_view::npos ? "" : whole.substr(space + 1)};
    }

    /// Returns the text that `parse()` takes apart.
    static std::string join(std::string_view name, const QString &text)
    {
        return std::string(name) + ' ' + text.toStdString();
    }

    std::string_view name;
    std::string_view text;
};

} // namespace binnacle
