#pragma once

#include "core/log/mcap/records.h"

#include <QString>

namespace binnacle::mcap {

/// Holds bytes that could not be used.
struct Damage {
    enum class Cause { Corrupt, CutOff, TooLarge };

    [[nodiscard]] QString describe() const;

    Cause cause = Cause::Corrupt;
    std::uint64_t sizeBytes = 0;
};

/// Takes a file's content, whether it lay in a chunk or not. Indexes are left out: we keep an index of our own.
class Visitor {
public:
    virtual ~Visitor() = default;

    virtual void onSchema(const Schema & /*schema*/) {}
    virtual void onChannel(const Channel & /*channel*/) {}
    virtual void onMessage(const Message & /*message*/) {}
    virtual void onAttachment(const Attachment & /*attachment*/) {}
    virtual void onMetadata(const Metadata & /*metadata*/) {}
    virtual void onDamage(const Damage & /*damage*/) {}
    /// Receives the times of the messages in a chunk, or in the whole file.
    virtual void onExtent(Time /*earliest*/, Time /*latest*/) {}
    [[nodiscard]] virtual bool wantsMessages() const { return true; }
};

/// Decodes any record but a chunk. It returns false if the record is malformed or fails its CRC.
bool decodeRecord(Opcode opcode, ByteView body, Visitor &visitor);
/// Its messages are unpacked into `storage`. Says why, if that fails.
std::optional<Damage::Cause> decodeChunk(ByteView body, Bytes &storage, Visitor &visitor);

} // namespace binnacle::mcap
