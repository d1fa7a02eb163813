#include "widgets/shell/connecting/start_page.h"

#include "core/base/text.h"
#include "core/link/address.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/shell/actions/action_registry.h"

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
        makeLabel(tr("Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats.") + u'\n'
                  + tr("Open a flight log: a .tlog, an ArduPilot .bin or .log, or a PX4 .ulg.") + u'\n'
                  + tr("Pick a colour: connect a camera, or drop a picture on this window."));
    purpose->setProperty("caption", true);

    auto *choices = new QHBoxLayout;
    choices->setSpacing(12);
    for (const QString &id : {u"demo"_s, u"connect"_s, u"open"_s, u"sample-flight"_s, u"recordings"_s}) {
        QToolButton *button = actions.makeButton(id, Qt::ToolButtonTextUnderIcon);
        button->setObjectName(u"startChoice"_s);
        button->setIconSize({40, 40});
        button->setMinimumSize(150, 110);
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

void StartPage::setItems(const QStringList &savedAddresses, QStringList recent)
{
    // So many fit on the smallest screen. The Robots menu has all that are saved.
    constexpr qsizetype rowLimit = 10;
    while (const std::unique_ptr<QLayoutItem> old{m_recent->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->deleteLater();
    }
    const QStringList saved = savedAddresses.mid(0, rowLimit);
    recent.removeIf([&saved](const QString &item) { return saved.contains(item); });
    recent = recent.mid(0, rowLimit - saved.size());
    if (!saved.isEmpty())
        m_recent->addWidget(makeCaption(tr("Saved connections")));
    for (const QString &item : saved)
        m_recent->addWidget(makeItemRow(item, true));
    m_recent->addWidget(makeCaption(recent.isEmpty() ? tr("You can also drop a log on this window.") : tr("Recent")));
    for (const QString &item : std::as_const(recent))
        m_recent->addWidget(makeItemRow(item, false));
}

QWidget *StartPage::makeItemRow(const QString &item, bool isSaved)
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    QToolButton *button = makeIconButton(Address::parse(item) ? u"connect"_s : u"open"_s, item, item);
    button->setText(fontMetrics().elidedText(printable(item), Qt::ElideMiddle, 520).replace(u'&', u"&&"_s));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, this, [this, item] { emit itemChosen(item); });
    layout->addWidget(button);
    layout->addStretch();
    if (isSaved) {
        QToolButton *forget = makeIconButton(u"close"_s, tr("Forget"), tr("Forget this connection"));
        connect(forget, &QToolButton::clicked, this, [this, item] { emit forgetRequested(item); });
        layout->addWidget(forget);
    }
    return row;
}

} // namespace binnacle
