#include "widgets/panels/picker/box_grip.h"

namespace binnacle {

Qt::Edges edgesAt(const QRectF &rect, QPointF point)
{
    constexpr double reach = 4;
    if (!rect.adjusted(-reach, -reach, reach, reach).contains(point))
        return {};
    Qt::Edges edges;
    if (point.x() < rect.left() + reach || point.x() > rect.right() - reach)
        edges |= point.x() < rect.center().x() ? Qt::LeftEdge : Qt::RightEdge;
    if (point.y() < rect.top() + reach || point.y() > rect.bottom() - reach)
        edges |= point.y() < rect.center().y() ? Qt::TopEdge : Qt::BottomEdge;
    return edges ? edges : allEdges;
}

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    const bool isAcross = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool isUpright = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (!edges)
        return Qt::CrossCursor;
    if (edges == allEdges)
        return Qt::SizeAllCursor;
    if (isAcross && isUpright)
        return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    return isAcross ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

QRect withEdgesMoved(const QRect &box, Qt::Edges edges, QPoint steps, QSize space)
{
    if (edges == allEdges) {
        steps = {std::min(std::max(steps.x(), -box.left()), space.width() - 1 - box.right()),
                 std::min(std::max(steps.y(), -box.top()), space.height() - 1 - box.bottom())};
    }
    const auto shift = [edges](Qt::Edge edge, int by) { return edges.testFlag(edge) ? by : 0; };
    return QRect::span(box.topLeft() + QPoint(shift(Qt::LeftEdge, steps.x()), shift(Qt::TopEdge, steps.y())),
                       box.bottomRight() + QPoint(shift(Qt::RightEdge, steps.x()), shift(Qt::BottomEdge, steps.y())));
}

} // namespace binnacle
