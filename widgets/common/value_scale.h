#pragma once

#include "core/series/series.h"

#include <QRectF>
#include <QString>

class QColor;
class QPainter;

namespace binnacle {

/// Holds the range of a chart's value axis and its round ticks, which have as many decimals as tell them apart.
struct ValueScale {
    /// `tickCount` is about how many ticks there is room for.
    static ValueScale around(Series::Extent extent, double tickCount, const QString &unit = {});
    static ValueScale exactly(Series::Extent extent, double tickCount, const QString &unit = {});

    [[nodiscard]] double xOf(double value, const QRectF &area) const;
    [[nodiscard]] double yOf(double value, const QRectF &area) const;
    [[nodiscard]] double valueAtY(double y, const QRectF &area) const;
    [[nodiscard]] std::vector<double> ticks() const;
    [[nodiscard]] QString labelOf(double value) const;
    /// Returns the room that the labels need beside a chart, in pixels.
    [[nodiscard]] double gutterWidth() const;

    /// Writes the labels outside one edge of the area.
    void paintLabels(QPainter &painter, const QRectF &area, Qt::Edge edge, const QColor &color) const;
    /// The lines run in the given direction.
    void paintGrid(QPainter &painter, const QRectF &area, Qt::Orientation orientation) const;

    double lowest = 0;
    double highest = 1;
    double step = 1;
    QString unit;
};

} // namespace binnacle
