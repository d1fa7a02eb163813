#pragma once

#include "core/families/roomba/driver/step_queue.h"
#include "core/families/roomba/protocol/tune.h"

namespace binnacle::roomba {

/// Plays a tune of any length through two of the robot's song slots: one is loaded while the other sounds.
class TunePlayer {
public:
    TunePlayer(const RoombaTracker &tracker, StepQueue &steps)
        : m_tracker(tracker)
        , m_steps(steps)
    {
    }

    void play(const Tune &tune);
    /// No command silences a robot, so the song that has begun plays to its end.
    void cancel(Outbox &out);
    void update(Outbox &out);

    [[nodiscard]] bool isBusy() const { return m_isPlaying; }
    [[nodiscard]] Timestamp silentAt() const { return m_silentAt; }

private:
    void load(const Song &song);

    const RoombaTracker &m_tracker;
    StepQueue &m_steps;
    std::deque<Song> m_songs;
    Duration m_offset{};
    Timestamp m_silentAt;
    /// The next song is played from this slot.
    std::uint8_t m_slot = 0;
    bool m_isPlaying = false;
};

} // namespace binnacle::roomba
