#pragma once

#include "core/vision/picker.h"
#include "widgets/panels/picker/picture_map.h"

#include <QWidget>

namespace binnacle {

/// Shows the picture's colours without their lightness: U and V, hue and saturation, or A and B. The bin is a box that
/// can be moved, resized or drawn anew.
class ColorPlane : public QWidget {
    Q_OBJECT
public:
    explicit ColorPlane(Picker &picker);

    [[nodiscard]] QPointF pointOf(double across, double up) const { return map().cornerOf(across, 256 - up); }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    struct Drag {
        QPoint start;
        Qt::Edges edges;
        QRect box;
    };

    /// The next channel after this one goes upward.
    [[nodiscard]] int acrossChannel() const { return m_picker.space() == ColorSpace::Hsv ? 0 : 1; }
    /// Each cell is one level of both channels.
    [[nodiscard]] PictureMap map() const;
    [[nodiscard]] QPoint cellAt(QPointF point) const;
    /// A bin that wraps has two boxes, each of which reaches out of the plane.
    [[nodiscard]] QList<QRect> boxesOf(const ColorBin &bin) const;
    [[nodiscard]] std::optional<Drag> gripAt(QPointF point) const;
    [[nodiscard]] QRgb colorAt(int across, int up) const;
    void paintColors(QPainter &painter) const;

    Picker &m_picker;
    std::optional<Drag> m_drag;
    std::map<ColorSpace, QImage> m_backdrops;
};

} // namespace binnacle
