#pragma once

#include "core/families/srv1/vision/grid.h"

#include <QRectF>

#include <cmath>

namespace binnacle::srv1 {

/// Says where the whole picture lies in a widget, and so where each cell of the robot's bottom-up grid does.
struct PictureMap {
    [[nodiscard]] QSizeF cellSize() const { return {area.width() / gridColumns, area.height() / gridRows}; }

    /// A point outside gives the nearest cell.
    [[nodiscard]] QPoint cellAt(QPointF point) const
    {
        const double column = std::floor((point.x() - area.left()) / cellSize().width());
        const double rowFromTop = std::floor((point.y() - area.top()) / cellSize().height());
        return {int(std::clamp(column, 0.0, gridColumns - 1.0)),
                gridRows - 1 - int(std::clamp(rowFromTop, 0.0, gridRows - 1.0))};
    }

    /// Returns the bottom left corner of a cell.
    [[nodiscard]] QPointF cornerOf(double x, double y) const
    {
        return {area.left() + x * cellSize().width(), area.bottom() - y * cellSize().height()};
    }

    [[nodiscard]] QRectF rectOf(Box box) const { return {cornerOf(box.x1, box.y2 + 1), cornerOf(box.x2 + 1, box.y1)}; }

    /// Maps a Blackfin's box, which counts pixels from the top, in pairs.
    [[nodiscard]] QRectF rectOfPixels(Box box, QSize picture) const
    {
        const double across = area.width() / picture.width();
        const double down = area.height() / picture.height();
        return {area.left() + box.x1 * across, area.top() + box.y1 * down, (box.width() + 1) * across,
                box.height() * down};
    }

    QRectF area;
};

} // namespace binnacle::srv1
