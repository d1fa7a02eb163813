#pragma once

#include "core/families/srv1/vision/picker.h"

#include <QWidget>

namespace binnacle::srv1 {

/// Shows the picture's colours with U across and V upward, and the bin as a box that can be moved, resized or drawn
/// anew.
class UvPlane : public QWidget {
    Q_OBJECT

public:
    explicit UvPlane(Picker &picker, QWidget *parent = nullptr);

    [[nodiscard]] QPointF pointOf(double u, double v) const;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] QRectF planeArea() const;
    [[nodiscard]] QRectF rectOf(const ColorBin &bin) const;
    [[nodiscard]] QPoint levelsAt(QPointF point) const;
    void paintColors(QPainter &painter) const;

    struct Drag {
        QPoint start;
        Qt::Edges edges;
        ColorBin limits;
    };

    Picker &m_picker;
    std::optional<Drag> m_drag;
};

} // namespace binnacle::srv1
