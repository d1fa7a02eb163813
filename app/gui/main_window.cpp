#include "app/gui/main_window.h"

#include "core/base/text.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/connecting/connect_dialog.h"
#include "widgets/shell/input/gamepads.h"
#include "widgets/shell/notice_toast.h"
#include "widgets/panels/plots/plots_panel.h"
#include "widgets/shell/connecting/start_page.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>

namespace binnacle {

void MainWindow::wirePanel(PanelDock *dock)
{
    connect(dock, &PanelDock::connectDialogRequested, this, &MainWindow::showConnectDialog);
    connect(dock->panel(), &Panel::connectRequested, this, &MainWindow::replaceDevice);
    connect(dock->panel(), &Panel::noticeRaised, this, &MainWindow::showNotice);
    connect(dock->panel(), &Panel::seekRequested, &m_station, &Station::seek);
    connect(dock->panel(), &Panel::plotRequested, this, [this](const FieldReference &field) {
        qobject_cast<PlotsPanel *>(workspace().reveal(u"plots"_s)->panel())->addField(field);
    });
    connect(dock->panel(), &Panel::dialectsRequested, this, [this](const QStringList &paths) {
        QStringList all = m_station.fleet().dialectPaths() + paths;
        all.removeDuplicates();
        m_station.setDialectPaths(paths.isEmpty() ? paths : all);
        m_settings.setList(u"dialects"_s, m_station.fleet().dialectPaths());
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
            suitWorkspaceTo(m_station.shownSessions());
        });
    }
    m_connectDialog->setKind(kind.isEmpty() ? workspace().id() : kind);
    m_connectDialog->show();
    m_connectDialog->raise();
    m_connectDialog->activateWindow();
}

void MainWindow::replaceDevice(const QString &address, const QStringList &commands)
{
    m_station.returnToLive();
    m_station.replace(address, commands, [this](LiveSession *device) { choose(device); });
}

void MainWindow::choose(Session *device)
{
    m_station.fleet().giveKeysTo(qobject_cast<LiveSession *>(device));
    for (Workspace *each : m_workspaces)
        each->choose(*device);
    centralWidget()->setFocus();
}

Result<> MainWindow::openItem(const QString &item, std::optional<Duration> at)
{
    if (!Address::resembles(item) || QFileInfo::exists(item)) {
        m_station.openLog(item, at);
        return {};
    }
    return m_station.connectTo(item).map([this](LiveSession *) { suitWorkspaceTo(m_station.shownSessions()); });
}

void MainWindow::tryToOpen(const QString &item)
{
    if (const Result<> opened = openItem(item); !opened)
        showNotice(Event::Severity::Fault, opened.error().message);
}

void MainWindow::suitWorkspaceTo(const std::vector<Session *> &sessions)
{
    if (m_isWorkspacePinned || sessions.empty())
        return;
    const auto isOfFirstKind = [&sessions](const Session *session) {
        return session->kind() == sessions.front()->kind();
    };
    showWorkspace(std::ranges::all_of(sessions, isOfFirstKind) ? sessions.front()->kind() : u"overview"_s);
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
    if (m_showsStartPage)
        m_startPage->setItems(m_settings.list(u"connections"_s), m_settings.list(u"recent"_s));
    QWidget *page = m_showsStartPage ? static_cast<QWidget *>(m_startPage) : &workspace();
    if (page == m_pages->currentWidget())
        return;
    m_pages->setCurrentWidget(page);
    if (!m_tabs->hasFocus())
        centralWidget()->setFocus();
}

void MainWindow::showPanel(const QString &panelId)
{
    showWorkspace(workspace().id());
    workspace().reveal(panelId);
}

void MainWindow::showNotice(Event::Severity severity, const QString &text)
{
    m_toast->showNotice(severity, text);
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
    m_station.openLog(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace binnacle
