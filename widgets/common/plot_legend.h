#pragma once

#include "widgets/common/trace.h"

#include <QRectF>

class QPainter;

namespace binnacle {

/// Names a plot's traces in rows above it, and reads out their values.
class PlotLegend {
public:
    void layOut(const std::vector<Trace> &traces, double width);
    [[nodiscard]] double height() const;
    /// Returns the place of the trace whose entry is at this point.
    [[nodiscard]] std::optional<std::size_t> traceAt(QPointF position) const;
    void paint(QPainter &painter, const std::vector<Trace> &traces, const PlotView &view) const;

private:
    std::vector<QRectF> m_boxes;
};

} // namespace binnacle
