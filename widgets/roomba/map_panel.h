#pragma once

#include "core/roomba/odometry.h"
#include "widgets/common/panel.h"

namespace binnacle::roomba {

/// The path that the wheels report, with the robot's first heading up the screen.
class MapPanel : public Panel {
    Q_OBJECT

public:
    explicit MapPanel(QWidget *parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 140}; }

private:
    void onSessionChanged() override;
    void refresh() override;
    void paintEvent(QPaintEvent *event) override;

    [[nodiscard]] QRectF shownArea() const;
    void paintRobot(QPainter &painter, const QTransform &toWidget) const;

    std::shared_ptr<const Series> m_xMm;
    std::shared_ptr<const Series> m_yMm;
    /// In metres, x to the right of the screen and y down it.
    QPolygonF m_trail;
    std::size_t m_sampleCount = 0;
    Odometry m_odometry;
};

} // namespace binnacle::roomba
