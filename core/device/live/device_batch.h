#pragma once

#include "core/device/api/session.h"

#include <map>

namespace binnacle {

struct LiveStatus {
    enum class LinkState { Opening, Open, Reconnecting, Closed };

    bool operator==(const LiveStatus &) const = default;

    LinkState link = LinkState::Opening;
    bool isReady = false;
    Motion motion = Motion::None;
    bool mayStillBeMoving = false;
    /// While Stop all is latched: nothing if the stop was sent, else why it could not be.
    std::optional<QString> stopFailure;
    bool isStopLatched = false;
    std::optional<StopLimitation> stopLimitation;
    /// This says why no guard would stop the robot after a crash.
    std::optional<QString> guardFailure;
};

/// Holds all that a worker has for the GUI thread since that last looked.
struct DeviceBatch {
    /// Only the newest state is kept.
    std::optional<Snapshot> snapshot;
    LiveStatus status;
    std::vector<Reply> replies;
    std::vector<Event> events;
    std::map<SeriesKey, std::vector<Sample>> samples;
    /// These two only on request.
    std::vector<Record> records;
    std::vector<OwnedPacket> traffic;
    /// Events, samples and records that did not fit while the GUI thread was away.
    std::size_t droppedCount = 0;
    /// The link could not be opened the first time, and the worker has given up.
    std::optional<Error> openFailure;
    /// The program froze with the robot in motion, and the worker has latched Stop all.
    bool hasFrozen = false;
};

/// Holds what the GUI thread wants in its batches.
struct Subscription {
    std::vector<SeriesKey> series;
    bool wantsRecords = false;
    bool wantsTraffic = false;
};

/// Gathers a tracker's results into a bounded batch.
class BatchCollector final : public RecordSink {
public:
    [[nodiscard]] bool wants(std::string_view topic) const override;
    [[nodiscard]] bool wantsDerivedRecords() const override { return true; }
    void addRecord(const Record &record) override;
    void addEvent(const Event &event) override;
    void addTraffic(const Packet &packet);

    DeviceBatch take();

    Subscription subscription;
    DeviceBatch batch;

private:
    [[nodiscard]] bool keepsRecords() const;
    bool hasRoom();

    std::size_t m_itemCount = 0;
};

} // namespace binnacle
