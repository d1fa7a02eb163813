#pragma once

#include "core/families/mavlink/protocol/frame.h"
#include "core/flight/health/health_follower.h"

namespace binnacle::mavlink {

/// Takes each SYS_STATUS or HIGH_LATENCY2 for a report, and a frame of any kind for a sign that the link is up.
class MavlinkHealthFeed final : public HealthFeed {
public:
    MavlinkHealthFeed(HealthFollowers &followers, std::shared_ptr<const Dialect> dialect);

    [[nodiscard]] bool wants(std::string_view topic) const override;
    void addFrame(const Packet &packet, std::string_view topic, ByteView frame) override;
    void addRecord(const Record &record) override;
    void finish() override;

private:
    /// Which of the two sources to believe is known only at the end.
    struct LowestVoltages {
        std::optional<Sample> ofStatus;
        std::optional<Sample> ofCells;
        bool mayHaveWrapped = false;
    };

    void addMeasurements(const Record &record);

    HealthFollowers &m_followers;
    std::shared_ptr<const Dialect> m_dialect;
    std::map<Origin, LowestVoltages, ByTagValues> m_voltages;
    /// This is the frame of the record that follows.
    FrameView m_frame;
};

} // namespace binnacle::mavlink
