#pragma once

#include "core/families/mavlink/protocol/frame.h"

namespace binnacle::mavlink {

/// Takes SETUP_SIGNING frames, which carry a signing key, out of a byte stream and leaves every other byte in place.
class SigningKeyFilter {
public:
    struct Filtered {
        Bytes bytes;
        int removedFrames = 0;
    };

    /// Holds back an end that may yet prove to be such a frame, unless it completes another. Passing no bytes releases
    /// it.
    Filtered redactSecrets(ByteView bytes);

private:
    Filtered release();

    /// This is the end of the stream, from one frame's length before the suspect.
    Bytes m_recent;
    /// This is where in it such a frame may start, or else its size.
    std::size_t m_suspectOffset = 0;
    /// This is how much of it has been passed on.
    std::size_t m_passedBytes = 0;
};

} // namespace binnacle::mavlink
