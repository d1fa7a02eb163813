#include "widgets/panels/picker/histogram.h"

#include "widgets/common/theme.h"
#include "widgets/panels/picker/box_grip.h"

#include <QMouseEvent>
#include <QPainter>

namespace binnacle {
namespace {

constexpr int scaleHeight = 4;

ColorBin editableLimits(const Picker &picker)
{
    return picker.limits().isUsed() ? picker.limits()
                                    : ColorBin::fromLimits(std::array{0, 255, 0, 255, 0, 255}, picker.space());
}

} // namespace

void setOneLimit(Picker &picker, int channel, bool isMaximum, int level)
{
    ColorBin limits = editableLimits(picker);
    Range &range = limits.ranges[channel];
    (isMaximum ? range.max : range.min) = level;
    if (range.min > range.max && !isHue(limits.space, channel))
        range = {level, level};
    picker.setLimits(limits);
}

Histogram::Histogram(Picker &picker, int channel)
    : m_picker(picker)
    , m_channel(channel)
{
    setMinimumHeight(32);
    setCursor(Qt::SizeHorCursor);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

// A hue that is dragged past one end comes in at the other.
int Histogram::levelAt(double x) const
{
    const int level = int(std::floor((x - 2) * levelCount() / (width() - 4)));
    return isHue(m_picker.space(), m_channel) ? (level % hueCount + hueCount) % hueCount : std::clamp(level, 0, 255);
}

void Histogram::paintCounts(QPainter &painter, std::span<const ColorLevels> colors, const QColor &ink) const
{
    constexpr int levelsPerBar = 2;
    std::array<int, 256 / levelsPerBar> counts{};
    for (const ColorLevels color : colors)
        ++counts[color[m_channel] / levelsPerBar];
    // The bars go by the square root, or a small object would be lost beside a wall.
    const double floor = height() - scaleHeight;
    const double scale = (floor - 2) / std::sqrt(std::max(std::ranges::max(counts), 1));
    for (int bar = 0; bar < std::ssize(counts); ++bar) {
        const QPointF topLeft(xOf(bar * levelsPerBar), floor - scale * std::sqrt(counts[bar]));
        if (counts[bar] > 0)
            painter.fillRect(QRectF(topLeft, QPointF(xOf((bar + 1) * levelsPerBar), floor)), ink);
    }
}

void Histogram::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    paintCounts(painter, m_picker.pictureColors(), theme::tint(Role::Muted, 0.45));
    for (const ColorSample &sample : m_picker.samples())
        paintCounts(painter, sample.colors, theme::tint(sample.isWanted ? Role::Accent : Role::Fault, 0.75));

    const ColorSpace space = m_picker.space();
    QLinearGradient scale(xOf(0), 0, xOf(levelCount()), 0);
    for (int stop = 0; stop <= 6; ++stop) {
        ColorLevels color = space == ColorSpace::Hsv ? ColorLevels{m_picker.limits().centre()[0], 230, 230}
                                                     : ColorLevels{140, 128, 128};
        color[m_channel] = std::uint8_t(stop * (levelCount() - 1) / 6);
        scale.setColorAt(stop / 6.0, QColor(colorOf(color, space)));
    }
    painter.fillRect(QRectF(0, height() - scaleHeight, width(), scaleHeight), scale);
    if (!m_picker.limits().isUsed())
        return;
    for (const ColorBin &part : m_channel == 0 ? m_picker.limits().parts() : std::vector{m_picker.limits()}) {
        const Range range = part.ranges[m_channel];
        painter.fillRect(QRectF(QPointF(xOf(range.min), 0), QPointF(xOf(range.max + 1), height())),
                         theme::tint(Role::Text, 0.1));
    }
    const Range range = m_picker.limits().ranges[m_channel];
    for (const double x : {xOf(range.min), xOf(range.max + 1)})
        painter.fillRect(QRectF(x - 1, 0, 2, height()), theme::color(Role::Text));
}

bool Histogram::event(QEvent *event)
{
    if (breaksOffDrag(*event) && std::exchange(m_holdsMaximum, {}).has_value())
        m_picker.cancelEdit();
    return QWidget::event(event);
}

void Histogram::mousePressEvent(QMouseEvent *event)
{
    const Range range = editableLimits(m_picker).ranges[m_channel];
    const double x = event->position().x();
    m_holdsMaximum = std::abs(x - xOf(range.max + 1)) < std::abs(x - xOf(range.min));
    mouseMoveEvent(event);
}

void Histogram::mouseMoveEvent(QMouseEvent *event)
{
    if (m_holdsMaximum && event->buttons().testFlag(Qt::LeftButton))
        setOneLimit(m_picker, m_channel, *m_holdsMaximum, levelAt(event->position().x()));
}

void Histogram::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_holdsMaximum.reset();
    m_picker.finishEdit();
}

} // namespace binnacle
