#pragma once

#include "core/station/station.h"
#include "widgets/common/family_ui.h"

#include <QDockWidget>

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace binnacle {

struct DockSpec {
    [[nodiscard]] bool canShow(const Session &session) const
    {
        return panel.canShow ? panel.canShow(session) : kind.isEmpty() || session.kind() == kind;
    }

    PanelSpec panel;
    /// The kind is empty for a panel that serves every family.
    QString kind;
    /// It is false for a panel that finds its own way to the devices, and so needs no selector.
    bool showsOneDevice = true;
    /// F1 opens this page of the manual.
    QString manualPage;
};

/// Holds a panel, chooses the device that it shows, and says what to do while there is none.
class PanelDock final : public QDockWidget {
    Q_OBJECT

public:
    /// A panel for every family starts on a device of `preferredKind`.
    PanelDock(Station &station, DockSpec spec, QString preferredKind, QWidget *parent);

    [[nodiscard]] Panel *panel() const { return m_panel; }
    [[nodiscard]] const DockSpec &spec() const { return m_spec; }
    [[nodiscard]] bool holdsFocus() const;
    void focusPanel();
    /// Does nothing for a device of another kind.
    void choose(const Session &device);
    /// Gives the keys to the robot that the panel shows.
    void takeKeys();
    void setFillsWorkspace(bool fillsWorkspace);

signals:
    void connectDialogRequested(const QString &kind);
    void anotherRequested();
    /// The dock asks to fill the workspace, or to share it again.
    void maximiseRequested();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QWidget *makeTitleBar();
    QWidget *makeHint();
    [[nodiscard]] std::vector<Session *> candidates() const;
    void rebind();
    void showKeys();

    Station &m_station;
    DockSpec m_spec;
    QString m_preferredKind;
    QString m_chosenTitle;
    /// When the station focuses another source, the dock drops the user's choice and follows it.
    QString m_focusedSource;
    Panel *m_panel;
    QStackedWidget *m_stack;
    QComboBox *m_selector;
    QToolButton *m_keysButton = nullptr;
    QToolButton *m_maximiseButton = nullptr;
    QLabel *m_hintText = nullptr;
    QWidget *m_hintButtons = nullptr;
};

} // namespace binnacle
