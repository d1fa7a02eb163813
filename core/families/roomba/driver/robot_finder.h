#pragma once

#include "core/families/roomba/driver/step_queue.h"
#include "core/families/roomba/driver/wake_line.h"

namespace binnacle::roomba {

/// Wakes a silent robot, finds its baud rate, and works out its model. Bytes at a wrong rate can act as commands, so it
/// sends few: three for each rate, and two for each question.
class RobotFinder {
public:
    /// `bauds` has the likely rates. It has one if the user named it, and none on a link whose rate we cannot set.
    RobotFinder(const RoombaTracker &tracker, StepQueue &steps, WakeLine &wakeLine, std::vector<int> bauds);

    /// Starts over, at the rate that last worked.
    void restart(Outbox &out);
    /// Looks for the robot even though we put it to sleep.
    void call(Outbox &out);
    void preferBaud(int baud);

    /// Call this only while the queue is idle and no reply is awaited.
    void update(Outbox &out);
    [[nodiscard]] bool hasFound() const { return m_stage == Stage::Found && state().isAnswering(); }
    [[nodiscard]] Timestamp waitsUntil() const { return m_waitUntil; }

private:
    enum class Stage { Searching, Identifying, Found };

    [[nodiscard]] const RoombaState &state() const { return m_tracker.state(); }
    void search(Outbox &out);
    [[nodiscard]] std::vector<int> baudsOfRound() const;
    void greet(Outbox &out);
    void identify(Outbox &out);
    /// Returns whether a request went out. None does once the packet has been answered, or asked for too often.
    bool ask(PacketId id, Outbox &out);
    [[nodiscard]] bool wasAnswered(PacketId id) const;

    const RoombaTracker &m_tracker;
    StepQueue &m_steps;
    WakeLine &m_wakeLine;
    std::vector<int> m_bauds;
    bool m_isBaudFixed;
    Stage m_stage = Stage::Searching;
    int m_round = 0;
    std::size_t m_triedBauds = 0;
    std::map<PacketId, int> m_askedCounts;
    Timestamp m_heardAt;
    Timestamp m_waitUntil;
    std::optional<Timestamp> m_parkedProbeAt;
    bool m_isCalled = false;
    bool m_hasPausedOldStream = false;
};

} // namespace binnacle::roomba
