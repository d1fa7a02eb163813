#pragma once

#include "core/station/station.h"

#include <QWidget>

class QPushButton;

namespace binnacle {

class Banner;

/// The two states that must never go unnoticed: Stop all is on, and the panels show the past.
class StateBanner final : public QWidget {
    Q_OBJECT

public:
    explicit StateBanner(Station &station);

private:
    void refreshStop();
    void refreshPast();

    Station &m_station;
    Banner *m_stop;
    Banner *m_past;
    QPushButton *m_cancelButton;
    QPushButton *m_returnButton;
};

} // namespace binnacle
