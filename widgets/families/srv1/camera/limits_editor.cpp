#include "widgets/families/srv1/camera/limits_editor.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/camera/box_grip.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QSpinBox>

#include <cmath>

namespace binnacle::srv1 {

namespace {

constexpr int scaleHeight = 4;

/// An empty bin opens to everything first, so that one limit can be set at a time. A limit pushes its partner along.
void setOneLimit(Picker &picker, int channel, bool isMaximum, int level)
{
    ColorBin limits = picker.limits();
    if (!limits.isUsed())
        limits.ranges.fill({0, 255});
    Range &range = limits.ranges[channel];
    range = isMaximum ? Range{std::min(range.min, level), level} : Range{level, std::max(range.max, level)};
    picker.setLimits(limits);
}

} // namespace

Histogram::Histogram(Picker &picker, int channel, const QString &name)
    : m_picker(picker)
    , m_channel(channel)
{
    describe(this, tr("%1 histogram").arg(name),
             tr("%1 in the picture (grey), in the samples (blue) and in what must not match (red). Drag either limit.")
                 .arg(name));
    setMinimumHeight(32);
    setCursor(Qt::SizeHorCursor);
    connect(&picker, &Picker::changed, this, qOverload<>(&QWidget::update));
}

void Histogram::paintCounts(QPainter &painter, std::span<const Yuv> colors, const QColor &ink) const
{
    constexpr int levelsPerBar = 2;
    std::array<int, 256 / levelsPerBar> counts{};
    for (const Yuv color : colors)
        ++counts[color[m_channel] / levelsPerBar];
    // By the square root, or a small object would be lost beside a wall.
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
    if (m_picker.view())
        paintCounts(painter, m_picker.view()->grid.cells(), theme::tint(Role::Muted, 0.45));
    for (const ColorSample &sample : m_picker.samples())
        paintCounts(painter, sample.colors, theme::tint(sample.isWanted ? Role::Accent : Role::Fault, 0.75));

    QLinearGradient scale(xOf(0), 0, xOf(256), 0);
    for (const int level : {0, 128, 255}) {
        Yuv color{140, 128, 128};
        color[m_channel] = std::uint8_t(level);
        scale.setColorAt(level / 255.0, QColor(toRgb(color)));
    }
    painter.fillRect(QRectF(0, height() - scaleHeight, width(), scaleHeight), scale);
    if (!m_picker.limits().isUsed())
        return;
    const Range range = m_picker.limits().ranges[m_channel];
    const QRectF inside(QPointF(xOf(range.min), 0), QPointF(xOf(range.max + 1), height()));
    painter.fillRect(inside, theme::tint(Role::Text, 0.1));
    for (const double x : {inside.left(), inside.right()})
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
    const Range range = m_picker.limits().isUsed() ? m_picker.limits().ranges[m_channel] : Range{0, 255};
    m_holdsMaximum = 2 * levelAt(event->position().x()) > range.min + range.max;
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

LimitsEditor::LimitsEditor(Picker &picker, QWidget *parent)
    : QWidget(parent)
    , m_picker(picker)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(8, 2, 0, 6);
    grid->setSpacing(4);
    grid->setColumnStretch(2, 1);
    for (int place = 0; place < std::ssize(m_limits); ++place) {
        const int channel = place / 2;
        const bool isMaximum = place % 2 == 1;
        const QString name(u"YUV"_s[channel]);
        if (!isMaximum) {
            grid->addWidget(makeCaption(name), channel, 0);
            grid->addWidget(new Histogram(picker, channel, name), channel, 2);
        }
        auto *limit = m_limits[place] = new QSpinBox;
        const QString title = (isMaximum ? tr("%1 maximum") : tr("%1 minimum")).arg(name);
        describe(limit, title, title);
        limit->setRange(0, 255);
        limit->setKeyboardTracking(false);
        limit->setAlignment(Qt::AlignRight);
        grid->addWidget(limit, channel, isMaximum ? 3 : 1);
        connect(limit, &QSpinBox::valueChanged, this, [this, channel, isMaximum](int level) {
            setOneLimit(m_picker, channel, isMaximum, level);
            m_picker.finishEdit();
        });
    }
    connect(&picker, &Picker::changed, this, &LimitsEditor::showLimits);
}

void LimitsEditor::showLimits()
{
    const std::array<int, 6> levels = m_picker.limits().limits();
    for (std::size_t place = 0; place < levels.size(); ++place) {
        const QSignalBlocker quiet(m_limits[place]);
        // Setting the same value would wipe a number that is half typed.
        if (m_limits[place]->value() != levels[place])
            m_limits[place]->setValue(levels[place]);
    }
}

} // namespace binnacle::srv1
