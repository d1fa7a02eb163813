#pragma once

#include "core/station/settings.h"
#include "widgets/shell/docking/workspace.h"

class QStackedWidget;
class QTabBar;

namespace binnacle {

class ActionRegistry;
class ConnectDialog;
class Gamepads;
class ManualWindow;
class NoticeBar;
class StartPage;
class TimelineBar;

/// Assembles the toolbar, device list, workspaces and timeline around a station.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Station &station, Settings &settings, const std::vector<FamilyUi> &families);

    /// Connects to an address, or opens a log. With `at`, the log opens paused at that time.
    Result<> openItem(const QString &item, std::optional<Duration> at = {});
    /// Calls `openItem()`, and shows a failure as a notice.
    void tryToOpen(const QString &item);
    /// Keeps the window from choosing a workspace to suit what is opened.
    Result<> pinWorkspace(const QString &id);
    void showWorkspace(const QString &id);
    [[nodiscard]] Workspace &workspace() const;
    /// Brings a panel forward in the present workspace, and gives it the focus.
    PanelDock *showPanel(const QString &panelId);
    /// The page is named as in a link, such as "window.md#alerts".
    void showManual(const QString &page);
    void showNotice(Event::Severity severity, const QString &text);
    /// Puts the window's geometry, layouts, shortcuts, limits and gamepad mapping into the settings.
    void storeSettings();

signals:
    void closed();

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void addActions();
    void buildToolBars();
    void buildMessageBars(QMenuBar *menus);
    void buildCentre(const std::vector<FamilyUi> &families);
    void buildDeviceList();
    void connectGamepads(const std::vector<FamilyUi> &families);

    void wirePanel(PanelDock *dock);
    void watch(LiveSession *device);
    void showConnectDialog(const QString &kind);
    void replaceDevice(const QString &address, const QStringList &commands);
    void choose(Session *device);
    void reviewFolder(const QString &folder);
    void suitWorkspace();
    void refreshPage();

    Station &m_station;
    Settings &m_settings;
    ActionRegistry *m_actions;
    Gamepads *m_gamepads;
    QTabBar *m_tabs;
    QStackedWidget *m_pages;
    StartPage *m_startPage = nullptr;
    std::vector<Workspace *> m_workspaces;
    NoticeBar *m_notices = nullptr;
    TimelineBar *m_timelineBar = nullptr;
    ManualWindow *m_manual = nullptr;
    QPointer<ConnectDialog> m_connectDialog;
    std::function<void(const QString &path)> m_openPicture;
    bool m_showsStartPage = true;
    bool m_isWorkspacePinned = false;
};

} // namespace binnacle
