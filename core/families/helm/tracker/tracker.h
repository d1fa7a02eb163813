#pragma once

#include "core/device/api/tracker.h"
#include "core/families/helm/game/match_result.h"
#include "core/families/helm/protocol/frame_reader.h"

namespace binnacle::helm {

class HelmTracker final : public TrackerOf<HelmTracker> {
public:
    HelmTracker(HelmState initial, ApiMode api);

    [[nodiscard]] const HelmState &state() const { return m_parts.state; }
    /// Returns the answers that the helm owes and has not yet sent.
    [[nodiscard]] const std::vector<Transmission> &owedAnswers() const { return m_parts.owedAnswers; }
    [[nodiscard]] ApiMode apiMode() const { return m_parts.toRadio.mode(); }
    [[nodiscard]] std::uint64_t skippedBytes() const { return m_parts.fromRadio.skippedBytes(); }

    [[nodiscard]] std::optional<Timestamp> nextDeadline() const override;
    [[nodiscard]] Summary summary(Timestamp now) const override;

    bool operator==(const HelmTracker &) const = default;

private:
    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet &packet, RecordSink &out) override;
    void onNote(Timestamp time, const Note &note, RecordSink &out) override;
    void onLinkChanged(Timestamp time, RecordSink &out) override;
    void onDeadline(Timestamp due, RecordSink &out) override;

    void takeFrames(Timestamp time, PacketKind direction, const std::vector<Bytes> &frames, RecordSink &out);
    void takeReceived(Timestamp time, const Frame &frame, RecordSink &out);
    void takeSent(Timestamp time, const Frame &frame, RecordSink &out);
    void takePond(Timestamp time, PondView view, RecordSink &out);
    void publishMatch(Timestamp time, RecordSink &out);
    void publishStatus(Timestamp time, RecordSink &out);
    void watchBoat(Timestamp time, RecordSink &out);

    struct Parts {
        bool operator==(const Parts &) const = default;

        HelmState state;
        FrameReader fromRadio;
        FrameReader toRadio;
        std::vector<Transmission> owedAnswers;
        /// These are the last three bytes received, in which to spot the "OK" of command mode.
        std::array<char, 3> textTail{};
        std::vector<Field> status;
        std::optional<Standing> standing;
        std::uint64_t pondCount = 0;
        bool isBoatLost = false;
    };
    Parts m_parts;
};

} // namespace binnacle::helm
