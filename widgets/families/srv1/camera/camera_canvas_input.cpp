#include "widgets/families/srv1/camera/camera_canvas.h"

#include "widgets/families/srv1/camera/box_grip.h"

#include <QKeyEvent>

namespace binnacle::srv1 {

namespace {

constexpr QSize gridSize(gridColumns, gridRows);

/// Plain arrows are left for driving.
std::optional<QPoint> nudgeOf(const QKeyEvent &event)
{
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const auto step = steps.find(event.key());
    return step != steps.end() && event.modifiers().testFlag(Qt::ControlModifier) ? std::optional(step->second)
                                                                                  : std::nullopt;
}

} // namespace

std::optional<CameraCanvas::Grip> CameraCanvas::gripAt(QPointF point) const
{
    const std::vector<Sample> &samples = m_picker.samples();
    for (std::size_t index = m_picker.areBoxesInPlace() ? samples.size() : 0; index-- > 0;) {
        if (const Qt::Edges edges = edgesAt(map().rectOf(samples[index].box), point))
            return Grip{index, edges, samples[index].box};
    }
    return std::nullopt;
}

bool CameraCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && nudgeOf(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave) {
        m_pointer.reset();
        update(statusArea());
    }
    if (breaksOffDrag(*event) && std::exchange(m_drag, {}))
        m_picker.cancelEdit();
    return QWidget::event(event);
}

void CameraCanvas::mousePressEvent(QMouseEvent *event)
{
    if (!m_picker.view() || m_drag || !pictureArea().contains(event->position()))
        return;
    const Qt::KeyboardModifiers modifiers = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    m_drag = {event->position(), modifiers, modifiers ? std::nullopt : gripAt(event->position()),
              event->button() != Qt::LeftButton};
}

void CameraCanvas::mouseMoveEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    update(statusArea());
    if (m_drag) {
        dragTo(event->position());
    } else {
        const std::optional<Grip> grip = gripAt(event->position());
        setCursor(grip ? cursorFor(grip->edges) : Qt::CrossCursor);
    }
}

void CameraCanvas::dragTo(QPointF point)
{
    constexpr double clickTremble = 3;
    if (m_drag->isPan) {
        panBy(point - std::exchange(m_drag->start, point));
        return;
    }
    const QPoint from = map().cellAt(m_drag->start);
    if (!m_drag->grip) {
        if ((point - m_drag->start).manhattanLength() < clickTremble)
            return;
        const Box cell{from.x(), from.x(), from.y(), from.y()};
        if (!m_drag->modifiers)
            m_picker.clearSamples();
        m_picker.addSample(cell, !m_drag->modifiers.testFlag(Qt::ControlModifier));
        m_drag->grip = {m_picker.samples().size() - 1, Qt::RightEdge | Qt::TopEdge, cell};
    }
    const Grip &grip = *m_drag->grip;
    m_picker.moveSample(grip.sample, withEdgesMoved(grip.box, grip.edges, map().cellAt(point) - from, gridSize));
}

void CameraCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag || event->buttons() != Qt::NoButton)
        return;
    if (event->position() != m_drag->start)
        dragTo(event->position());
    m_drag.reset();
    m_picker.finishEdit();
}

void CameraCanvas::wheelEvent(QWheelEvent *event)
{
    if (!m_drag)
        setZoom(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void CameraCanvas::keyPressEvent(QKeyEvent *event)
{
    const std::optional<QPoint> nudge = nudgeOf(*event);
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool isControlled = event->modifiers().testFlag(Qt::ControlModifier);
    if (event->key() == Qt::Key_Escape && std::exchange(m_drag, {})) {
        m_picker.cancelEdit();
    } else if (m_drag || !m_picker.view()) {
        QWidget::keyPressEvent(event);
    } else if (nudge && !m_picker.samples().empty()) {
        const Box box = m_picker.samples().back().box;
        m_picker.moveSample(m_picker.samples().size() - 1,
                            withEdgesMoved(box, isShifted ? Qt::RightEdge | Qt::TopEdge : allEdges, *nudge, gridSize));
        m_picker.finishEdit();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QPoint middle = map().cellAt(pictureArea().center());
        if (!isShifted && !isControlled)
            m_picker.clearSamples();
        m_picker.addSample({middle.x() - 2, middle.x() + 2, middle.y() - 2, middle.y() + 2}, !isControlled);
        m_picker.finishEdit();
    } else {
        event->ignore();
    }
}

} // namespace binnacle::srv1
