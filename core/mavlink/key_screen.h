#pragma once

#include "core/mavlink/frame.h"

namespace binnacle::mavlink {

/// Takes SETUP_SIGNING frames, which carry a signing key, out of a byte stream and leaves every other byte in place.
class KeyScreen {
public:
    struct Screened {
        Bytes bytes;
        int removedFrames = 0;
    };

    /// Holds back an end that may yet prove to be such a frame. Empty `bytes` release it.
    Screened screen(ByteView bytes);

    /// Most reads need no work, and no copy.
    [[nodiscard]] bool passesUnchanged(ByteView bytes) const;

private:
    Bytes m_held;
};

} // namespace binnacle::mavlink
