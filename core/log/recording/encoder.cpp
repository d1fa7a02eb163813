#include "core/log/recording/encoder.h"

#include <algorithm>
#include <limits>

namespace binnacle::recording {

Encoder::Encoder()
{
    m_writer.add(versionRecord());
    m_writer.add(remarkSchema());
    m_writer.add(remarkChannel());
}

Bytes Encoder::encode(Backlog::Round round)
{
    // Each device's packets are in order already, and stay so.
    if (!std::ranges::is_sorted(round.entries, {}, &Backlog::Entry::time))
        std::ranges::stable_sort(round.entries, {}, &Backlog::Entry::time);
    for (const DeviceSettings &settings : round.devices)
        addDevice(settings, round.entries.empty() ? m_latestTime : round.entries.front().time);
    for (const Backlog::Entry &entry : round.entries) {
        m_latestTime = std::max(m_latestTime, entry.time);
        if (OpenChannel *channel = channelFor(entry.stream))
            addMessage(*channel, entry.time, ByteView(round.bytes).subspan(entry.offset, entry.size));
        else if (round.lostCount++ == 0)
            round.firstLossTime = entry.time;
    }
    for (const Remark &bookmark : round.bookmarks) {
        m_latestTime = std::max(m_latestTime, bookmark.time);
        addRemark(encodeBookmark(bookmark.time, bookmark.text));
    }
    if (round.lostCount > 0) {
        m_latestTime = std::max(m_latestTime, round.firstLossTime);
        addRemark(encodeLoss(round.firstLossTime, round.lostCount));
    }
    m_writer.closeChunk();
    return m_writer.takeOutput();
}

Bytes Encoder::finish()
{
    m_writer.finish();
    return m_writer.takeOutput();
}

void Encoder::addDevice(const DeviceSettings &settings, Timestamp time)
{
    const std::size_t device = m_addresses.size();
    m_addresses.push_back(settings.address);
    const mcap::Time fileTime = mcap::toFileTime(time);
    for (const Attachment &file : settings.attachments)
        m_writer.add(mcap::Attachment{fileTime, fileTime, attachmentName(device, file.name), "application/octet-stream",
                                      *file.content});
    // The channel is declared at once, so that a reader meets the devices in the order of their numbers.
    channelFor({device, PacketKind::Note});
}

Encoder::OpenChannel *Encoder::channelFor(const Stream &stream)
{
    if (const auto known = m_channels.find(stream); known != m_channels.end())
        return &known->second;
    if (m_channels.size() == std::numeric_limits<std::uint16_t>::max())
        return nullptr;
    const auto id = mcap::ChannelId(m_channels.size() + 1);
    m_writer.add(stream.toChannel(id, m_addresses[stream.device]));
    return &(m_channels[stream] = {id});
}

void Encoder::addMessage(OpenChannel &channel, Timestamp time, ByteView bytes)
{
    m_writer.add(mcap::Message{channel.id, channel.sequence++, mcap::toFileTime(time), mcap::toFileTime(time), bytes});
}

void Encoder::addRemark(const QByteArray &json)
{
    addMessage(m_remarks, m_latestTime, viewOf(json));
}

} // namespace binnacle::recording
