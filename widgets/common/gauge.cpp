#include "widgets/common/gauge.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/painting.h"

#include <QPainter>

namespace binnacle {

namespace {
constexpr double gaugeValueScale = 1.25;
constexpr int gaugeBarHeight = 3;
} // namespace

Gauge::Gauge(const QString &caption, const QString &toolTip, QWidget *parent)
    : QWidget(parent)
    , m_caption(caption)
    , m_text(u"–"_s)
{
    describe(this, caption, toolTip);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Gauge::setValue(const QString &text, std::optional<double> fill, theme::Role role)
{
    if (text == m_text && fill == m_fill && role == m_role)
        return;
    m_text = text;
    m_fill = fill;
    m_role = role;
    setAccessibleDescription(text);
    update();
}

void Gauge::setAbsent(const QString &text)
{
    setValue(text, std::nullopt, theme::Role::Muted);
}

void Gauge::setStale(bool isStale)
{
    if (std::exchange(m_isStale, isStale) != isStale)
        update();
}

QSize Gauge::minimumSizeHint() const
{
    const QFontMetrics caption(theme::captionFont());
    const QFontMetrics value(theme::valueFont(gaugeValueScale));
    return {std::max(caption.horizontalAdvance(m_caption) + 2, value.horizontalAdvance(u"00.00 V"_s)),
            caption.height() + value.height() + gaugeBarHeight + 1};
}

QSize Gauge::sizeHint() const
{
    return minimumSizeHint() + QSize(20, 0);
}

void Gauge::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setFont(theme::captionFont());
    painter.setPen(theme::color(Role::Muted));
    const int captionHeight = painter.fontMetrics().height();
    painter.drawText(QRect(0, 0, width(), captionHeight), Qt::AlignLeft | Qt::AlignVCenter, m_caption);

    const Role role = m_isStale ? Role::Muted : m_role;
    const QRectF valueBox(0, captionHeight, width(), height() - captionHeight - gaugeBarHeight - 1);
    const bool fits = steadyTextWidth(QFontMetricsF(theme::valueFont(gaugeValueScale)), m_text) <= width();
    painter.setFont(m_role == Role::Muted ? font() : theme::valueFont(fits ? gaugeValueScale : 1));
    painter.setPen(theme::color(role == Role::Accent || role == Role::Good ? Role::Text : role));
    drawSteadyText(painter, valueBox, Qt::AlignLeft, m_text);

    if (m_fill) {
        QRectF bar(0, height() - gaugeBarHeight, width(), gaugeBarHeight);
        painter.fillRect(bar, theme::color(Role::Raised));
        bar.setWidth(bar.width() * std::clamp(*m_fill, 0.0, 1.0));
        painter.fillRect(bar, theme::color(role));
    }
}

} // namespace binnacle
