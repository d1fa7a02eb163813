#pragma once

#include "core/families/srv1/vision/grid.h"

#include <QEvent>
#include <QRectF>

/// Taking hold of a box whose y grows upward: by its edges to resize it, or by all four to move it.
namespace binnacle::srv1 {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;

/// None for a point outside.
Qt::Edges edgesAt(const QRectF &rect, QPointF point);
Qt::CursorShape cursorFor(Qt::Edges edges);
/// Sorted. A box that is moved whole stays inside `space`.
Box withEdgesMoved(Box box, Qt::Edges edges, QPoint steps, QSize space);

/// Whether a drag's release will now never come. Its edit holds the picture still, so it must not be left open.
inline bool breaksOffDrag(const QEvent &event)
{
    return event.type() == QEvent::Hide || event.type() == QEvent::WindowDeactivate;
}

} // namespace binnacle::srv1
