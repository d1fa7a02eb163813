#include "widgets/shell/docking/panel_dock.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>
#include <QWindow>

namespace binnacle {

namespace {

/// A scroll area gives a panel with wrapped text its preferred height. This asks for no more than its least.
class SnugLayout final : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

/// A dock that is made too small scrolls, rather than force the window past the screen's edge.
/// The panel goes in last, since each change of a parent restyles all the widgets below it.
void addScrolling(QStackedWidget *stack, Panel *panel)
{
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::ClickFocus);
    stack->addWidget(scroller);
    auto *frame = new QWidget;
    auto *layout = new SnugLayout(frame);
    layout->setContentsMargins({});
    scroller->setWidget(frame);
    layout->addWidget(panel);
}

QToolButton *makeTitleButton(const QString &iconName, const QString &name)
{
    QToolButton *button = makeIconButton(iconName, name, name);
    button->setIcon(theme::icon(iconName, theme::Role::Muted));
    button->setIconSize({12, 12});
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

PanelDock::PanelDock(Station &station, DockSpec spec, QString preferredKind, QWidget *parent)
    : QDockWidget(spec.panel.title, parent)
    , m_station(station)
    , m_spec(std::move(spec))
    , m_preferredKind(std::move(preferredKind))
    , m_focusedSource(station.focusedSource())
    , m_panel(m_spec.panel.create())
    , m_stack(new QStackedWidget)
    , m_selector(new QComboBox)
{
    setObjectName(m_spec.panel.id);
    m_panel->setAccessibleName(m_spec.panel.title);
    setWidget(m_stack);
    addScrolling(m_stack, m_panel);
    m_stack->addWidget(makeHint());
    setTitleBarWidget(makeTitleBar());

    connect(&station, &Station::shownSessionsChanged, this, &PanelDock::rebind);
    connect(&station.fleet(), &Fleet::keyHolderChanged, this, &PanelDock::showKeys);
    connect(m_selector, &QComboBox::activated, this, [this] {
        m_chosenTitle = m_selector->currentData().toString();
        rebind();
        takeKeys();
        m_selector->clearFocus();
    });
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *old, const QWidget *now) {
        if (isAncestorOf(old) != isAncestorOf(now))
            update();
    });
    rebind();
}

bool PanelDock::holdsFocus() const
{
    return isAncestorOf(QApplication::focusWidget());
}

void PanelDock::focusPanel()
{
    activateWindow();
    (m_panel->isVisibleTo(this) && m_panel->isEnabled() ? m_panel : m_stack->currentWidget())->setFocus();
    // A panel may pass the focus to a control that is disabled.
    if (!isAncestorOf(window()->focusWidget()))
        m_stack->setFocus();
    takeKeys();
}

void PanelDock::paintEvent(QPaintEvent *event)
{
    QDockWidget::paintEvent(event);
    QPainter painter(this);
    if (holdsFocus())
        painter.fillRect(titleBarWidget()->geometry(), theme::tint(theme::Role::Accent, 0.16));
    // With a title bar of its own, a floating dock gets no frame from the desktop.
    painter.setPen(theme::color(theme::Role::Muted));
    if (isFloating())
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

QWidget *PanelDock::makeTitleBar()
{
    auto *bar = new QWidget;
    bar->setObjectName(u"dockTitle"_s);
    QLabel *title = makeLabel(windowTitle());
    title->setFont(theme::valueFont(0.95));
    describe(m_selector, tr("Device"), tr("The device that this panel shows"));
    m_selector->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_selector->setFocusPolicy(Qt::TabFocus);

    m_keysButton = makeIconButton(u"keys"_s, tr("Drive with the keys"),
                                  tr("Lit while the arrow keys, W, A, S, D and the gamepad drive this robot"));
    m_keysButton->setCheckable(true);
    m_keysButton->setIconSize({14, 14});
    m_keysButton->setFocusPolicy(Qt::TabFocus);
    connect(m_keysButton, &QToolButton::clicked, this, &PanelDock::takeKeys);
    QToolButton *anotherButton = makeTitleButton(u"add"_s, tr("Open another panel of this kind"));
    connect(anotherButton, &QToolButton::clicked, this, &PanelDock::anotherRequested);
    m_maximiseButton = makeTitleButton(u"maximise"_s, tr("Maximise this panel, or show all again"));
    m_maximiseButton->setCheckable(true);
    connect(m_maximiseButton, &QToolButton::clicked, this, &PanelDock::maximiseRequested);
    connect(this, &QDockWidget::topLevelChanged, m_maximiseButton, &QWidget::setHidden);
    QToolButton *floatButton = makeTitleButton(u"float"_s, tr("Float or dock this panel"));
    connect(floatButton, &QToolButton::clicked, this, [this] { setFloating(!isFloating()); });
    QToolButton *closeButton = makeTitleButton(u"close"_s, tr("Close this panel"));
    connect(closeButton, &QToolButton::clicked, this, &QWidget::close);

    // Floating or closing the only panel that is shown would leave an empty workspace.
    for (QToolButton *button : {floatButton, closeButton})
        connect(m_maximiseButton, &QToolButton::toggled, button, &QWidget::setDisabled);

    auto *layout = makeRow({title, spacingItem(6), m_selector, stretchItem, m_keysButton, anotherButton,
                            m_maximiseButton, floatButton, closeButton},
                           {.margins = QMargins(8, 1, 3, 1), .spacing = 2});
    layout->addStrut(24);
    bar->setLayout(layout);
    return bar;
}

QWidget *PanelDock::makeHint()
{
    auto *hint = new QWidget;
    m_hintText = makeLabel();
    m_hintText->setProperty("caption", true);
    m_hintText->setAlignment(Qt::AlignCenter);
    m_hintText->setWordWrap(true);
    m_hintButtons = new QWidget;
    auto *buttons = makeRow({stretchItem}, {.margins = QMargins(0, 4, 0, 0)});
    m_hintButtons->setLayout(buttons);
    QPushButton *connectButton = makeButton(tr("Connect…"), tr("Connect to a robot"));
    connect(connectButton, &QPushButton::clicked, this, [this] { emit connectDialogRequested(m_spec.kind); });
    buttons->addWidget(connectButton);
    if (const Result<const Family *> family = m_station.fleet().families().find(m_spec.kind);
        family && (*family)->info().hasSimulator()) {
        QPushButton *simulate = makeButton(tr("Simulate"), tr("Start the built-in simulator"));
        connect(simulate, &QPushButton::clicked, this, [this, &info = (*family)->info()] {
            emit m_panel->connectRequested(info.demoAddress, info.demoCommands);
        });
        buttons->addWidget(simulate);
    }
    buttons->addStretch();
    hint->setLayout(makeColumn({stretchItem, m_hintText, m_hintButtons, stretchItem}));
    return hint;
}

std::vector<Session *> PanelDock::candidates() const
{
    std::vector<Session *> sessions = m_station.shownSessions();
    std::erase_if(sessions,
                  [this](const Session *session) { return !m_spec.showsOneDevice || !m_spec.canShow(*session); });
    return sessions;
}

void PanelDock::choose(const Session &device)
{
    if (!m_spec.canShow(device))
        return;
    m_chosenTitle = device.title();
    rebind();
}

void PanelDock::rebind()
{
    const std::vector<Session *> sessions = candidates();
    if (std::exchange(m_focusedSource, m_station.focusedSource()) != m_focusedSource)
        m_chosenTitle.clear();
    const auto chosen = std::ranges::max_element(sessions, {}, [this](const Session *session) {
        return std::tuple(session->title() == m_chosenTitle, session->sourceName() == m_focusedSource,
                          session->kind() == m_preferredKind, session->kind() == m_spec.kind);
    });
    m_panel->bind(sessions.empty() ? nullptr : *chosen);

    m_selector->clear();
    for (const Session *session : sessions)
        m_selector->addItem(fontMetrics().elidedText(printable(session->title()), Qt::ElideMiddle, 170),
                            session->title());
    m_selector->setCurrentIndex(int(chosen - sessions.begin()));
    // A log beside live devices must never pass for one of them.
    const bool isLogAmongLive = !sessions.empty() && !m_station.isReplaying() && !(*chosen)->isLive();
    m_selector->setVisible(sessions.size() > 1 || isLogAmongLive);

    const auto family = m_station.fleet().families().find(m_spec.kind);
    const QString what = family ? (*family)->info().title : tr("device");
    m_hintText->setText(m_station.isReplaying() ? tr("Nothing that is being replayed holds a %1.").arg(what)
                                                : tr("No %1 is connected.").arg(what));
    if (!m_spec.panel.hint.isEmpty())
        m_hintText->setText(m_spec.panel.hint);
    m_hintButtons->setVisible(!m_station.isReplaying() && m_spec.panel.hint.isEmpty());
    m_stack->setCurrentIndex(sessions.empty() && !m_spec.panel.worksWithoutDevice ? 1 : 0);
    showKeys();
}

void PanelDock::takeKeys()
{
    if (!m_spec.kind.isEmpty())
        m_station.fleet().giveKeysTo(qobject_cast<LiveSession *>(m_panel->session()));
    showKeys();
}

void PanelDock::setFillsWorkspace(bool fillsWorkspace)
{
    m_maximiseButton->setChecked(fillsWorkspace);
}

void PanelDock::showKeys()
{
    const Session *session = m_panel->session();
    const bool hasKeys = session && session == m_station.fleet().keyHolder();
    m_keysButton->setVisible(session && session->isLive() && !m_spec.kind.isEmpty()
                             && session->family().info().isDriven);
    m_keysButton->setChecked(hasKeys);
    m_keysButton->setIcon(theme::icon(u"keys"_s, hasKeys ? theme::Role::Accent : theme::Role::Muted));
}

bool PanelDock::event(QEvent *event)
{
    // Coming out from behind a tab is only a move, and a paused log sends no update to draw by.
    if (event->type() == QEvent::Move && m_panel->session() && !m_panel->session()->isLive())
        QMetaObject::invokeMethod(m_panel, &Panel::refreshIfVisible, Qt::QueuedConnection);
    // On Wayland a program cannot place its own windows, so the compositor has to do the dragging.
    if (event->type() == QEvent::MouseButtonPress && isFloating() && QGuiApplication::platformName() == u"wayland"
        && titleBarWidget()->underMouse())
        return windowHandle()->startSystemMove();
    return QDockWidget::event(event);
}

} // namespace binnacle
