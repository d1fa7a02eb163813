#pragma once

#include "core/families/roomba/tracker/state.h"
#include "core/series/series_key.h"

#include <QWidget>

#include <map>

namespace binnacle {
class Gauge;
}

namespace binnacle::roomba {

/// Shows the battery's numbers.
class Gauges : public QWidget {
    Q_OBJECT

public:
    explicit Gauges(QWidget *parent = nullptr);

    void setState(const RoombaState &state, Timestamp now);

signals:
    void plotWanted(const binnacle::SeriesKey &key);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    Gauge *add(const QString &caption, const QString &meaning, const SeriesKey &key);
    void showCharge(const RoombaState &state);

    std::map<QObject *, SeriesKey> m_keys;
    Gauge *m_battery;
    Gauge *m_timeLeft;
    Gauge *m_charging;
    Gauge *m_voltage;
    Gauge *m_current;
    Gauge *m_temperature;
};

} // namespace binnacle::roomba
