#include "widgets/families/srv1/camera/camera_canvas.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/camera/box_grip.h"

#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>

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

CameraCanvas::CameraCanvas(Picker &picker, QWidget *parent)
    : QWidget(parent)
    , m_picker(picker)
    , m_overlays(picker)
{
    describe(
        this, tr("Camera picture"),
        tr("Drag to sample a colour. Shift-drag adds a sample, and Ctrl-drag marks what must not match.\n"
           "By keyboard: Enter makes a box, Ctrl+arrows move it, and Ctrl+Shift+arrows resize it.\n"
           "The wheel zooms, and the right button pans. Solid outlines are the robot's; dashed ones are predicted."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

QRect CameraCanvas::statusArea() const
{
    const int lineHeight = fontMetrics().height() + 4;
    return {0, height() - lineHeight, width(), lineHeight};
}

QRectF CameraCanvas::pictureArea() const
{
    return {0, 0, double(width()), double(statusArea().top())};
}

PictureMap CameraCanvas::map() const
{
    const QRectF area = pictureArea();
    const QSizeF size = fitInside(m_picker.view() ? m_picker.view()->image.size() : visionSize, area).size() * m_zoom;
    const auto start = [](double room, double extent, double focus) {
        return extent <= room ? (room - extent) / 2 : std::clamp(room / 2 - focus * extent, room - extent, 0.0);
    };
    return {{QPointF(start(area.width(), size.width(), m_focus.x()), start(area.height(), size.height(), m_focus.y())),
             size}};
}

void CameraCanvas::setZoom(double zoom, std::optional<QPointF> anchor)
{
    const QPointF middle = pictureArea().center();
    const QRectF before = map().area;
    const QPointF held = anchor.value_or(middle) - before.topLeft();
    m_zoom = std::clamp(zoom, 1.0, 16.0);
    const QSizeF size = map().area.size();
    const QPointF offset = middle - anchor.value_or(middle);
    m_focus = {held.x() / before.width() + offset.x() / size.width(),
               held.y() / before.height() + offset.y() / size.height()};
    update();
}

void CameraCanvas::panBy(QPointF shift)
{
    const QRectF area = map().area;
    const QPointF middle = pictureArea().center() - shift - area.topLeft();
    m_focus = {middle.x() / area.width(), middle.y() / area.height()};
    update();
}

QString CameraCanvas::statusText() const
{
    const std::shared_ptr<const View> &view = m_picker.view();
    if (!view)
        return {};
    const QSize size = view->image.size();
    if (const QRectF area = map().area; m_pointer && area.contains(*m_pointer)) {
        const QPointF within = *m_pointer - area.topLeft();
        const QPoint cell = map().cellAt(*m_pointer);
        const Yuv color =
            view->picture.at(std::min(int(within.x() / area.width() * size.width()), size.width() - 1),
                             std::min(int(within.y() / area.height() * size.height()), size.height() - 1));
        return tr("Cell %1, %2   Y %3  U %4  V %5")
            .arg(cell.x())
            .arg(cell.y())
            .arg(color[0])
            .arg(color[1])
            .arg(color[2]);
    }
    const Session *session = m_picker.session();
    if (!session || !view->jpeg)
        return toString(size);
    const State &state = session->tracker<Srv1Tracker>().state();
    return tr("%1   %2   %3   %4 old")
        .arg(toString(size), formatValue(state.frameRate.perSecond(session->now()), 1, tr("fps")),
             formatValue(state.byteRate.perSecond(session->now()) / 1000, 1, tr("kB/s")),
             formatAge(session->now() - view->time));
}

bool CameraCanvas::isStale() const
{
    if (!m_picker.isCurrent() || !m_picker.view() || m_drag)
        return false;
    const std::optional<Frame> &frame = m_picker.robotState().frame;
    return m_picker.session()->now() - m_picker.view()->time > 2s + (frame ? 2 * frame->linkTime : 0s);
}

QString CameraCanvas::badgeText() const
{
    if (m_picker.isFrozen())
        return m_picker.stillName().isEmpty() ? tr("Frozen") : m_picker.stillName();
    if (!isStale())
        return {};
    const State &state = m_picker.robotState();
    if (state.program.isRunning)
        return tr("No video while a program runs");
    return state.driver.isVideoOn ? tr("No new picture") : tr("Video is off");
}

void CameraCanvas::updateStatus()
{
    const RobotState *robot = m_picker.session() ? &m_picker.robotState().robot : nullptr;
    const Timestamp answered = std::max(robot && robot->blobs ? robot->blobs->time : Timestamp(),
                                        robot && robot->columns ? robot->columns->time : Timestamp());
    if (std::exchange(m_shownAnswerTime, answered) != answered || m_shownBadge != badgeText() || !m_picker.view())
        update();
    else if (m_shownStatus != statusText())
        update(statusArea());
}

void CameraCanvas::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    if (event->rect().top() < statusArea().top())
        paintPicture(painter);
    painter.setClipping(false);
    painter.fillRect(statusArea(), theme::color(theme::Role::Surface));
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(isStale() ? theme::Role::Warning : theme::Role::Muted));
    m_shownStatus = statusText();
    drawSteadyText(painter, statusArea().adjusted(8, 0, -4, 0), Qt::AlignLeft, m_shownStatus);
}

void CameraCanvas::paintPicture(QPainter &painter)
{
    const QRectF area = pictureArea();
    painter.fillRect(area, theme::color(theme::Role::Canvas));
    painter.setClipRect(area);
    m_shownBadge = badgeText();
    if (!m_picker.view()) {
        const Session *session = m_picker.session();
        const Summary summary = session ? session->tracker().summary(session->now()) : Summary();
        QString hint = tr("Connect an SRV-1 to see through its camera, or open a picture to pick colours from.");
        if (session)
            hint = summary.advice.isEmpty() ? tr("No picture yet") : summary.text + u"\n\n"_s + summary.advice;
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(area.adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, hint);
        return;
    }
    const PictureMap placed = map();
    // Whoever zooms in wants to see the pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 2);
    painter.drawImage(placed.area, m_picker.view()->image);
    m_overlays.paint(painter, placed);
    if (isStale())
        painter.fillRect(area, theme::tint(theme::Role::Canvas, 0.6));
    const QRectF visible = placed.area & area;
    if (!m_shownBadge.isEmpty())
        paintTag(painter, visible.topLeft() + QPointF(6, 6), m_shownBadge);
    if (!m_picker.limits().isUsed())
        paintTag(painter, visible.bottomLeft() + QPointF(6, -26),
                 tr("Drag over a colour to fill bin %1").arg(m_picker.bin()));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme::color(theme::Role::Accent));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

std::optional<CameraCanvas::Grip> CameraCanvas::gripAt(QPointF point) const
{
    const std::vector<ColorSample> &samples = m_picker.samples();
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
