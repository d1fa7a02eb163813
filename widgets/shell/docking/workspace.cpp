#include "widgets/shell/docking/workspace.h"

#include "core/base/text.h"

#include <QApplication>
#include <QJsonArray>
#include <QLayout>
#include <QScopedValueRollback>
#include <QTabBar>
#include <QTimer>
#include <ranges>

namespace binnacle {

Workspace::Workspace(Station &station, WorkspaceSpec spec, std::vector<DockSpec> docks, QJsonObject savedState)
    : m_station(station)
    , m_spec(std::move(spec))
    , m_dockSpecs(std::move(docks))
    , m_savedState(std::move(savedState))
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setContextMenuPolicy(Qt::NoContextMenu);
    qApp->installEventFilter(this);
    const auto isUnknown = [this](const QString &id) {
        return std::ranges::none_of(m_dockSpecs, [&id](const DockSpec &dock) { return dock.panel.id == id; });
    };
    for (LayoutColumn &column : m_spec.layout) {
        for (LayoutCell &cell : column.cells)
            cell.panelIds.removeIf(isUnknown);
        std::erase_if(column.cells, [](const LayoutCell &cell) { return cell.panelIds.isEmpty(); });
    }
    std::erase_if(m_spec.layout, [](const LayoutColumn &column) { return column.cells.empty(); });
    connect(&station, &Station::shownSessionsChanged, this, &Workspace::hideIdlePanels);
}

QList<PanelDock *> Workspace::docks() const
{
    return findChildren<PanelDock *>();
}

PanelDock *Workspace::dock(const QString &panelId) const
{
    return findChild<PanelDock *>(panelId);
}

PanelDock *Workspace::makeDock(const QString &panelId)
{
    if (PanelDock *existing = dock(panelId))
        return existing;
    const auto spec = std::ranges::find_if(
        m_dockSpecs, [&](const DockSpec &dock) { return dock.panel.id == panelId.section(u'#', 0, 0); });
    if (spec == m_dockSpecs.end())
        return nullptr;
    DockSpec numbered = *spec;
    numbered.panel.id = panelId;
    numbered.panel.title = (spec->panel.title + u' ' + panelId.section(u'#', 1)).trimmed();
    auto *made = new PanelDock(m_station, numbered, m_spec.id, this);
    connect(made, &PanelDock::anotherRequested, this, [this, made] { addAnother(*made); });
    connect(made, &PanelDock::maximiseRequested, this, [this, made] { maximise(made); });
    if (const QJsonValue state = m_savedState[u"panels"][panelId];
        state.isObject() || m_spec.firstPanelStates.contains(panelId))
        made->panel()->restoreState(state.toObject(m_spec.firstPanelStates.value(panelId).toObject()));
    for (const QPointer<const Session> &device : m_choices) {
        if (device && !spec->kind.isEmpty())
            made->choose(*device);
    }
    const auto noteUserChange = [this] { m_hasFirstLayout = false; };
    connect(made, &QDockWidget::topLevelChanged, this, noteUserChange);
    connect(made, &QDockWidget::dockLocationChanged, this, noteUserChange);
    emit dockCreated(made);
    return made;
}

PanelDock *Workspace::reveal(const QString &panelId)
{
    build();
    PanelDock *wanted = makeDock(panelId);
    if (!wanted)
        return nullptr;
    if (!wanted->isVisible())
        showAllDocks();
    if (dockWidgetArea(wanted) == Qt::NoDockWidgetArea && !wanted->isFloating())
        findRoomFor(wanted);
    m_idlePanelIds.removeAll(panelId);
    wanted->show();
    wanted->raise();
    return wanted;
}

PanelDock *Workspace::addAnother(PanelDock &original)
{
    showAllDocks();
    const QString firstId = original.objectName().section(u'#', 0, 0);
    QString id = firstId;
    for (int number = 2; dock(id) && !dock(id)->isHidden(); ++number)
        id = firstId + u'#' + QString::number(number);
    // The point of a second panel is to see both, so it goes beside the first wherever Qt can split that.
    if (!original.isFloating() && tabifiedDockWidgets(&original).isEmpty())
        splitDockWidget(&original, makeDock(id), original.width() > original.height() ? Qt::Horizontal : Qt::Vertical);
    m_hasFirstLayout = false;
    return reveal(id);
}

void Workspace::maximise(PanelDock *dock)
{
    if (!m_placesBeforeMaximising.isEmpty() || dock->isFloating()) {
        showAllDocks();
        return;
    }
    m_placesBeforeMaximising = saveState();
    for (PanelDock *each : docks()) {
        if (each != dock && !each->isFloating())
            each->hide();
    }
    dock->setFillsWorkspace(true);
}

void Workspace::showAllDocks()
{
    if (m_placesBeforeMaximising.isEmpty())
        return;
    const QScopedValueRollback unmoved(m_hasFirstLayout);
    restoreState(std::exchange(m_placesBeforeMaximising, {}));
    for (PanelDock *each : docks())
        each->setFillsWorkspace(false);
}

// On a small screen another column would squeeze all the rest, so there it becomes a tab of the last roomy dock.
void Workspace::findRoomFor(PanelDock *added)
{
    constexpr int widthForAnotherColumn = 1700;
    constexpr QSize roomy(360, 200);
    layout()->activate();
    PanelDock *host = nullptr;
    for (PanelDock *each : docks()) {
        const bool isFree = each->isVisible() && !each->isFloating() && rect().contains(each->pos())
            && !each->isAncestorOf(QApplication::focusWidget());
        if (isFree && each->size().boundedTo(roomy) == roomy
            && (!host || std::pair(each->y(), each->x()) > std::pair(host->y(), host->x())))
            host = each;
    }
    if (host && width() < widthForAnotherColumn) {
        tabifyDockWidget(host, added);
        return;
    }
    addDockWidget(Qt::LeftDockWidgetArea, added, Qt::Horizontal);
    resizeDocks({added}, {width() / 3}, Qt::Horizontal);
}

void Workspace::choose(const Session &device)
{
    std::erase_if(m_choices, [&device](const auto &other) { return !other || other->kind() == device.kind(); });
    m_choices.emplace_back(&device);
    // A family's own workspace stays with that family.
    if (m_spec.id != device.kind() && m_station.fleet().families().find(m_spec.id))
        return;
    for (PanelDock *each : docks())
        each->choose(device);
}

void Workspace::resetLayout()
{
    showAllDocks();
    for (PanelDock *each : docks()) {
        each->setFloating(false);
        removeDockWidget(each);
    }
    for (const LayoutColumn &column : m_spec.layout)
        addDockWidget(Qt::LeftDockWidgetArea, makeDock(column.cells.front().panelIds.first()), Qt::Horizontal);
    for (const LayoutColumn &column : m_spec.layout)
        stackColumn(column);
    m_hasFirstLayout = true;
    m_idlePanelIds.clear();
    hideIdlePanels();
    shareOutSpace();
}

QStringList Workspace::layoutPanelIds() const
{
    QStringList ids;
    for (const LayoutColumn &column : m_spec.layout) {
        for (const LayoutCell &cell : column.cells)
            ids << cell.panelIds;
    }
    return ids;
}

void Workspace::hideIdlePanels()
{
    if (!m_spec.hidesIdlePanels || !m_isBuilt)
        return;
    const QStringList ids = layoutPanelIds();
    std::vector<DockSpec> specs = m_dockSpecs;
    std::erase_if(specs, [&ids](const DockSpec &spec) { return !ids.contains(spec.panel.id); });
    const QStringList idleBefore = m_idlePanelIds;
    for (const DockSpec &spec : specs) {
        // A log of a kind that has no panel of its own goes to whichever can show it.
        const bool isWanted = std::ranges::any_of(m_station.shownSessions(), [&](const Session *session) {
            return std::ranges::count(specs, session->kind(), &DockSpec::kind) > 0 ? session->kind() == spec.kind
                                                                                   : spec.canShow(*session);
        });
        PanelDock *made = dock(spec.panel.id);
        if (isWanted && (!made || m_idlePanelIds.contains(spec.panel.id))) {
            reveal(spec.panel.id);
        } else if (!isWanted && made && !made->isHidden()) {
            made->hide();
            m_idlePanelIds << spec.panel.id;
        }
    }
    if (m_hasFirstLayout && m_idlePanelIds != idleBefore)
        shareOutSpace();
}

bool Workspace::isIdle() const
{
    return m_spec.hidesIdlePanels && m_station.shownSessions().empty()
        && std::ranges::all_of(docks(), &QWidget::isHidden);
}

PanelDock *Workspace::focusedDock() const
{
    const QList<PanelDock *> all = docks();
    const auto found = std::ranges::find_if(all, &PanelDock::holdsFocus);
    return found == all.end() ? nullptr : *found;
}

void Workspace::focusNextPanel(int step)
{
    QList<PanelDock *> open = docks();
    open.removeIf([](const PanelDock *each) { return each->isHidden(); });
    if (open.isEmpty())
        return;
    // Raising a dock changes its place among the children, so the order has to come from elsewhere.
    const QStringList ids = layoutPanelIds();
    std::ranges::sort(open, {}, [&ids](const PanelDock *each) {
        return std::pair(std::size_t(ids.indexOf(each->objectName())), each->objectName());
    });
    const qsizetype present = open.indexOf(focusedDock());
    PanelDock *next = open[present < 0 ? 0 : (present + step + open.size()) % open.size()];
    next->raise();
    next->focusPanel();
}

// All splits come before any tabs, since Qt adds to the tabs when it is asked to split a dock that has some.
void Workspace::stackColumn(const LayoutColumn &column)
{
    for (std::size_t i = 1; i < column.cells.size(); ++i)
        splitDockWidget(dock(column.cells[i - 1].panelIds.first()), makeDock(column.cells[i].panelIds.first()),
                        Qt::Vertical);
    for (const LayoutCell &cell : column.cells) {
        PanelDock *front = dock(cell.panelIds.first());
        front->show();
        for (const QString &panelId : cell.panelIds.mid(1)) {
            tabifyDockWidget(front, makeDock(panelId));
            dock(panelId)->show();
        }
        front->raise();
    }
}

void Workspace::shareOutSpace()
{
    const auto share = [this](const auto &parts, const auto &firstIdOf, Qt::Orientation orientation) {
        int weightLeft = 0;
        for (const auto &part : parts)
            weightLeft += part.weight;
        int roomLeft = orientation == Qt::Horizontal ? width() : height();
        QList<QDockWidget *> heads;
        QList<int> sizes;
        // The main part comes first in a layout, so it gets what the others leave.
        for (const auto &part : parts | std::views::reverse) {
            heads << dock(firstIdOf(part));
            sizes << std::min(roomLeft * part.weight / weightLeft, part.largestPx);
            roomLeft -= sizes.last();
            weightLeft -= part.weight;
        }
        resizeDocks(heads, sizes, orientation);
    };
    share(
        m_spec.layout, [](const LayoutColumn &column) { return column.cells.front().panelIds.first(); },
        Qt::Horizontal);
    for (const LayoutColumn &column : m_spec.layout)
        share(
            column.cells, [](const LayoutCell &cell) { return cell.panelIds.first(); }, Qt::Vertical);
}

bool Workspace::restore()
{
    const QByteArray places = QByteArray::fromBase64(m_savedState[u"docks"].toString().toLatin1());
    if (places.isEmpty())
        return false;
    for (const QString &panelId : m_savedState[u"panels"].toObject().keys())
        makeDock(panelId);
    m_idlePanelIds = m_savedState[u"idle"].toVariant().toStringList();
    // Floating panels are hidden while another workspace is shown, and Qt saves them as closed.
    for (const QString &panelId : m_savedState[u"floating"].toVariant().toStringList())
        m_hiddenFloaters << dock(panelId);
    return restoreState(places);
}

QJsonObject Workspace::state() const
{
    if (!m_isBuilt)
        return m_savedState;
    QJsonObject panels = m_savedState[u"panels"].toObject();
    bool hasClosedDock = false;
    for (const PanelDock *each : docks()) {
        panels[each->objectName()] = each->panel()->saveState();
        hasClosedDock = hasClosedDock
            || (each->isHidden() && !m_idlePanelIds.contains(each->objectName())
                && dockWidgetArea(const_cast<PanelDock *>(each)) != Qt::NoDockWidgetArea);
    }
    QJsonObject state{{u"panels"_s, panels}};
    // An untouched layout is not saved, so that it fits the next window too.
    if (m_hasFirstLayout && !hasClosedDock)
        return state;
    state[u"docks"] =
        QString::fromLatin1((m_placesBeforeMaximising.isEmpty() ? saveState() : m_placesBeforeMaximising).toBase64());
    QJsonArray floating;
    for (const QPointer<PanelDock> &floater : m_hiddenFloaters) {
        if (floater)
            floating << floater->objectName();
    }
    if (!floating.isEmpty())
        state[u"floating"] = floating;
    if (!m_idlePanelIds.isEmpty())
        state[u"idle"] = QJsonArray::fromStringList(m_idlePanelIds);
    return state;
}

void Workspace::build()
{
    if (std::exchange(m_isBuilt, true))
        return;
    if (!restore())
        resetLayout();
    // Qt turns updates off while it changes pages, and turns them on again in every child but one that now floats.
    for (PanelDock *each : docks())
        each->setUpdatesEnabled(true);
    hideIdlePanels();
    emit built();
}

void Workspace::showEvent(QShowEvent *event)
{
    build();
    for (const QPointer<PanelDock> &floater : std::exchange(m_hiddenFloaters, {})) {
        if (floater)
            floater->show();
    }
    // At start-up the floating panels appear before the window does, which would then cover them.
    QTimer::singleShot(0, this, [this] {
        for (PanelDock *each : docks()) {
            if (each->isFloating())
                each->raise();
        }
    });
    QMainWindow::showEvent(event);
}

void Workspace::hideEvent(QHideEvent *event)
{
    for (PanelDock *each : docks()) {
        if (each->isFloating() && each->isVisible() && window()->isVisible() && !window()->isMinimized()) {
            m_hiddenFloaters << each;
            each->hide();
        }
    }
    QMainWindow::hideEvent(event);
}

void Workspace::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    if (m_hasFirstLayout && m_placesBeforeMaximising.isEmpty())
        shareOutSpace();
}

// A press anywhere in a panel hands its robot the keys, whichever child takes that press.
bool Workspace::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::MouseButtonPress && watched->isWidgetType()) {
        for (PanelDock *each : docks()) {
            if (each->panel()->isAncestorOf(static_cast<QWidget *>(watched)))
                each->takeKeys();
        }
    }
    return false;
}

bool Workspace::event(QEvent *event)
{
    // Only a separator sets the cursor of the workspace itself.
    if (event->type() == QEvent::MouseButtonPress && testAttribute(Qt::WA_SetCursor))
        m_hasFirstLayout = false;
    if (event->type() == QEvent::ChildPolished || event->type() == QEvent::LayoutRequest) {
        for (QTabBar *tabs : findChildren<QTabBar *>(Qt::FindDirectChildrenOnly)) {
            // Setting the mode asks for another layout even if nothing changes, and that would go on for ever.
            if (tabs->elideMode() == Qt::ElideNone)
                continue;
            tabs->setFocusPolicy(Qt::TabFocus);
            tabs->setElideMode(Qt::ElideNone);
            tabs->setDrawBase(false);
        }
    }
    return QMainWindow::event(event);
}

} // namespace binnacle
