#pragma once

#include "core/base/time.h"

#include <QRectF>

class QPainter;

namespace binnacle {

/// Maps a stretch of time onto a row of pixels.
struct TimeAxis {
    [[nodiscard]] double xOf(Timestamp time) const;
    [[nodiscard]] Timestamp timeAt(double x) const;

    /// Labels round times, counted from `origin`, along `box`.
    void drawTicks(QPainter &painter, const QRectF &box, Timestamp origin) const;

    Timestamp from;
    Timestamp to;
    double left = 0;
    double width = 1;
};

/// Returns the shortest of the usual clock steps (… 1 s, 2 s, 5 s, 10 s, 15 s, 30 s, 1 min …) that is at least `step`.
Duration roundTimeStep(Duration step);

} // namespace binnacle
