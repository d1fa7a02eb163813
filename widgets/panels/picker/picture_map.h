#pragma once

#include <QRectF>

#include <algorithm>
#include <cmath>

namespace binnacle {

/// Says where the whole picture lies in a widget, and so where each of its cells does. Cells count from the top left.
struct PictureMap {
    [[nodiscard]] QSizeF cellSize() const
    {
        return {area.width() / cellCount.width(), area.height() / cellCount.height()};
    }
    /// A point outside gives the nearest cell.
    [[nodiscard]] QPoint cellAt(QPointF point) const
    {
        const auto nearest = [](double cells, int count) {
            return int(std::clamp(std::floor(cells), 0.0, count - 1.0));
        };
        return {nearest((point.x() - area.left()) / cellSize().width(), cellCount.width()),
                nearest((point.y() - area.top()) / cellSize().height(), cellCount.height())};
    }
    /// Returns the top left corner of a cell.
    [[nodiscard]] QPointF cornerOf(double x, double y) const
    {
        return {area.left() + x * cellSize().width(), area.top() + y * cellSize().height()};
    }
    [[nodiscard]] QRectF rectOf(const QRect &cells) const
    {
        return {cornerOf(cells.left(), cells.top()), cornerOf(cells.right() + 1, cells.bottom() + 1)};
    }

    QRectF area;
    QSize cellCount;
};

} // namespace binnacle
