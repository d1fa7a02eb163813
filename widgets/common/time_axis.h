#pragma once

#include "core/base/round_steps.h"

#include <QRectF>

class QPainter;

namespace binnacle {

/// Maps a stretch of time onto a row of pixels.
struct TimeAxis {
    [[nodiscard]] double xOf(Timestamp time) const;
    [[nodiscard]] Timestamp timeAt(double x) const;

    /// Labels round times, counted from `origin`, along `box`.
    void drawTicks(QPainter &painter, const QRectF &box, Timestamp origin) const;
    /// Draws a line through `area` at each round time, and its label below.
    void drawGrid(QPainter &painter, const QRectF &area, Timestamp origin) const;

    Timestamp from;
    Timestamp to;
    double left = 0;
    double width = 1;
};

} // namespace binnacle
