#pragma once

#include "core/log/mcap/records.h"
#include "core/log/source/packet_log.h"

/// These functions lay out packets, devices and remarks in an MCAP file. docs/formats.md describes that for users.
namespace binnacle::recording {

constexpr int formatVersion = 1;
constexpr std::size_t deviceLimit = 1024;

mcap::Metadata versionRecord();
/// Returns nothing if this is some other record.
std::optional<int> versionIn(const mcap::Metadata &metadata);

/// Holds what the messages of one channel are.
struct Stream {
    static std::optional<Stream> of(const mcap::Channel &channel);
    [[nodiscard]] mcap::Channel toChannel(mcap::ChannelId id, const Address &address) const;
    auto operator<=>(const Stream &) const = default;

    std::size_t device = 0;
    PacketKind kind = PacketKind::Received;
    PeerId peer = PeerId::Any;
};

/// Returns the address of the device that a `Stream`'s channel belongs to.
Result<Address> addressIn(const mcap::Channel &channel);

std::string attachmentName(std::size_t device, const QString &name);
/// Returns the device, and the file's own name.
std::optional<std::pair<std::size_t, QString>> parseAttachmentName(const std::string &text);

mcap::Schema remarkSchema();
mcap::Channel remarkChannel();
QByteArray encodeBookmark(Timestamp time, const QString &text);
QByteArray encodeLoss(Timestamp time, std::uint64_t packetCount);
/// Returns nothing for a kind that a later release has added.
std::optional<Remark> decodeRemark(ByteView json);

} // namespace binnacle::recording
