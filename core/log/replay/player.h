#pragma once

#include "core/log/replay/timeline.h"

#include <QTimer>

namespace binnacle {

/// Says where playing on by `travel`, which may be negative, takes the playhead.
struct PlaybackStep {
    static PlaybackStep from(Timestamp position, Duration travel, TimeRange span, std::optional<TimeRange> loop,
                             std::span<const TimeRange> gapsToSkip);

    Timestamp position;
    bool hasReachedEdge = false;
};

/// Moves the timeline's playhead by a monotonic clock, so that the pace holds whatever drawing costs.
class Player final : public QObject {
    Q_OBJECT

public:
    static constexpr double slowest = 0.05;
    static constexpr double fastest = 100;

    explicit Player(Timeline &timeline);

    [[nodiscard]] Timeline &timeline() const { return m_timeline; }

    /// Playing starts from the other end if the playhead is already at this one.
    void play(Direction direction = Direction::Forward);
    void pause();
    [[nodiscard]] bool isPlaying() const { return m_timer.isActive(); }
    [[nodiscard]] Direction direction() const { return m_direction; }

    void setSpeed(double factor);
    [[nodiscard]] double speed() const { return m_speed; }
    void setLoop(std::optional<TimeRange> range);
    [[nodiscard]] std::optional<TimeRange> loop() const { return m_loop; }
    void setSkipsGaps(bool skipsGaps);
    [[nodiscard]] bool skipsGaps() const { return m_skipsGaps; }

signals:
    void changed();

private:
    void tick();

    Timeline &m_timeline;
    QTimer m_timer;
    Timestamp m_lastTick;
    Direction m_direction = Direction::Forward;
    double m_speed = 1;
    std::optional<TimeRange> m_loop;
    bool m_skipsGaps = false;
};

} // namespace binnacle
