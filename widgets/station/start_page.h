#pragma once

#include <QWidget>

class QVBoxLayout;

namespace binnacle {

class ActionRegistry;

/// What the window shows while nothing is connected or open.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const ActionRegistry &actions);

    /// Addresses and paths of logs.
    void setRecentItems(const QStringList &items);

signals:
    void itemChosen(const QString &item);

private:
    QVBoxLayout *m_recent;
};

} // namespace binnacle
