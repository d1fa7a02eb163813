#pragma once

#include <QEvent>
#include <QRectF>

/// These functions drag a box of cells. Its edges resize it, and all four together move it.
namespace binnacle {

constexpr Qt::Edges allEdges = Qt::LeftEdge | Qt::RightEdge | Qt::TopEdge | Qt::BottomEdge;

/// A point outside has no edges.
Qt::Edges edgesAt(const QRectF &rect, QPointF point);
Qt::CursorShape cursorFor(Qt::Edges edges);
/// An edge may pass its opposite. A box that is moved whole stays inside `space`.
QRect withEdgesMoved(const QRect &box, Qt::Edges edges, QPoint steps, QSize space);

/// Returns whether a drag's release will now never come. Its edit holds the picture still, so it must not be left open.
inline bool breaksOffDrag(const QEvent &event)
{
    return event.type() == QEvent::Hide || event.type() == QEvent::WindowDeactivate;
}

} // namespace binnacle
