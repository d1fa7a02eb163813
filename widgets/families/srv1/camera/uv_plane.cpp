#include "widgets/families/srv1/camera/uv_plane.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/camera/box_grip.h"

#include <QMouseEvent>
#include <QPainter>

namespace binnacle::srv1 {

namespace {

const QImage &hueBackdrop()
{
    static const QImage backdrop = [] {
        QImage image(64, 64, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 64; ++i)
            image.setPixel(i % 64, 63 - i / 64, toRgb({140, std::uint8_t(i % 64 * 4), std::uint8_t(i / 64 * 4)}));
        return image;
    }();
    return backdrop;
}

} // namespace

UvPlane::UvPlane(Picker &picker, QWidget *parent)
    : QWidget(parent)
    , m_picker(picker)
{
    describe(this, tr("U-V plane"),
             tr("Each dot is a colour in the picture; samples are white, and unwanted ones red. Drag the box or its "
                "edges, or draw a new one."));
    setMouseTracking(true);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

QRectF UvPlane::planeArea() const
{
    return fitInside({1, 1}, QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
}

QPointF UvPlane::pointOf(double u, double v) const
{
    const QRectF area = planeArea();
    return area.bottomLeft() + QPointF(u, -v) * area.width() / 256;
}

QRectF UvPlane::rectOf(const ColorBin &bin) const
{
    return {pointOf(bin.ranges[1].min, bin.ranges[2].max + 1), pointOf(bin.ranges[1].max + 1, bin.ranges[2].min)};
}

QPoint UvPlane::levelsAt(QPointF point) const
{
    const QPointF levels = (point - planeArea().bottomLeft()) * 256 / planeArea().width();
    return {int(std::floor(levels.x())), int(std::floor(-levels.y()))};
}

bool UvPlane::event(QEvent *event)
{
    if (breaksOffDrag(*event) && std::exchange(m_drag, {}))
        m_picker.cancelEdit();
    return QWidget::event(event);
}

void UvPlane::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    const QRectF area = planeArea();
    painter.fillRect(area, QColor(0x15, 0x18, 0x1d));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.22);
    painter.drawImage(area, hueBackdrop());
    painter.setOpacity(1);
    painter.setPen(QColor(255, 255, 255, 36));
    painter.drawLine(pointOf(128, 0), pointOf(128, 256));
    painter.drawLine(pointOf(0, 128), pointOf(256, 128));
    paintColors(painter);

    painter.setFont(theme::captionFont());
    painter.setPen(QColor(255, 255, 255, 170));
    painter.drawText(area.adjusted(4, 2, -4, -2), Qt::AlignRight | Qt::AlignBottom, u"U"_s);
    painter.drawText(area.adjusted(4, 2, -4, -2), Qt::AlignLeft | Qt::AlignTop, u"V"_s);
    for (int bin = 0; bin < binCount; ++bin) {
        const ColorBin &limits = m_picker.palette().bins[bin];
        if (!limits.isUsed())
            continue;
        painter.setPen(bin == m_picker.bin() ? QPen(Qt::white, 2) : QPen(QColor(255, 255, 255, 120), 1, Qt::DotLine));
        painter.drawRect(rectOf(limits));
        if (bin != m_picker.bin())
            painter.drawText(rectOf(limits).topRight() + QPointF(3, 9), QString::number(bin));
    }
    painter.setPen(theme::color(Role::Line));
    painter.drawRect(area);
}

void UvPlane::paintColors(QPainter &painter) const
{
    constexpr int side = 128;
    QImage dots(side, side, QImage::Format_ARGB32);
    dots.fill(0);
    const auto plot = [&dots](Yuv color, QRgb ink) { dots.setPixel(color[1] / 2, side - 1 - color[2] / 2, ink); };
    for (const Yuv color : m_picker.view() ? m_picker.view()->grid.cells() : std::span<const Yuv>())
        plot(color, toRgb({160, color[1], color[2]}));
    for (const ColorSample &sample : m_picker.samples()) {
        for (const Yuv color : sample.colors)
            plot(color, sample.isWanted ? qRgb(255, 255, 255) : qRgb(255, 70, 70));
    }
    painter.drawImage(planeArea(), dots);
}

void UvPlane::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    const QPoint start = levelsAt(event->position());
    ColorBin limits = m_picker.limits();
    Qt::Edges edges = limits.isUsed() ? edgesAt(rectOf(limits), event->position()) : Qt::Edges();
    if (!edges) {
        limits.ranges = {
            limits.isUsed() ? limits.ranges[0] : Range{0, 255}, {start.x(), start.x()}, {start.y(), start.y()}};
        edges = Qt::RightEdge | Qt::TopEdge;
    }
    m_drag = {start, edges, limits};
}

void UvPlane::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        setCursor(cursorFor(edgesAt(rectOf(m_picker.limits()), event->position())));
        return;
    }
    const auto [yMin, yMax, uMin, uMax, vMin, vMax] = m_drag->limits.limits();
    const Box box = withEdgesMoved({uMin, uMax, vMin, vMax}, m_drag->edges, levelsAt(event->position()) - m_drag->start,
                                   {256, 256});
    m_picker.setLimits(ColorBin::fromLimits(std::array{yMin, yMax, box.x1, box.x2, box.y1, box.y2}));
}

void UvPlane::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_drag.reset();
    m_picker.finishEdit();
}

} // namespace binnacle::srv1
