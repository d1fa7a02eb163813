#pragma once

#include "core/device/api/driver.h"
#include "core/families/roomba/tracker/tracker.h"

namespace binnacle::roomba {

/// Keeps sensor values coming, by a stream or by one request at a time.
class Poller {
public:
    explicit Poller(const RoombaTracker &tracker)
        : m_tracker(tracker)
    {
    }

    /// The robot has been found anew, or is to be read another way.
    void restart(Timestamp now);
    /// Call this only while nothing else is to be sent and no reply is awaited.
    void update(Outbox &out);
    /// When `update()` next has something to do, as of the last.
    [[nodiscard]] Timestamp dueAt() const { return m_dueAt; }

private:
    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    void keepStreaming(Outbox &out);
    void poll(const std::vector<Polling::Turn> &turns, Outbox &out);

    const RoombaTracker &m_tracker;
    PacketList m_streamList;
    std::optional<std::pair<Model, int>> m_streamListMadeFor;
    std::map<PacketId, Timestamp> m_turnsDueAt;
    Timestamp m_dueAt;
    Timestamp m_restartedAt;
    Timestamp m_streamAskedAt;
    Timestamp m_pausedAt;
    int m_unansweredStreams = 0;
};

} // namespace binnacle::roomba
