#pragma once

#include "core/station/station.h"

#include <QWidget>

class QPushButton;

namespace binnacle {

class Banner;

/// Shows the states that must never go unnoticed: the guard is missing, Stop all is on, or the panels show a replay.
/// It keeps its height while it has nothing to say, so that it moves nothing when it has.
class StateBanner final : public QWidget {
    Q_OBJECT

public:
    explicit StateBanner(Station &station);

private:
    void refreshDevices();
    void submitAlternativeStops();
    void refreshStop();
    void refreshReplay();
    [[nodiscard]] QStringList caveatsOf(const Replay &source) const;
    [[nodiscard]] QStringList whatReachesLiveDevices() const;

    Station &m_station;
    Banner *m_guard;
    Banner *m_stop;
    Banner *m_replay;
    std::array<QPushButton *, 2> m_alternativeButtons;
    QPushButton *m_cancelButton;
    QPushButton *m_closeButton;
    QPushButton *m_returnButton;
    /// This holds a sentence for each live device that Stop all does not halt.
    QStringList m_unreached;
    QStringList m_endedLogNames;
    bool m_hasReachedDevice = false;
};

} // namespace binnacle
