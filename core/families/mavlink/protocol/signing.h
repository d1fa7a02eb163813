#pragma once

#include "core/base/result.h"
#include "core/families/mavlink/protocol/frame.h"

namespace binnacle::mavlink {

using SigningKey = std::array<std::uint8_t, 32>;

/// A key file holds 64 hex digits, the 32 bytes themselves, or a passphrase, whose SHA-256 is the key.
Result<SigningKey> parseSigningKey(ByteView content);

/// Signing time counts steps of 10 µs from the start of 2015.
std::uint64_t toSigningTime(Timestamp time);

/// Returns the six bytes that end a signed frame. `signedPart` is all that comes before them.
std::array<std::uint8_t, 6> signatureTag(const SigningKey &key, ByteView signedPart);

enum class Signature { Absent, Unverified, Good, WrongKey, Replayed };

/// Checks frames against one key, and remembers the last timestamp of each stream.
class Verifier {
public:
    explicit Verifier(const SigningKey &key)
        : m_key(key)
    {
    }

    /// With `now`, a stream that begins more than a minute before it counts as replayed.
    Signature check(FrameView frame, std::optional<Timestamp> now);

    /// Returns how far the clock of the furthest sender was ahead of `now`, among the frames that passed. It is never
    /// negative.
    [[nodiscard]] Duration clockLead() const { return m_clockLead; }

    bool operator==(const Verifier &) const = default;

private:
    SigningKey m_key;
    std::map<std::pair<ComponentId, std::uint8_t>, std::uint64_t> m_lastTimes;
    Duration m_clockLead{};
};

} // namespace binnacle::mavlink
