#pragma once

#include "core/families/mavlink/protocol/message.h"
#include "core/families/mavlink/protocol/signing.h"

namespace binnacle::mavlink {

/// Wraps one sender's messages in numbered frames.
class FrameWriter {
public:
    explicit FrameWriter(ComponentId component, std::optional<SigningKey> key = {});

    /// Version 1 cannot be signed or carry an id above 255, so a frame that needs either is version 2 all the same.
    void setVersion2(bool isVersion2) { m_isVersion2 = isVersion2; }
    [[nodiscard]] ComponentId sender() const { return m_sender; }

    /// `now` matters only for signing.
    Bytes write(const Message &message, Timestamp now = {});

private:
    ComponentId m_sender;
    std::optional<SigningKey> m_key;
    bool m_isVersion2 = true;
    std::uint8_t m_sequence = 0;
    std::uint64_t m_signingTime = 0;
};

} // namespace binnacle::mavlink
