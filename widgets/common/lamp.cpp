#include "widgets/common/lamp.h"

#include "widgets/common/controls.h"

#include <QPainter>

namespace binnacle {

namespace {
constexpr int lampLabelIndent = 17;
}

Lamp::Lamp(const QString &label, const QString &toolTip, theme::Role litRole, QWidget *parent)
    : QWidget(parent)
    , m_label(label)
    , m_litRole(litRole)
{
    describe(this, label, toolTip);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Lamp::setLit(bool isLit)
{
    if (std::exchange(m_isLit, isLit) == isLit)
        return;
    setAccessibleDescription(isLit ? tr("on") : tr("off"));
    update();
}

QSize Lamp::sizeHint() const
{
    return {lampLabelIndent + fontMetrics().horizontalAdvance(m_label) + 2, fontMetrics().height() + 2};
}

void Lamp::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::color(m_isLit ? m_litRole : Role::Muted), 1.2));
    painter.setBrush(m_isLit ? QBrush(theme::color(m_litRole)) : Qt::NoBrush);
    painter.drawEllipse(QPointF(6, height() / 2.0), 4.5, 4.5);
    painter.setPen(theme::color(m_isLit ? Role::Text : Role::Muted));
    painter.drawText(rect().adjusted(lampLabelIndent, 0, 0, 0), Qt::AlignVCenter, m_label);
}

} // namespace binnacle
