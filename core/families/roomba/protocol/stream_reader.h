#pragma once

#include "core/families/roomba/protocol/sensors.h"

namespace binnacle::roomba {

/// Says whether a frame's checksum covers its first byte. iRobot's documents disagree; every robot that we know of
/// does.
enum class ChecksumRule { WithHeader, WithoutHeader };

std::size_t frameSize(const PacketList &ids);
Bytes encodeFrame(const PacketList &ids, const SensorValues &values, ChecksumRule rule);
/// Returns whether the bytes hold two whole frames in a row, of whatever packets.
bool looksLikeStream(ByteView bytes);

/// Finds the frames of the stream that was asked for.
/// One damaged frame in 256 passes an 8-bit checksum, so a frame must also end where the next thing begins: another
/// frame, text, or silence.
class StreamReader {
public:
    struct Piece {
        /// This is what came before the frame, or with no frame, and belongs to none.
        Bytes skipped;
        std::optional<SensorValues> frame;
    };

    StreamReader() = default;
    StreamReader(PacketList ids, Model model);

    [[nodiscard]] const PacketList &ids() const { return m_ids; }

    std::vector<Piece> receive(ByteView bytes);
    /// Returns whether a whole frame waits to see what follows it.
    [[nodiscard]] bool isHoldingFrame() const { return !m_ids.empty() && m_pending.size() >= m_frameSize; }
    /// The line has gone quiet.
    std::vector<Piece> flush() { return scan(true); }

    bool operator==(const StreamReader &) const = default;

private:
    enum class Fit { No, NotYet, Yes };

    std::vector<Piece> scan(bool isQuiet);
    [[nodiscard]] Fit fitOfLayout(ByteView bytes) const;
    [[nodiscard]] Fit fitOfSequel(ByteView bytes, bool isQuiet) const;
    std::optional<SensorValues> decode(ByteView frame);

    PacketList m_ids;
    Model m_model = Model::Oi;
    std::size_t m_frameSize = 0;
    Bytes m_pending;
    ChecksumRule m_rule = ChecksumRule::WithHeader;
    int m_framesOfOtherRule = 0;
};

} // namespace binnacle::roomba
