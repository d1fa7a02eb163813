#pragma once

#include "core/families/helm/tracker/state.h"

#include <QWidget>

namespace binnacle {
class Gauge;
class Lamp;
} // namespace binnacle

namespace binnacle::helm {

/// Shows the original helm's displays: boat number, team, active zone and game status, with the bytes last sent.
class LampPanel : public QWidget {
    Q_OBJECT

public:
    explicit LampPanel(QWidget *parent = nullptr);

    void setState(const HelmState &state, bool isStale);

private:
    Gauge *m_boat;
    Gauge *m_team;
    Gauge *m_zone;
    Gauge *m_bytes;
    Lamp *m_key;
    Lamp *m_matched;
    Lamp *m_playing;
    Lamp *m_standingDown;
};

} // namespace binnacle::helm
