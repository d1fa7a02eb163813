#include "widgets/common/banner.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/elided_label.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace binnacle {

Banner::Banner(QWidget *parent)
    : Banner(makeLabel(), parent)
{
}

Banner::Banner(int lineCount)
    : Banner(new ElidedLabel(lineCount), nullptr)
{
    m_layout->setContentsMargins(32, 0, 6, 0);
    setFixedHeight(std::max(lineCount * fontMetrics().lineSpacing(), fontMetrics().height() + 10) + 2);
}

Banner::Banner(QLabel *label, QWidget *parent)
    : QWidget(parent)
    , m_layout(new QHBoxLayout(this))
    , m_label(label)
{
    m_label->setWordWrap(true);
    m_label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_layout->setContentsMargins(32, 4, 6, 4);
    m_layout->addWidget(m_label, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::setMessage(const QString &text, theme::Role role)
{
    if (std::exchange(m_role, role) != role)
        update();
    m_text = text;
    if (auto *elided = qobject_cast<ElidedLabel *>(m_label))
        elided->setFullText(text);
    else
        m_label->setText(text);
    setAccessibleName(text);
    setVisible(!text.isEmpty());
}

QPushButton *Banner::addButton(const QString &label, const QString &toolTip)
{
    QPushButton *button = makeButton(label, toolTip);
    m_layout->addWidget(button);
    return button;
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Role::Surface));
    painter.fillRect(rect(), theme::tint(m_role, 0.16));
    const bool isTrouble = m_role == theme::Role::Warning || m_role == theme::Role::Fault;
    theme::icon(isTrouble ? u"warning"_s : u"info"_s, m_role).paint(&painter, QRect(9, height() / 2 - 8, 16, 16));
}

} // namespace binnacle
