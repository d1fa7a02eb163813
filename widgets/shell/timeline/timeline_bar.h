#pragma once

#include "core/station/station.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace binnacle {

class ActionRegistry;
class TimelineTrack;

/// Shows the transport controls around the track. It registers the actions whose ids begin with "replay.".
class TimelineBar final : public QWidget {
    Q_OBJECT

public:
    TimelineBar(Station &station, ActionRegistry &actions);

    /// See `TimelineTrack::markSpan()`.
    void markSpan(const Session *session, std::optional<TimeRange> span);

private:
    void addPlayingActions();
    void addSteppingActions();
    void addViewActions();
    void layOut();
    /// Returns a function that starts a replay if need be, and then runs `action` on the player.
    std::function<void()> whileReplaying(const std::function<void(Player &)> &action);
    void changeSpeed(int steps);
    void seekToTypedTime();
    void refreshControls();
    void refreshTime();

    Station &m_station;
    ActionRegistry &m_actions;
    Timeline &m_timeline;
    Player &m_player;
    TimelineTrack *m_track;
    QLineEdit *m_time;
    QLabel *m_length;
    QComboBox *m_speed;
};

} // namespace binnacle
