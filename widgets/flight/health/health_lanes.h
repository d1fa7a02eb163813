#pragma once

#include "core/flight/health/health_reader.h"
#include "widgets/common/time_axis.h"

#include <QWidget>

namespace binnacle {

/// Shows one lane for each sensor over the whole flight. A fault is a tall bar, so that it shows without its colour.
class HealthLanes final : public QWidget {
    Q_OBJECT

public:
    /// `reader` outlives the widget.
    explicit HealthLanes(const HealthReader &reader);

    /// Reads the history afresh.
    void setTimes(Timestamp origin, Timestamp playhead);
    [[nodiscard]] TimeAxis axis() const;

signals:
    void clicked(binnacle::Timestamp time);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void paintStretch(QPainter &painter, const QRectF &lane, const HealthHistory::Change &start, Timestamp end) const;

    const HealthReader &m_reader;
    Timestamp m_origin;
    Timestamp m_playhead;
};

} // namespace binnacle
