#pragma once

#include <QDockWidget>

class QLabel;
class QToolButton;

namespace binnacle {

/// Holds the device list, which can be collapsed to a strip of icons.
class DeviceDock final : public QDockWidget {
    Q_OBJECT

public:
    explicit DeviceDock(QWidget *list);

    void setCollapsed(bool isCollapsed);

signals:
    /// The user asks for the other state.
    void toggleRequested();

private:
    QLabel *m_title;
    QToolButton *m_button;
};

} // namespace binnacle
