#pragma once

#include "core/base/rate_meter.h"
#include "core/device/api/tracker.h"
#include "core/families/camera/protocol/part_reader.h"
#include "core/families/camera/tracker/color_search.h"

namespace binnacle::camera {

struct Frame {
    /// The search follows from the picture and the colours, so it is left out.
    bool operator==(const Frame &other) const { return time == other.time && jpeg == other.jpeg; }

    Timestamp time;
    SharedBytes jpeg;
    std::shared_ptr<const ColorSearch> search;
};

/// Keeps the newest picture, and the colours that each picture is searched for.
class CameraTracker final : public TrackerOf<CameraTracker> {
public:
    static constexpr int largestPictureSide = 4096;

    [[nodiscard]] const std::optional<Frame> &frame() const { return m_frame; }
    [[nodiscard]] const Bins &bins() const { return m_bins; }
    [[nodiscard]] const BlobFilter &blobFilter() const { return m_blobFilter; }

    [[nodiscard]] Summary summary(Timestamp now) const override;
    [[nodiscard]] QStringList caveats() const override;
    [[nodiscard]] std::vector<Record> latestRecords() const override;
    [[nodiscard]] std::size_t copySizeBytes() const override;
    bool operator==(const CameraTracker &) const = default;

private:
    void onReceived(const Packet &packet, RecordSink &out) override;
    void onSent(const Packet & /*packet*/, RecordSink & /*out*/) override {}
    void onNote(Timestamp time, const Note &note, RecordSink &out) override;
    void onLinkChanged(Timestamp /*time*/, RecordSink & /*out*/) override { m_reader = {}; }

    void takePart(Timestamp time, ByteView part, RecordSink &out);
    [[nodiscard]] std::vector<Record> blobRecords() const;

    PartReader m_reader;
    std::optional<Frame> m_frame;
    RateMeter m_frameRate;
    Duration m_lastInterval{};
    Bins m_bins{};
    BlobFilter m_blobFilter;
    std::uint64_t m_receivedBytes = 0;
    std::uint64_t m_brokenCount = 0;
    std::uint64_t m_oversizeCount = 0;
};

} // namespace binnacle::camera
