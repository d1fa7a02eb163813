#include "app/gui/menus.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/station/action_registry.h"

#include <QMenuBar>
#include <QMessageBox>

namespace binnacle {

namespace {

void showAbout(QWidget *parent)
{
    const QString text = Text::tr("Binnacle %1\n\nA ground station for four kinds of robot.\n"
                                  "Tested against simulators, real logs and captures, not on hardware.\n\n"
                                  "Free software under the GNU GPL, version 3 or later.");
    auto *box = new QMessageBox(QMessageBox::NoIcon, Text::tr("About Binnacle"),
                                text.arg(QCoreApplication::applicationVersion()), QMessageBox::Close, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowModality(Qt::NonModal);
    box->show();
}

void addGeneralActions(MainWindow &window, ActionRegistry &actions, Station &station, Settings &settings)
{
    Fleet &fleet = station.fleet();
    actions.add({u"quit"_s, Text::tr("&Quit"), u"Ctrl+Q"_s}, [&window] { window.close(); });
    actions.add({u"stop-all"_s, Text::tr("&Stop all"), u"F12"_s, u"stop"_s}, [&fleet] { fleet.stopAll(); });
    actions.add({u"release"_s, Text::tr("&Release Stop all"), u"Ctrl+R"_s}, [&fleet] { fleet.releaseStopAll(); });
    actions.add({u"disconnect"_s, Text::tr("Disconnect &all")}, [&fleet] { fleet.disconnectAll(); });
    actions.add({u"about"_s, Text::tr("&About Binnacle"), {}, u"info"_s}, [&window] { showAbout(&window); });
    QAction *light = actions.addToggle({u"light-theme"_s, Text::tr("&Light theme")}, [&settings](bool isLight) {
        theme::apply(isLight ? theme::Mode::Light : theme::Mode::Dark);
        settings.setValue(u"theme"_s, isLight ? u"light"_s : u"dark"_s);
    });
    light->setChecked(theme::mode() == theme::Mode::Light);
}

/// `ids` is separated by spaces. A dash is a separator, and an id that ends in a dot stands for all that begin so.
QMenu *addMenu(MainWindow &window, const ActionRegistry &actions, const QString &title, const QString &ids)
{
    QMenu *menu = window.menuBar()->addMenu(title);
    for (const QString &id : ids.split(u' ', Qt::SkipEmptyParts)) {
        if (id == u"-")
            menu->addSeparator();
        for (QAction *action : actions.actions()) {
            if (id.endsWith(u'.') ? action->objectName().startsWith(id) : action->objectName() == id)
                menu->addAction(action);
        }
    }
    return menu;
}

void addPanelMenu(MainWindow &window, ActionRegistry &actions, const Station &station,
                  const std::vector<DockSpec> &docks)
{
    QMenu *menu = window.menuBar()->addMenu(Text::tr("&Panels"));
    std::map<QString, QMenu *> byKind{{QString(), menu}};
    for (const Family *family : station.fleet().families())
        byKind[family->info().kind] = menu->addMenu(theme::icon(family->info().kind), family->info().title);
    menu->addSeparator();
    for (const DockSpec &dock : docks) {
        byKind.at(dock.kind)->addAction(
            actions.add({u"panel."_s + dock.panel.id, dock.panel.title}, [&window, id = dock.panel.id] {
                window.showWorkspace(window.workspace().id());
                window.workspace().reveal(id);
            }));
    }
}

} // namespace

void buildMenus(MainWindow &window, ActionRegistry &actions, Station &station, Settings &settings,
                const std::vector<DockSpec> &docks)
{
    addGeneralActions(window, actions, station, settings);
    addMenu(window, actions, Text::tr("&File"), u"open export - record. - quit"_s);
    addMenu(window, actions, Text::tr("&Robots"), u"connect demo disconnect - stop-all release"_s);
    addMenu(window, actions, Text::tr("&Timeline"), u"replay."_s);
    addMenu(window, actions, Text::tr("&View"), u"workspace. - reset-layout light-theme"_s);
    addPanelMenu(window, actions, station, docks);
    addMenu(window, actions, Text::tr("&Help"), u"about"_s);
}

} // namespace binnacle
