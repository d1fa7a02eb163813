#pragma once

#include "core/flight/health/health_reader.h"
#include "core/flight/reading/mode_history.h"
#include "widgets/common/time_axis.h"

#include <QWidget>

namespace binnacle {

/// Shows one lane for each sensor over the whole flight. A fault is a tall bar, so that it shows without its colour.
class HealthLanes final : public QWidget {
    Q_OBJECT

public:
    /// `reader` and `modes` outlive the widget.
    HealthLanes(const HealthReader &reader, const ModeHistory &modes);

    /// Reads the history afresh.
    void setTimes(Timestamp origin, Timestamp playhead);
    [[nodiscard]] TimeAxis axis() const;

signals:
    void clicked(binnacle::Timestamp time);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    /// Returns the height that the mode and armed bands take above the sensors' lanes.
    [[nodiscard]] int bandsHeight() const;
    void paintBands(QPainter &painter, double top) const;
    void paintStretch(QPainter &painter, const QRectF &lane, const HealthHistory::Change &start, Timestamp end) const;

    const HealthReader &m_reader;
    const ModeHistory &m_modes;
    Timestamp m_origin;
    Timestamp m_playhead;
};

} // namespace binnacle
