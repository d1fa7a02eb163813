#include "widgets/shell/connecting/start_page.h"

#include "core/base/text.h"
#include "core/link/address.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/shell/actions/action_registry.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace binnacle {

StartPage::StartPage(const ActionRegistry &actions)
    : m_recent(makeColumn({}, {.spacing = 0}))
{
    QLabel *title = makeLabel(u"Binnacle"_s);
    title->setFont(theme::valueFont(2.6));
    QLabel *purpose =
        makeLabel(tr("Drive, watch, record and replay SRV-1 robots, Roombas, MAVLink vehicles and radio boats.") + u'\n'
                  + tr("Open a flight log: a .tlog, an ArduPilot .bin or .log, or a PX4 .ulg.") + u'\n'
                  + tr("Pick a colour: connect a camera, or drop a picture on this window."));
    purpose->setProperty("caption", true);

    auto *choices = makeRow({}, {.spacing = 12});
    for (const QString &id : {u"demo"_s, u"connect"_s, u"open"_s, u"sample-flight"_s, u"recordings"_s}) {
        QToolButton *button = actions.makeButton(id, Qt::ToolButtonTextUnderIcon);
        button->setObjectName(u"startChoice"_s);
        button->setIconSize({40, 40});
        button->setMinimumSize(150, 110);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        choices->addWidget(button);
    }
    auto *column = makeColumn({stretchItem, stretchItem, title, purpose, spacingItem(22), choices, spacingItem(22),
                               m_recent, stretchItem, stretchItem, stretchItem});
    setLayout(makeRow({stretchItem, column, stretchItem}));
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
    QToolButton *button = makeIconButton(Address::parse(item) ? u"connect"_s : u"open"_s, item, item);
    button->setText(fontMetrics().elidedText(printable(item), Qt::ElideMiddle, 520).replace(u'&', u"&&"_s));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    connect(button, &QToolButton::clicked, this, [this, item] { emit itemChosen(item); });
    row->setLayout(makeRow({button, stretchItem}, {.margins = QMargins()}));
    if (isSaved) {
        QToolButton *forget = makeIconButton(u"close"_s, tr("Forget"), tr("Forget this connection"));
        connect(forget, &QToolButton::clicked, this, [this, item] { emit forgetRequested(item); });
        row->layout()->addWidget(forget);
    }
    return row;
}

} // namespace binnacle
