#include "app/gui/menus.h"

#include "app/gui/action_finder.h"
#include "app/gui/language.h"
#include "core/base/text.h"
#include "core/station/diagnostics.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/theme.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/actions/shortcut_dialog.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

namespace binnacle {

namespace {

void showAbout(QWidget *parent)
{
    const QString text = Text::tr("Binnacle %1\n\nA ground station for robots, flight logs and cameras.\n"
                                  "Tested against simulators, real logs and captures, not on hardware.\n\n"
                                  "Free software under the GNU GPL, version 3 or later.");
    showMessage(parent, Text::tr("About Binnacle"), text.arg(QCoreApplication::applicationVersion()));
}

void addGeneralActions(MainWindow &window, ActionRegistry &actions, Station &station, Settings &settings)
{
    Fleet &fleet = station.fleet();
    actions.add({u"quit"_s, Text::tr("&Quit"), u"Ctrl+Q"_s}, [&window] { window.close(); });
    actions.add({u"stop-all"_s, Text::tr("&Stop all") + u'\t' + Text::tr("F12, or Space"), u"F12"_s, u"stop"_s},
                [&fleet] { fleet.stopAll(); });
    actions.add({u"release"_s, Text::tr("&Release Stop all"), u"Ctrl+R"_s}, [&fleet] { fleet.releaseStopAll(); });
    actions.add({u"disconnect"_s, Text::tr("Disconnect &all")}, [&fleet] { fleet.disconnectAll(); });
    actions.add({u"about"_s, Text::tr("&About Binnacle"), {}, u"info"_s}, [&window] { showAbout(&window); });
    actions.add({u"diagnostics"_s, Text::tr("Copy &diagnostics"), {}, u"copy"_s}, [&window, &station] {
        QGuiApplication::clipboard()->setText(diagnosticsText(station, QGuiApplication::platformName()));
        window.showNotice(Event::Severity::Info,
                          Text::tr("The diagnostics are on the clipboard, ready for a bug report."));
    });
    actions.add({u"shortcuts"_s, Text::tr("&Keyboard shortcuts…"), {}, u"keys"_s},
                [&window, &actions] { (new ShortcutDialog(actions, &window))->show(); });
    QAction *light = actions.addToggle({u"light-theme"_s, Text::tr("&Light theme")}, [&settings](bool isLight) {
        theme::apply(isLight ? theme::Mode::Light : theme::Mode::Dark);
        settings.setValue(u"theme"_s, isLight ? u"light"_s : u"dark"_s);
    });
    light->setChecked(theme::mode() == theme::Mode::Light);
}

/// `ids` is separated by spaces. A dash is a separator, and an id that ends in a dot stands for all that begin so.
QMenu *addMenu(QMenuBar &bar, const ActionRegistry &actions, const QString &title, const QString &ids)
{
    QMenu *menu = bar.addMenu(title);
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

void addLanguageMenu(QMenu &parent, MainWindow &window, ActionRegistry &actions, Settings &settings)
{
    QMenu *menu = parent.addMenu(Text::tr("Language"));
    auto *group = new QActionGroup(menu);
    for (const Language &language : QList<Language>{{{}, Text::tr("As the system")}} + availableLanguages()) {
        QAction *action =
            actions.addToggle({u"language."_s + language.code, language.name, {}, {}, menu->title()},
                              [&window, &settings, code = language.code](bool) {
                                  settings.setValue(u"language"_s, code);
                                  window.showNotice(Event::Severity::Info,
                                                    Text::tr("The language changes when Binnacle is next started."));
                              });
        action->setChecked(settings.value(u"language"_s).toString() == language.code);
        menu->addAction(group->addAction(action));
    }
}

void addSavedConnections(QMenu &parent, MainWindow &window, const Settings &settings)
{
    auto *menu = new QMenu(Text::tr("Saved connections"), &parent);
    parent.insertMenu(parent.actions().at(1), menu);
    QObject::connect(&parent, &QMenu::aboutToShow, menu, [menu, &window, &settings] {
        menu->clear();
        for (const QString &address : settings.list(u"connections"_s))
            menu->addAction(printable(address).replace(u'&', u"&&"_s), &window,
                            [&window, address] { window.tryToOpen(address); });
        menu->setEnabled(!menu->isEmpty());
    });
}

void addPanelMenu(QMenuBar &bar, MainWindow &window, ActionRegistry &actions, const Station &station,
                  const std::vector<DockSpec> &docks)
{
    QMenu *menu = bar.addMenu(Text::tr("&Panels"));
    std::map<QString, QMenu *> byKind{{QString(), menu}};
    for (const Family *family : station.fleet().families()) {
        const FamilyInfo &info = family->info();
        if (std::ranges::count(docks, info.kind, &DockSpec::kind) > 0)
            byKind[info.kind] = menu->addMenu(theme::familyIcon(info.kind), info.title);
    }
    menu->addSeparator();
    for (const DockSpec &dock : docks) {
        QMenu *home = byKind.at(dock.kind);
        const QString group = dock.kind.isEmpty() ? Text::tr("Panel") : Text::tr("%1 panel").arg(home->title());
        home->addAction(actions.add({u"panel."_s + dock.panel.id, dock.panel.title, {}, {}, group},
                                    [&window, id = dock.panel.id] { window.showPanel(id); }));
    }
}

} // namespace

QMenuBar *buildMenus(MainWindow &window, ActionRegistry &actions, Station &station, Settings &settings,
                     const std::vector<DockSpec> &docks)
{
    addGeneralActions(window, actions, station, settings);
    actions.add({u"palette"_s, Text::tr("&Find an action…"), u"Ctrl+K"_s},
                [finder = new ActionFinder(window, actions, station, docks)] { finder->showPalette(); });
    auto *bar = new QMenuBar;
    addMenu(*bar, actions, Text::tr("&File"),
            u"open review-folder sample-flight close-logs recordings export - record. - quit"_s);
    addSavedConnections(*addMenu(*bar, actions, Text::tr("&Robots"),
                                 u"connect demo disconnect - gamepads alerts.tone - stop-all release"_s),
                        window, settings);
    addMenu(*bar, actions, Text::tr("&Timeline"), u"replay."_s);
    addLanguageMenu(*addMenu(*bar, actions, Text::tr("&View"),
                             u"workspace. - next-panel previous-panel - collapse-devices reset-layout light-theme"_s),
                    window, actions, settings);
    addPanelMenu(*bar, window, actions, station, docks);
    addMenu(*bar, actions, Text::tr("&Help"), u"manual palette shortcuts - diagnostics about"_s);
    return bar;
}

} // namespace binnacle
