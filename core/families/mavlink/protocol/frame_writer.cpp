#include "core/families/mavlink/protocol/frame_writer.h"

namespace binnacle::mavlink {

FrameWriter::FrameWriter(ComponentId component, std::optional<SigningKey> key)
    : m_sender(component)
    , m_key(key)
{
}

Bytes FrameWriter::write(const Message &message, Timestamp now)
{
    const std::uint32_t id = message.definition().id;
    const bool isVersion2 = m_isVersion2 || m_key || id > 0xFF;
    const ByteView payload = message.wirePayload(isVersion2);

    Bytes frame{isVersion2 ? startByteV2 : startByteV1, std::uint8_t(payload.size())};
    if (isVersion2)
        frame.insert(frame.end(), {std::uint8_t(m_key ? 1 : 0), 0});
    frame.insert(frame.end(), {m_sequence++, m_sender.system, m_sender.component, std::uint8_t(id)});
    if (isVersion2)
        appendLittleEndian(frame, std::uint16_t(id >> 8));
    append(frame, payload);
    appendLittleEndian(frame, crc16(message.definition().crcExtra, crc16(ByteView(frame).subspan(1))));

    if (m_key) {
        m_signingTime = std::max(m_signingTime + 1, toSigningTime(now));
        // The signature begins with link id 0 and six bytes of time.
        appendLittleEndian(frame, m_signingTime << 8);
        frame.pop_back();
        append(frame, signatureTag(*m_key, frame));
    }
    return frame;
}

} // namespace binnacle::mavlink
