#pragma once

#include "core/families/srv1/vision/picker.h"

#include <QWidget>

class QSpinBox;

namespace binnacle::srv1 {

/// Shows one channel of the picture and of the samples, with the bin's two limits to drag.
class Histogram : public QWidget {
    Q_OBJECT

public:
    Histogram(Picker &picker, int channel, const QString &name);

    [[nodiscard]] double xOf(double level) const { return 2 + level * (width() - 4) / 256; }

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;

private:
    [[nodiscard]] int levelAt(double x) const { return std::clamp(int((x - 2) * 256 / (width() - 4)), 0, 255); }
    void paintCounts(QPainter &painter, std::span<const Yuv> colors, const QColor &ink) const;

    Picker &m_picker;
    int m_channel;
    /// While a limit is being dragged.
    std::optional<bool> m_holdsMaximum;
};

/// Shows the six limits of the current bin, each as a number and on a histogram.
class LimitsEditor : public QWidget {
    Q_OBJECT

public:
    explicit LimitsEditor(Picker &picker, QWidget *parent = nullptr);

private:
    void showLimits();

    Picker &m_picker;
    std::array<QSpinBox *, 6> m_limits{};
};

} // namespace binnacle::srv1
