#pragma once

#include "core/log/mcap/writer.h"
#include "core/log/recording/backlog.h"

namespace binnacle::recording {

/// Turns the rounds of a backlog into the bytes of a recording.
class Encoder {
public:
    Encoder();

    /// Ends with a whole chunk, so a file that stops here has lost nothing.
    [[nodiscard]] Bytes encode(Backlog::Round round);
    /// Returns the summary and the footer.
    [[nodiscard]] Bytes finish();

private:
    struct OpenChannel {
        mcap::ChannelId id{};
        std::uint32_t sequence = 0;
    };

    void addDevice(const DeviceSettings &settings, Timestamp time);
    /// Returns null when the format has no more channels to give.
    OpenChannel *channelFor(const Stream &stream);
    void addMessage(OpenChannel &channel, Timestamp time, ByteView bytes);
    void addRemark(const QByteArray &json);

    mcap::Writer m_writer;
    std::vector<Address> m_addresses;
    std::map<Stream, OpenChannel> m_channels;
    OpenChannel m_remarks{remarkChannel().id};
    Timestamp m_latestTime;
};

} // namespace binnacle::recording
