#include "widgets/families/srv1/camera/box_grip.h"

namespace binnacle::srv1 {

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

Box withEdgesMoved(Box box, Qt::Edges edges, QPoint steps, QSize space)
{
    if (edges == allEdges) {
        steps = {std::clamp(steps.x(), -box.x1, space.width() - 1 - box.x2),
                 std::clamp(steps.y(), -box.y1, space.height() - 1 - box.y2)};
    }
    const auto shift = [edges](Qt::Edge edge, int by) { return edges.testFlag(edge) ? by : 0; };
    const Box moved{box.x1 + shift(Qt::LeftEdge, steps.x()), box.x2 + shift(Qt::RightEdge, steps.x()),
                    box.y1 + shift(Qt::BottomEdge, steps.y()), box.y2 + shift(Qt::TopEdge, steps.y())};
    return moved.sorted();
}

} // namespace binnacle::srv1
