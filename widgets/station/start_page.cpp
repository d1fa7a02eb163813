#include "widgets/station/start_page.h"

#include "core/base/text.h"
#include "core/link/address.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/station/action_registry.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace binnacle {

StartPage::StartPage(const ActionRegistry &actions)
    : m_recent(new QVBoxLayout)
{
    QLabel *title = makeLabel(u"Binnacle"_s);
    title->setFont(theme::valueFont(2.6));
    QLabel *purpose =
        makeLabel(tr("Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats."));
    purpose->setProperty("caption", true);

    auto *choices = new QHBoxLayout;
    choices->setSpacing(12);
    for (const QString &id : {u"demo"_s, u"connect"_s, u"open"_s}) {
        QToolButton *button = actions.makeButton(id, Qt::ToolButtonTextUnderIcon);
        button->setObjectName(u"startChoice"_s);
        button->setIconSize({40, 40});
        button->setMinimumSize(170, 110);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        choices->addWidget(button);
    }
    m_recent->setSpacing(0);

    auto *column = new QVBoxLayout;
    column->addStretch(2);
    column->addWidget(title);
    column->addWidget(purpose);
    column->addSpacing(22);
    column->addLayout(choices);
    column->addSpacing(22);
    column->addLayout(m_recent);
    column->addStretch(3);
    auto *centred = new QHBoxLayout(this);
    centred->addStretch(1);
    centred->addLayout(column);
    centred->addStretch(1);
}

void StartPage::setRecentItems(const QStringList &items)
{
    while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)})
        old->widget()->deleteLater();
    m_recent->addWidget(makeCaption(items.isEmpty() ? tr("You can also drop a log on this window.") : tr("Recent")));
    for (const QString &item : items) {
        const Result<Address> address = Address::parse(item);
        QToolButton *button = makeIconButton(address ? u"connect"_s : u"open"_s, item, item);
        button->setText(fontMetrics().elidedText(printable(item), Qt::ElideMiddle, 520).replace(u'&', u"&&"_s));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [this, item] { emit itemChosen(item); });
        m_recent->addWidget(button);
    }
}

} // namespace binnacle
