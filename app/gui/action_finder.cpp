#include "app/gui/action_finder.h"

#include "app/gui/main_window.h"
#include "core/base/text.h"
#include "widgets/panels/console/console_panel.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/actions/command_palette.h"
#include "widgets/shell/actions/panel_controls.h"

#include <QAction>

namespace binnacle {
namespace {

QAction *makeGroupedAction(const QString &group, const QString &text)
{
    auto *action = new QAction(text);
    action->setProperty("group", group);
    return action;
}

} // namespace

ActionFinder::ActionFinder(MainWindow &window, const ActionRegistry &actions, Station &station,
                           std::vector<DockSpec> docks)
    : QObject(&window)
    , m_window(window)
    , m_actions(actions)
    , m_station(station)
    , m_docks(std::move(docks))
{
}

void ActionFinder::showPalette()
{
    const std::vector<Session *> sessions = m_station.shownSessions();
    const auto distanceOf = [&](const DockSpec &dock) {
        const bool isConnected = std::ranges::count(sessions, dock.kind, &Session::kind) > 0;
        return std::pair(!isConnected, !m_window.workspace().dock(dock.panel.id));
    };
    std::ranges::stable_sort(m_docks, {}, distanceOf);
    QList<QAction *> all = m_actions.actions();
    for (const DockSpec &dock : m_docks)
        all << controlActionsOf(dock);
    for (LiveSession *device : m_station.fleet().devices())
        all << commandActionsOf(*device);
    (new CommandPalette(all, &m_window))->show();
}

QList<QAction *> ActionFinder::controlActionsOf(const DockSpec &dock)
{
    if (!m_controlNamesByPanel.contains(dock.panel.id))
        m_controlNamesByPanel[dock.panel.id] = controlNamesIn(*std::unique_ptr<Panel>(dock.panel.create()));
    const Result<const Family *> family = m_station.fleet().families().find(dock.kind);
    const bool needsFamily = family && (*family)->info().title != dock.panel.title;
    const QString group = needsFamily ? (*family)->info().title + u' ' + dock.panel.title : dock.panel.title;
    QList<QAction *> actions;
    for (const QString &name : m_controlNamesByPanel.value(dock.panel.id)) {
        actions << makeGroupedAction(group, name);
        connect(actions.last(), &QAction::triggered, this, [this, dock, name] { useControl(dock, name); });
    }
    return actions;
}

void ActionFinder::useControl(const DockSpec &dock, const QString &name)
{
    if (!m_window.workspace().dock(dock.panel.id) && !dock.kind.isEmpty())
        m_window.showWorkspace(dock.kind);
    Panel *panel = m_window.showPanel(dock.panel.id)->panel();
    // A panel that has just come forward enables its controls only once it has been laid out.
    QTimer::singleShot(0, panel, [this, panel, name] {
        panel->refreshNow();
        if (const Result<> used = triggerControl(*panel, name); !used)
            m_window.showNotice(Event::Severity::Warning, used.error().message);
    });
}

// A command is only typed into the console, where its arguments can be added and it can be read before it is sent.
QList<QAction *> ActionFinder::commandActionsOf(LiveSession &device)
{
    QList<QAction *> actions;
    for (const CommandSpec &spec : device.family().info().commands) {
        actions << makeGroupedAction(tr("Command for %1").arg(printable(device.name())), spec.usage());
        actions.last()->setStatusTip(spec.help);
        connect(actions.last(), &QAction::triggered, &device, [this, &device, verb = spec.verb] {
            PanelDock *dock = m_window.showPanel(u"console"_s);
            dock->choose(device);
            qobject_cast<ConsolePanel *>(dock->panel())->beginCommand(verb + u' ');
        });
    }
    return actions;
}

} // namespace binnacle
