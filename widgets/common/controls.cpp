#include "widgets/common/controls.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"

#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace binnacle {

void describe(QWidget *widget, const QString &accessibleName, const QString &toolTip)
{
    widget->setAccessibleName(accessibleName);
    widget->setToolTip(plainToolTip(toolTip));
}

void addDescribedRow(QFormLayout *form, const QString &label, QWidget *control, const QString &toolTip)
{
    describe(control, label, toolTip);
    form->addRow(label, control);
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    const QString wrapping = text.size() > 70 ? u"pre-wrap"_s : u"pre"_s;
    return u"<p style='white-space:%1'>%2</p>"_s.arg(wrapping, text.toHtmlEscaped());
}

QLabel *makeLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *makeCaption(const QString &text)
{
    QLabel *label = makeLabel(text);
    label->setFont(theme::captionFont());
    label->setProperty("caption", true);
    return label;
}

QLabel *makeHint()
{
    QLabel *label = makeCaption();
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

QPushButton *makeButton(const QString &label, const QString &toolTip)
{
    auto *button = new QPushButton(label);
    describe(button, label, toolTip);
    return button;
}

QToolButton *makeIconButton(const QString &iconName, const QString &accessibleName, const QString &toolTip)
{
    auto *button = new QToolButton;
    button->setIcon(theme::icon(iconName));
    describe(button, accessibleName, toolTip);
    return button;
}

QMenu *attachMenu(QPushButton *button)
{
    button->setMenu(new QMenu(button));
    return button->menu();
}

QMenu *attachMenu(QToolButton *button)
{
    auto *menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return menu;
}

} // namespace binnacle
