#include "app/gui/main_window.h"

#include "app/gui/menus.h"
#include "app/gui/sample_flight.h"
#include "app/gui/workspaces.h"
#include "core/base/text.h"
#include "core/log/source/log_folder.h"
#include "core/vision/image_file.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/flight/review/folder_review_dialog.h"
#include "widgets/flight/review/review_panel.h"
#include "widgets/panels/plots/plots_panel.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/connecting/connect_dialog.h"
#include "widgets/shell/connecting/device_dock.h"
#include "widgets/shell/connecting/device_list.h"
#include "widgets/shell/connecting/start_page.h"
#include "widgets/shell/input/gamepad_dialog.h"
#include "widgets/shell/input/gamepads.h"
#include "widgets/shell/input/input_router.h"
#include "widgets/shell/input/screen_saver_inhibitor.h"
#include "widgets/shell/manual/manual_window.h"
#include "widgets/shell/notice_bar.h"
#include "widgets/shell/state_banner.h"
#include "widgets/shell/timeline/timeline_bar.h"
#include "widgets/shell/toolbar/alert_button.h"
#include "widgets/shell/toolbar/record_button.h"

#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace binnacle {

namespace {

QWidget *makeSpring()
{
    auto *spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return spring;
}

} // namespace

void MainWindow::wirePanel(PanelDock *dock)
{
    connect(dock, &PanelDock::connectDialogRequested, this, &MainWindow::showConnectDialog);
    connect(dock->panel(), &Panel::connectRequested, this, &MainWindow::replaceDevice);
    connect(dock->panel(), &Panel::manualRequested, this, &MainWindow::showManual);
    connect(dock->panel(), &Panel::noticeRaised, this, &MainWindow::showNotice);
    connect(dock->panel(), &Panel::seekRequested, this, [this, dock](Timestamp time) {
        const Session *session = dock->panel()->session();
        m_station.seek(time + (session ? session->timeOffset() : 0s));
    });
    connect(dock->panel(), &Panel::spanMarked, this,
            [this, dock](std::optional<TimeRange> span) { m_timelineBar->markSpan(dock->panel()->session(), span); });
    if (const auto *review = qobject_cast<ReviewPanel *>(dock->panel()))
        connect(review, &ReviewPanel::findingActivated, this, [this] { workspace().reveal(u"evidence"_s); });
    connect(dock->panel(), &Panel::plotRequested, this, [this](const FieldReference &field) {
        qobject_cast<PlotsPanel *>(workspace().reveal(u"plots"_s)->panel())->addField(field);
    });
    connect(dock->panel(), &Panel::definitionsRequested, this, [this](const Family &family, const QStringList &paths) {
        m_station.addDefinitions(family, paths);
        const auto remember = [this, &info = family.info()] {
            m_settings.setList(info.definitionsSetting, m_station.fleet().definitions().value(info.kind));
        };
        connect(&m_station, &Station::definitionsLoaded, this, remember, Qt::SingleShotConnection);
    });
}

void MainWindow::watch(LiveSession *device)
{
    connect(device, &LiveSession::failedToOpen, this, [this, device](const Error &error) {
        if (!m_connectDialog || !m_connectDialog->isWaitingFor(device))
            showNotice(Event::Severity::Fault, error.message);
    });
    connect(device, &LiveSession::opened, this, [this, device] {
        if (!device->isSimulated())
            m_settings.addRecent(u"recent"_s, device->settings().address.toString());
    });
}

void MainWindow::showConnectDialog(const QString &kind)
{
    if (!m_connectDialog) {
        QStringList addresses = m_settings.list(u"recent"_s);
        addresses.removeIf([](const QString &item) { return !Address::resembles(item); });
        addresses = m_settings.list(u"connections"_s) + addresses;
        addresses.removeDuplicates();
        m_connectDialog = new ConnectDialog(m_station, addresses, this);
        connect(m_connectDialog, &ConnectDialog::saveRequested, this, [this](const QString &address) {
            if (const QStringList saved = m_settings.list(u"connections"_s); !saved.contains(address))
                m_settings.setList(u"connections"_s, saved + QStringList{address});
        });
        connect(m_connectDialog, &ConnectDialog::connected, this, [this](LiveSession *device) {
            m_station.returnToLive();
            choose(device);
            suitWorkspace();
        });
    }
    m_connectDialog->setKind(kind.isEmpty() ? workspace().id() : kind);
    m_connectDialog->show();
    m_connectDialog->raise();
    m_connectDialog->activateWindow();
}

void MainWindow::replaceDevice(const QString &address, const QStringList &commands)
{
    m_station.replace(address, commands, [this](LiveSession *device) {
        m_station.returnToLive();
        choose(device);
    });
}

void MainWindow::choose(Session *device)
{
    m_station.fleet().giveKeysTo(qobject_cast<LiveSession *>(device));
    for (Workspace *each : m_workspaces)
        each->choose(*device);
    centralWidget()->setFocus();
}

void MainWindow::reviewFolder(const QString &folder)
{
    auto *dialog =
        new FolderReviewDialog(folder, m_station.fleet().families(), {m_station.fleet().definitions()}, this);
    connect(dialog, &FolderReviewDialog::logChosen, this, &MainWindow::tryToOpen);
    dialog->show();
}

Result<> MainWindow::openItem(const QString &item, std::optional<Duration> at)
{
    const QFileInfo file(item);
    const bool hasLogs = file.isDir() && !QDir(item).entryList(logFilePatterns(m_station.fleet().families())).isEmpty();
    if (m_openPicture
        && (file.isDir() ? !hasLogs && !picturesIn(item).isEmpty()
                         : file.exists() && QDir::match(pictureFilePatterns(), file.fileName()))) {
        m_openPicture(item);
        return {};
    }
    if (file.isDir()) {
        reviewFolder(item);
        return {};
    }
    if (!Address::resembles(item) || QFileInfo::exists(item)) {
        m_station.openLog(item, at);
        return {};
    }
    return m_station.connectTo(item).map([this](LiveSession *) {
        m_station.returnToLive();
        suitWorkspace();
    });
}

void MainWindow::tryToOpen(const QString &item)
{
    if (const Result<> opened = openItem(item); !opened)
        showNotice(Event::Severity::Fault, opened.error().message);
}

void MainWindow::suitWorkspace()
{
    std::vector<Session *> sessions = m_station.shownSessions();
    std::erase_if(sessions,
                  [this](const Session *session) { return session->sourceName() != m_station.focusedSource(); });
    if (m_isWorkspacePinned || sessions.empty())
        return;
    const auto isOfFirstKind = [&sessions](const Session *session) {
        return session->kind() == sessions.front()->kind();
    };
    showWorkspace(std::ranges::all_of(sessions, isOfFirstKind) ? workspaceIdFor(*sessions.front(), workspace().id())
                                                               : u"overview"_s);
}

Result<> MainWindow::pinWorkspace(const QString &id)
{
    QStringList ids;
    for (const Workspace *each : m_workspaces)
        ids << each->id();
    return parseChoice(id, u"--workspace"_s, ids).map([this, &ids](int place) {
        showWorkspace(ids[place]);
        m_isWorkspacePinned = true;
    });
}

void MainWindow::showWorkspace(const QString &id)
{
    const auto wanted = std::ranges::find(m_workspaces, id, &Workspace::id);
    if (wanted == m_workspaces.end())
        return;
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(int(wanted - m_workspaces.begin()));
    m_showsStartPage = false;
    refreshPage();
    // The keys go to the robot that is now in view.
    Fleet &fleet = m_station.fleet();
    for (LiveSession *device : fleet.devices()) {
        if (device->kind() == id && (!fleet.keyHolder() || fleet.keyHolder()->kind() != id))
            fleet.giveKeysTo(device);
    }
}

Workspace &MainWindow::workspace() const
{
    return *m_workspaces[m_tabs->currentIndex()];
}

void MainWindow::refreshPage()
{
    const bool showsStartPage = m_showsStartPage || workspace().isIdle();
    if (showsStartPage)
        m_startPage->setItems(m_settings.list(u"connections"_s), m_settings.list(u"recent"_s));
    QWidget *page = showsStartPage ? static_cast<QWidget *>(m_startPage) : &workspace();
    if (page == m_pages->currentWidget())
        return;
    m_pages->setCurrentWidget(page);
    if (!m_tabs->hasFocus())
        centralWidget()->setFocus();
}

PanelDock *MainWindow::showPanel(const QString &panelId)
{
    showWorkspace(workspace().id());
    PanelDock *dock = workspace().reveal(panelId);
    refreshPage();
    if (dock)
        dock->focusPanel();
    return dock;
}

void MainWindow::showManual(const QString &page)
{
    if (!m_manual)
        m_manual = new ManualWindow(this);
    m_manual->showPage(page);
}

void MainWindow::showNotice(Event::Severity severity, const QString &text)
{
    m_notices->showNotice(severity, text);
}

void MainWindow::storeSettings()
{
    m_settings.setValue(u"shortcuts"_s, m_actions->changedShortcuts());
    m_settings.setValue(u"limits"_s, m_station.limits().toJson());
    m_settings.setValue(u"gamepad"_s, m_gamepads->mapping().toJson());
    QJsonObject layouts = m_settings.value(u"workspaces"_s).toObject();
    for (const Workspace *each : m_workspaces)
        layouts[each->id()] = each->state();
    m_settings.setValue(u"workspaces"_s, layouts);
    m_settings.setValue(u"window"_s, QString::fromLatin1(saveGeometry().toBase64()));
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    storeSettings();
    m_station.fleet().disconnectAll();
    QMainWindow::closeEvent(event);
    emit closed();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    for (const QUrl &url : event->mimeData()->urls())
        tryToOpen(url.toLocalFile());
}

MainWindow::MainWindow(Station &station, Settings &settings, const std::vector<FamilyUi> &families)
    : m_station(station)
    , m_settings(settings)
    , m_actions(new ActionRegistry(this))
    , m_gamepads(new Gamepads(this))
    , m_tabs(new QTabBar)
    , m_pages(new QStackedWidget)
{
    setWindowTitle(u"Binnacle"_s);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    resize(1366, 740);
    restoreGeometry(QByteArray::fromBase64(settings.value(u"window"_s).toString().toLatin1()));
    // The geometry is known only once the window is shown.
    QTimer::singleShot(0, this, [this] {
        m_settings.addDefaults({{u"window"_s, QString::fromLatin1(saveGeometry().toBase64())}});
    });

    addActions();
    addSampleFlightAction(*m_actions, station, families);
    buildCentre(families);
    buildToolBars();
    buildDeviceList();
    connectGamepads(families);
    buildMessageBars(buildMenus(*this, *m_actions, station, settings, allDocks(station, families)));
    m_actions->restoreShortcuts(settings.value(u"shortcuts"_s).toObject());
    station.limits().restore(settings.value(u"limits"_s).toArray());

    connect(&station, &Station::noticeRaised, this, &MainWindow::showNotice);
    connect(&station.fleet(), &Fleet::stopLatchChanged, m_notices, &NoticeBar::dismissWarning);
    connect(&station.fleet(), &Fleet::deviceAdded, this, &MainWindow::watch);
    connect(&station, &Station::shownSessionsChanged, this, [this] {
        m_showsStartPage = m_station.fleet().isEmpty() && !m_station.isReplaying();
        refreshPage();
    });
    connect(&station, &Station::logOpened, this, [this](const QString &path) {
        m_settings.addRecent(u"recent"_s, QFileInfo(path).absoluteFilePath());
        for (const Replay *log : m_station.timeline().logs()) {
            if (log->sourceName() == m_station.focusedSource())
                connect(log, &Replay::sessionsChanged, this, &MainWindow::suitWorkspace);
        }
    });
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            showWorkspace(m_workspaces[index]->id());
    });
    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showWorkspace(workspace().id()); });
    refreshPage();
}

void MainWindow::addActions()
{
    m_actions->add({u"connect"_s, tr("&Connect…"), u"Ctrl+N"_s, u"connect"_s}, [this] { showConnectDialog({}); });
    m_actions->add({u"open"_s, tr("&Open log…"), u"Ctrl+O"_s, u"open"_s}, [this] {
        const QStringList patterns = logFilePatterns(m_station.fleet().families());
        askOpenFile(this, tr("Open a log"), tr("Logs (%1);;All files (*)").arg(patterns.join(u' ')),
                    [this](const QString &path) { m_station.openLog(path); });
    });
    m_actions->add({u"review-folder"_s, tr("Review a &folder…")}, [this] {
        askFolder(this, tr("Review a folder of logs"), [this](const QString &folder) { reviewFolder(folder); });
    });
    m_actions->add({u"close-logs"_s, tr("C&lose all logs"), u"Ctrl+W"_s}, [this] { m_station.closeLogs(); });
    m_actions->add({u"demo"_s, tr("Try the &demo"), {}, u"play"_s}, [this] {
        m_station.startDemo();
        showWorkspace(u"overview"_s);
    });
    m_actions->add({u"recordings"_s, tr("&Recordings"), {}, u"layers"_s}, [this] { showPanel(u"recordings"_s); });
    m_actions->add({u"reset-layout"_s, tr("&Reset this layout"), {}, u"reset"_s}, [this] {
        showWorkspace(workspace().id());
        workspace().resetLayout();
    });
    m_actions->add({u"next-panel"_s, tr("&Next panel"), u"F6"_s}, [this] { workspace().focusNextPanel(1); });
    m_actions->add({u"previous-panel"_s, tr("&Previous panel"), u"Shift+F6"_s},
                   [this] { workspace().focusNextPanel(-1); });
    m_actions->add({u"manual"_s, tr("&Manual"), u"F1"_s, u"info"_s}, [this] {
        const PanelDock *focused = workspace().focusedDock();
        showManual(focused                       ? focused->spec().manualPage
                       : workspace().isVisible() ? workspace().manualPage()
                                                 : u"../README.md"_s);
    });
}

void MainWindow::connectGamepads(const std::vector<FamilyUi> &families)
{
    // The gamepads own the router, so that it does not outlive them while the window is destroyed.
    auto *router = new InputRouter(m_station, *m_gamepads, families, m_gamepads);
    connect(router, &InputRouter::gamepadUseChanged, new ScreenSaverInhibitor(this), &ScreenSaverInhibitor::setActive);
    m_settings.addDefaults({{u"gamepad"_s, GamepadMapping().toJson()}});
    m_gamepads->setMapping(GamepadMapping::fromJson(m_settings.value(u"gamepad"_s).toObject()));
    m_actions->add({u"gamepads"_s, tr("&Gamepads…"), {}, u"gamepad"_s},
                   [this] { (new GamepadDialog(*m_gamepads, this))->show(); });
    connect(m_gamepads, &Gamepads::plugged, this, [this](const QString &name) {
        showNotice(Event::Severity::Info, tr("%1 is plugged in, and drives the robot that has the keys.").arg(name));
    });
    connect(m_gamepads, &Gamepads::unplugged, this,
            [this](const QString &name) { showNotice(Event::Severity::Warning, tr("%1 was unplugged.").arg(name)); });
    connect(m_gamepads, &Gamepads::froze, this, [this](const QString &name) {
        showNotice(
            Event::Severity::Warning,
            tr("%1 has sent nothing new and may be out of range, so it no longer drives. Let go of it to drive again.")
                .arg(name));
    });
    QTimer::singleShot(500ms, m_gamepads, &Gamepads::start);
}

void MainWindow::buildCentre(const std::vector<FamilyUi> &families)
{
    m_startPage = new StartPage(*m_actions);
    connect(m_startPage, &StartPage::itemChosen, this, &MainWindow::tryToOpen);
    connect(m_startPage, &StartPage::forgetRequested, this, [this](const QString &address) {
        QStringList saved = m_settings.list(u"connections"_s);
        saved.removeAll(address);
        m_settings.setList(u"connections"_s, saved);
        refreshPage();
    });
    m_pages->addWidget(m_startPage);
    const std::vector<DockSpec> docks = allDocks(m_station, families);
    for (const WorkspaceSpec &spec : allWorkspaces(m_station, families)) {
        auto *added = new Workspace(m_station, spec, docks, m_settings.value(u"workspaces"_s)[spec.id].toObject());
        connect(added, &Workspace::dockCreated, this, &MainWindow::wirePanel);
        connect(added, &Workspace::built, this, [this, added] {
            const QJsonObject untouched{{u"panels"_s, added->state().value(u"panels")}};
            m_settings.addDefaults({{u"workspaces"_s, QJsonObject{{added->id(), untouched}}}});
        });
        m_workspaces.push_back(added);
        m_pages->addWidget(added);
        const QAction *action = m_actions->add(
            {u"workspace."_s + spec.id, spec.title, u"Ctrl+%1"_s.arg(m_workspaces.size()), {}, tr("Workspace")},
            [this, id = spec.id] { showWorkspace(id); });
        m_tabs->setTabToolTip(m_tabs->addTab(spec.title), action->toolTip());
    }
    for (const FamilyUi &family : families) {
        if (!family.openPicture)
            continue;
        m_openPicture = [this, family](const QString &path) {
            showWorkspace(family.kind);
            family.openPicture(*workspace().reveal(family.panels.front().id)->panel(), path);
        };
    }
    m_tabs->setAccessibleName(tr("Workspaces"));
    m_tabs->setFocusPolicy(Qt::TabFocus);

    auto *centre = new QWidget;
    centre->setLayout(makeColumn({m_pages}, edgeToEdge));
    setCentralWidget(centre);
    // Otherwise the first control would start with the focus, and with it the arrow keys.
    centre->setFocusPolicy(Qt::ClickFocus);
    centre->setFocus();
}

void MainWindow::buildMessageBars(QMenuBar *menus)
{
    menus->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    auto *top = new QWidget;
    top->setLayout(makeRow({menus, {new StateBanner(m_station), 1}}, {.margins = QMargins(), .spacing = 8}));
    setMenuWidget(top);

    m_notices = new NoticeBar;
    auto *foot = new QWidget;
    foot->setLayout(makeRow({m_notices}, edgeToEdge));
    foot->setFixedHeight(m_notices->height());
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(m_notices->height() + 3);
    statusBar()->addPermanentWidget(foot, 1);
}

void MainWindow::buildToolBars()
{
    const auto addBar = [this](const QString &name, Qt::ToolBarArea area) {
        auto *bar = new QToolBar;
        bar->setObjectName(name);
        bar->setMovable(false);
        addToolBar(area, bar);
        return bar;
    };
    QPushButton *stopAll =
        makeButton(tr("STOP ALL"), tr("Stop every robot and pump (F12, Space outside a text field, or a gamepad's B)"));
    stopAll->setObjectName(u"stopAll"_s);
    stopAll->setFocusPolicy(Qt::TabFocus);
    // The button acts on the press, because a hand in a hurry slides off before it lets go.
    connect(stopAll, &QPushButton::pressed, &m_station.fleet(), &Fleet::stopAll);

    // The widgets share one row, because a narrow toolbar hides its last widgets, and that would be Stop all.
    auto *row = new QWidget;
    auto *layout = makeRow({m_actions->makeButton(u"connect"_s, Qt::ToolButtonTextBesideIcon),
                            m_actions->makeButton(u"open"_s, Qt::ToolButtonTextBesideIcon),
                            new RecordButton(m_station, m_settings, *m_actions), makeSpring(), m_tabs, makeSpring()},
                           {.margins = QMargins()});
    row->setLayout(layout);
    auto *alerts = new AlertButton(m_station.alerts(), m_settings, *m_actions);
    connect(alerts, &QToolButton::clicked, this, [this] { showPanel(u"alerts"_s); });
    layout->addWidget(alerts);
    layout->addWidget(stopAll);
    addBar(u"mainBar"_s, Qt::TopToolBarArea)->addWidget(row);
    m_timelineBar = new TimelineBar(m_station, *m_actions);
    addBar(u"timelineBar"_s, Qt::BottomToolBarArea)->addWidget(m_timelineBar);
}

void MainWindow::buildDeviceList()
{
    auto *list = new DeviceList(m_station);
    connect(list, &DeviceList::chosen, this, &MainWindow::choose);
    connect(list, &DeviceList::opened, this, [this](Session *device) {
        choose(device);
        showWorkspace(device->kind());
    });
    auto *dock = new DeviceDock(list);
    QAction *collapse = m_actions->addToggle({u"collapse-devices"_s, tr("&Collapse the device list")},
                                             [this](bool isOn) { m_settings.setValue(u"devices_collapsed"_s, isOn); });
    connect(collapse, &QAction::toggled, dock, &DeviceDock::setCollapsed);
    connect(dock, &DeviceDock::toggleRequested, collapse, &QAction::trigger);
    collapse->setChecked(m_settings.value(u"devices_collapsed"_s).toBool());
    dock->setCollapsed(collapse->isChecked());
    addDockWidget(Qt::LeftDockWidgetArea, dock);
}

} // namespace binnacle
