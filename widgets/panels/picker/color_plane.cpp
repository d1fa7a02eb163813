#include "widgets/panels/picker/color_plane.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"
#include "widgets/common/theme.h"
#include "widgets/panels/picker/box_grip.h"

#include <QMouseEvent>
#include <QPainter>

namespace binnacle {

ColorPlane::ColorPlane(Picker &picker)
    : m_picker(picker)
{
    describe(this, tr("Colour plane"),
             tr("Each dot is a colour in the picture; samples are white, and unwanted ones red. Drag the box or its "
                "edges, or draw a new one."));
    setMouseTracking(true);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

PictureMap ColorPlane::map() const
{
    return {QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), {levelCountOf(m_picker.space(), acrossChannel()), 256}};
}

// Unlike a picture's cells, these go on past the edges, where hues wrap.
QPoint ColorPlane::cellAt(QPointF point) const
{
    const PictureMap cells = map();
    return {int(std::floor((point.x() - cells.area.left()) / cells.cellSize().width())), cells.cellAt(point).y()};
}

QList<QRect> ColorPlane::boxesOf(const ColorBin &bin) const
{
    if (!bin.isUsed() || bin.space != m_picker.space())
        return {};
    const Range across = bin.ranges[acrossChannel()];
    const Range up = bin.ranges[acrossChannel() + 1];
    const QRect box(QPoint(across.min, 255 - up.max), QPoint(across.max + (bin.wraps() ? hueCount : 0), 255 - up.min));
    return bin.wraps() ? QList{box, box.translated(-hueCount, 0)} : QList{box};
}

QRgb ColorPlane::colorAt(int across, int up) const
{
    const auto first = std::uint8_t(across);
    const auto second = std::uint8_t(up);
    return colorOf(acrossChannel() == 0 ? ColorLevels{first, second, 230} : ColorLevels{160, first, second},
                   m_picker.space());
}

bool ColorPlane::event(QEvent *event)
{
    if (breaksOffDrag(*event) && std::exchange(m_drag, {}))
        m_picker.cancelEdit();
    return QWidget::event(event);
}

void ColorPlane::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int backdropSide = 64;
    QPainter painter(this);
    const PictureMap cells = map();
    QImage &backdrop = m_backdrops[m_picker.space()];
    if (backdrop.isNull()) {
        backdrop = QImage(backdropSide, backdropSide, QImage::Format_RGB32);
        for (int i = 0; i < backdropSide * backdropSide; ++i) {
            const QPoint place(i % backdropSide, i / backdropSide);
            backdrop.setPixel(
                place,
                colorAt(place.x() * cells.cellCount.width() / backdropSide, 255 - place.y() * 256 / backdropSide));
        }
    }
    painter.fillRect(cells.area, QColor(0x15, 0x18, 0x1d));
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setOpacity(0.22);
    painter.drawImage(cells.area, backdrop);
    painter.setOpacity(1);
    paintColors(painter);

    painter.setFont(theme::captionFont());
    painter.setPen(QColor(255, 255, 255, 170));
    const QRectF inner = cells.area.adjusted(4, 2, -4, -2);
    painter.drawText(inner, Qt::AlignRight | Qt::AlignBottom, channelName(m_picker.space(), acrossChannel()) + u" →"_s);
    painter.drawText(inner, Qt::AlignLeft | Qt::AlignTop, channelName(m_picker.space(), acrossChannel() + 1) + u" ↑"_s);
    for (int bin = 0; bin < binCount; ++bin) {
        painter.setPen(bin == m_picker.bin() ? QPen(Qt::white, 2) : QPen(QColor(255, 255, 255, 120), 1, Qt::DotLine));
        for (const QRect &box : boxesOf(m_picker.palette().bins[bin])) {
            painter.drawRect(cells.rectOf(box));
            if (bin != m_picker.bin())
                painter.drawText(cells.rectOf(box).bottomRight() + QPointF(3, 0), QString::number(bin));
        }
    }
    painter.setPen(theme::color(theme::Role::Line));
    painter.drawRect(cells.area);
}

void ColorPlane::paintColors(QPainter &painter) const
{
    const int channel = acrossChannel();
    QImage dots(map().cellCount / 2, QImage::Format_ARGB32);
    dots.fill(0);
    const auto plot = [&](ColorLevels color, QRgb ink) {
        dots.setPixel(color[channel] / 2, 127 - color[channel + 1] / 2, ink);
    };
    for (const ColorLevels color : m_picker.pictureColors()) {
        if (dots.pixel(color[channel] / 2, 127 - color[channel + 1] / 2) == 0)
            plot(color, colorAt(color[channel], color[channel + 1]));
    }
    for (const ColorSample &sample : m_picker.samples()) {
        for (const ColorLevels color : sample.colors)
            plot(color, sample.isWanted ? qRgb(255, 255, 255) : qRgb(255, 70, 70));
    }
    painter.drawImage(map().area, dots);
}

std::optional<ColorPlane::Drag> ColorPlane::gripAt(QPointF point) const
{
    for (const QRect &box : boxesOf(m_picker.limits())) {
        if (const Qt::Edges edges = edgesAt(map().rectOf(box), point))
            return Drag{cellAt(point), edges, box};
    }
    return std::nullopt;
}

void ColorPlane::mousePressEvent(QMouseEvent *event)
{
    const QPoint start = cellAt(event->position());
    if (event->button() == Qt::LeftButton)
        m_drag = gripAt(event->position()).value_or(Drag{start, Qt::RightEdge | Qt::BottomEdge, QRect(start, start)});
}

void ColorPlane::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag) {
        setCursor(cursorFor(gripAt(event->position()).value_or(Drag()).edges));
        return;
    }
    // Hues get a whole turn of room on either side.
    const int room = acrossChannel() == 0 ? hueCount : 0;
    const QRect box = withEdgesMoved(m_drag->box.translated(room, 0), m_drag->edges,
                                     cellAt(event->position()) - m_drag->start, map().cellCount + QSize(2 * room, 0));
    const auto level = [room](int place) { return room > 0 ? (place % hueCount + hueCount) % hueCount : place; };
    std::array<int, 6> limits =
        m_picker.limits().isUsed() ? m_picker.limits().limits() : std::array{0, 255, 0, 255, 0, 255};
    const bool isAllHues = room > 0 && box.width() >= hueCount;
    std::ranges::copy(std::array{isAllHues ? 0 : level(box.left()), isAllHues ? 255 : level(box.right()),
                                 255 - box.bottom(), 255 - box.top()},
                      limits.begin() + std::ptrdiff_t(2) * acrossChannel());
    m_picker.setLimits(ColorBin::fromLimits(limits, m_picker.space()));
}

void ColorPlane::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_drag.reset();
    m_picker.finishEdit();
}

} // namespace binnacle
