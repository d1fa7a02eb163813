#pragma once

#include "widgets/shell/docking/panel_dock.h"

#include <QMainWindow>

namespace binnacle {

struct WorkspaceSpec {
    /// The id is "overview", "flight-log", or a family's kind.
    QString id;
    QString title;
    /// F1 opens this page while no panel has the focus.
    QString manualPage;
    std::vector<LayoutColumn> layout;
    /// A panel whose id is here begins with this state, until the user has one of their own.
    QJsonObject firstPanelStates;
    /// A panel of the layout is then shown only while there is a device or a log for it.
    bool hidesIdlePanels = false;
};

/// Holds one arrangement of docks. Its panels are made when it is first shown.
class Workspace final : public QMainWindow {
    Q_OBJECT

public:
    Workspace(Station &station, WorkspaceSpec spec, std::vector<DockSpec> docks, QJsonObject savedState);

    [[nodiscard]] QString id() const { return m_spec.id; }

    /// Returns null if that panel has never been in this workspace.
    [[nodiscard]] PanelDock *dock(const QString &panelId) const;
    /// Brings a panel to the front, adding it if need be.
    PanelDock *reveal(const QString &panelId);
    /// Adds a further panel of the same kind. Its id is that of the first, with "#2", "#3" and so on.
    PanelDock *addAnother(PanelDock &original);
    void choose(const Session &device);
    void resetLayout();
    [[nodiscard]] QString manualPage() const { return m_spec.manualPage; }
    /// Returns whether it has hidden all its panels, or would, because nothing is connected or open.
    [[nodiscard]] bool isIdle() const;
    /// Returns null if the focus is in none of them.
    [[nodiscard]] PanelDock *focusedDock() const;
    /// Brings forward and focuses the next panel, or with -1 the one before.
    void focusNextPanel(int step);

    /// Returns the docks' places and what the user chose in each panel.
    [[nodiscard]] QJsonObject state() const;

signals:
    /// It is shown for the first time, and has made its panels.
    void built();
    void dockCreated(binnacle::PanelDock *dock);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    [[nodiscard]] QList<PanelDock *> docks() const;
    PanelDock *makeDock(const QString &panelId);
    void maximise(PanelDock *dock);
    void showAllDocks();
    void findRoomFor(PanelDock *added);
    void build();
    bool restore();
    void stackColumn(const LayoutColumn &column);
    void shareOutSpace();
    void hideIdlePanels();
    [[nodiscard]] QStringList layoutPanelIds() const;

    Station &m_station;
    WorkspaceSpec m_spec;
    std::vector<DockSpec> m_dockSpecs;
    QJsonObject m_savedState;
    std::vector<QPointer<const Session>> m_choices;
    QList<QPointer<PanelDock>> m_hiddenFloaters;
    /// While one dock is maximised, this is the arrangement to go back to.
    QByteArray m_placesBeforeMaximising;
    /// These panels are hidden for want of a device, and not by the user.
    QStringList m_idlePanelIds;
    bool m_isBuilt = false;
    /// Until the user moves something, the docks keep their shares as the window is resized.
    bool m_hasFirstLayout = false;
};

} // namespace binnacle
