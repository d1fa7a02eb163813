#include "widgets/panels/picker/picker_canvas.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/panels/picker/box_grip.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QPaintEvent>
#include <QPainter>

namespace binnacle {

namespace {

/// Plain arrows are left for driving.
std::optional<QPoint> nudgeOf(const QKeyEvent &event)
{
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const auto step = steps.find(event.key());
    return step != steps.end() && event.modifiers().testFlag(Qt::ControlModifier) ? std::optional(step->second)
                                                                                  : std::nullopt;
}

} // namespace

PickerCanvas::PickerCanvas(Picker &picker, std::unique_ptr<Overlays> overlays, QString emptyText)
    : m_picker(picker)
    , m_overlays(std::move(overlays))
    , m_emptyText(std::move(emptyText))
{
    describe(this, tr("Camera picture"),
             tr("Drag to sample a colour. Shift-drag adds a sample, and Ctrl-drag marks what must not match.\n"
                "By keyboard: Enter makes a box, Ctrl+arrows move it, and Ctrl+Shift+arrows resize it.\n"
                "The wheel zooms, and the right button pans."));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

QRect PickerCanvas::statusArea() const
{
    const int lineHeight = fontMetrics().height() + 4;
    return {0, height() - lineHeight, width(), lineHeight};
}

QRectF PickerCanvas::pictureArea() const
{
    return {0, 0, double(width()), double(statusArea().top())};
}

PictureMap PickerCanvas::map() const
{
    const QRectF area = pictureArea();
    const QSizeF size =
        fitInside(m_picker.frame() ? m_picker.frame()->image.size() : QSize(4, 3), area).size() * m_zoom;
    const auto start = [](double room, double extent, double focus) {
        return extent <= room ? (room - extent) / 2 : std::clamp(room / 2 - focus * extent, room - extent, 0.0);
    };
    return {{QPointF(start(area.width(), size.width(), m_focus.x()), start(area.height(), size.height(), m_focus.y())),
             size},
            m_picker.cellCount()};
}

void PickerCanvas::setZoom(double zoom, std::optional<QPointF> anchor)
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

void PickerCanvas::panBy(QPointF shift)
{
    const QRectF area = map().area;
    const QPointF middle = pictureArea().center() - shift - area.topLeft();
    m_focus = {middle.x() / area.width(), middle.y() / area.height()};
    update();
}

QString PickerCanvas::statusText() const
{
    const Picker::Frame &frame = m_picker.frame();
    if (!frame)
        return {};
    if (const PictureMap pixels{map().area, frame->image.size()}; m_pointer && pixels.area.contains(*m_pointer))
        return m_picker.describePixel(pixels.cellAt(*m_pointer));
    QString size = u"%1x%2"_s.arg(frame->image.width()).arg(frame->image.height());
    const Session *session = m_picker.session();
    if (!session || !frame->jpeg)
        return size;
    return tr("%1   %2   %3 old").arg(size, m_picker.describeStream(), formatAge(session->now() - frame->time));
}

bool PickerCanvas::isStale() const
{
    return m_picker.isCurrent() && m_picker.frame() && !m_drag && !m_picker.staleReason().isEmpty();
}

QString PickerCanvas::badgeText() const
{
    QStringList parts;
    if (m_picker.isFrozen())
        parts << (m_picker.stillPath().isEmpty() ? tr("Frozen")
                                                 : printable(QFileInfo(m_picker.stillPath()).fileName()));
    else if (isStale())
        parts << m_picker.staleReason();
    if (m_picker.lightPercent() != 100)
        parts << tr("Preview at %1 % light").arg(m_picker.lightPercent());
    return parts.join(u" · "_s);
}

void PickerCanvas::updateStatus()
{
    if (m_shownBadge != badgeText() || !m_picker.frame())
        update();
    else if (m_shownStatus != statusText())
        update(statusArea());
}

void PickerCanvas::paintEvent(QPaintEvent *event)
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

void PickerCanvas::paintPicture(QPainter &painter)
{
    const QRectF area = pictureArea();
    painter.fillRect(area, theme::color(theme::Role::Canvas));
    painter.setClipRect(area);
    m_shownBadge = badgeText();
    if (!m_picker.frame()) {
        const Session *session = m_picker.session();
        const Summary summary = session ? session->tracker().summary(session->now()) : Summary();
        QString hint = m_emptyText;
        if (session)
            hint =
                summary.advice.isEmpty() ? tr("No picture yet") : (summary.text + u"\n\n"_s + summary.advice).trimmed();
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(area.adjusted(24, 8, -24, -8), Qt::AlignCenter | Qt::TextWordWrap, hint);
        return;
    }
    const PictureMap placed = map();
    // Whoever zooms in wants to see the pixels.
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 2);
    painter.drawImage(placed.area, m_picker.shownImage());
    const QRectF visible = placed.area & area;
    m_overlays->paint(painter, placed, visible.toRect());
    if (isStale())
        painter.fillRect(area, theme::tint(theme::Role::Canvas, 0.6));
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

std::optional<PickerCanvas::Grip> PickerCanvas::gripAt(QPointF point) const
{
    const std::vector<ColorSample> &samples = m_picker.samples();
    for (std::size_t index = samples.size(); index-- > 0;) {
        if (const Qt::Edges edges = edgesAt(map().rectOf(samples[index].box), point);
            edges && m_picker.isInView(samples[index]))
            return Grip{index, edges, samples[index].box};
    }
    return std::nullopt;
}

bool PickerCanvas::event(QEvent *event)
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

void PickerCanvas::mousePressEvent(QMouseEvent *event)
{
    if (!m_picker.frame() || m_drag || !pictureArea().contains(event->position()))
        return;
    const Qt::KeyboardModifiers modifiers = event->modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    m_drag = {event->position(), modifiers, modifiers ? std::nullopt : gripAt(event->position()),
              event->button() != Qt::LeftButton};
}

void PickerCanvas::mouseMoveEvent(QMouseEvent *event)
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

void PickerCanvas::dragTo(QPointF point)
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
        const QRect cell(from, from);
        if (!m_drag->modifiers)
            m_picker.clearSamples();
        m_picker.addSample(cell, !m_drag->modifiers.testFlag(Qt::ControlModifier));
        m_drag->grip = {m_picker.samples().size() - 1, Qt::RightEdge | Qt::BottomEdge, cell};
    }
    const Grip &grip = *m_drag->grip;
    m_picker.moveSample(grip.sample,
                        withEdgesMoved(grip.box, grip.edges, map().cellAt(point) - from, m_picker.cellCount()));
}

void PickerCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag || event->buttons() != Qt::NoButton)
        return;
    if (event->position() != m_drag->start)
        dragTo(event->position());
    m_drag.reset();
    m_picker.finishEdit();
}

void PickerCanvas::wheelEvent(QWheelEvent *event)
{
    if (!m_drag)
        setZoom(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void PickerCanvas::keyPressEvent(QKeyEvent *event)
{
    const std::optional<QPoint> nudge = nudgeOf(*event);
    const int keyStep = std::max(1, m_picker.cellCount().width() / 80);
    const bool isShifted = event->modifiers().testFlag(Qt::ShiftModifier);
    const bool isControlled = event->modifiers().testFlag(Qt::ControlModifier);
    if (event->key() == Qt::Key_Escape && std::exchange(m_drag, {})) {
        m_picker.cancelEdit();
    } else if (m_drag || !m_picker.frame()) {
        QWidget::keyPressEvent(event);
    } else if (nudge && !m_picker.samples().empty()) {
        const QRect box = m_picker.samples().back().box;
        m_picker.moveSample(m_picker.samples().size() - 1,
                            withEdgesMoved(box, isShifted ? Qt::RightEdge | Qt::TopEdge : allEdges, *nudge * keyStep,
                                           m_picker.cellCount()));
        m_picker.finishEdit();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const QPoint middle = map().cellAt(pictureArea().center());
        if (!isShifted && !isControlled)
            m_picker.clearSamples();
        m_picker.addSample(QRect(middle, middle).marginsAdded(QMargins() + 2 * keyStep), !isControlled);
        m_picker.finishEdit();
    } else {
        event->ignore();
    }
}

} // namespace binnacle
