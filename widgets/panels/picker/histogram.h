#pragma once

#include "core/vision/picker.h"

#include <QWidget>

namespace binnacle {

/// Shows one channel of the picture and of the samples, with the bin's two limits to drag.
class Histogram : public QWidget {
    Q_OBJECT
public:
    Histogram(Picker &picker, int channel);

    [[nodiscard]] double xOf(double level) const { return 2 + level * (width() - 4) / levelCount(); }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] int levelCount() const { return levelCountOf(m_picker.space(), m_channel); }
    [[nodiscard]] int levelAt(double x) const;
    void paintCounts(QPainter &painter, std::span<const ColorLevels> colors, const QColor &ink) const;

    Picker &m_picker;
    int m_channel;
    /// This is set while a limit is being dragged.
    std::optional<bool> m_holdsMaximum;
};

/// An empty bin opens to everything first, so that one limit can be set at a time. A limit pushes its partner along,
/// but hues pass each other, and then wrap.
void setOneLimit(Picker &picker, int channel, bool isMaximum, int level);

} // namespace binnacle
