#pragma once

#include "widgets/panels/picker/overlays.h"

#include <QWidget>

namespace binnacle {

/// Shows the picture, on which boxes are dragged, with a line of figures under it.
class PickerCanvas : public QWidget {
    Q_OBJECT

public:
    /// `emptyText` says what to do while there is neither a device nor a picture.
    PickerCanvas(Picker &picker, std::unique_ptr<Overlays> overlays, QString emptyText);

    [[nodiscard]] Overlays &overlays() { return *m_overlays; }
    [[nodiscard]] PictureMap map() const;
    /// Keeps what is under `anchor`, by default the middle, where it is. 1 fits the picture.
    void setZoom(double zoom, std::optional<QPointF> anchor = {});
    [[nodiscard]] double zoom() const { return m_zoom; }

    /// Returns what is under the pointer, or else the rates and the age.
    [[nodiscard]] QString statusText() const;
    /// Repaints only the figures, which change more often than the picture.
    void updateStatus();

    [[nodiscard]] QSize sizeHint() const override { return {400, 340}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 130}; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Holds the edges of one sample's box that move with the pointer: all four to move it.
    struct Grip {
        std::size_t sample = 0;
        Qt::Edges edges;
        QRect box;
    };
    struct Drag {
        QPointF start;
        Qt::KeyboardModifiers modifiers;
        std::optional<Grip> grip;
        bool isPan = false;
    };

    [[nodiscard]] QRectF pictureArea() const;
    [[nodiscard]] QRect statusArea() const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF point) const;
    [[nodiscard]] QString badgeText() const;
    [[nodiscard]] bool isStale() const;
    void panBy(QPointF shift);
    void dragTo(QPointF point);
    void paintPicture(QPainter &painter);

    Picker &m_picker;
    std::unique_ptr<Overlays> m_overlays;
    QString m_emptyText;
    double m_zoom = 1;
    /// This is the point of the picture that is in the middle, each from 0 to 1.
    QPointF m_focus{0.5, 0.5};
    std::optional<QPointF> m_pointer;
    std::optional<Drag> m_drag;
    QString m_shownStatus;
    QString m_shownBadge;
};

} // namespace binnacle
