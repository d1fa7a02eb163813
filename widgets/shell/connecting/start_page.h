#pragma once

#include <QWidget>

class QVBoxLayout;

namespace binnacle {

class ActionRegistry;

/// Shows what the window shows while nothing is connected or open.
class StartPage final : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const ActionRegistry &actions);

    /// `recent` holds addresses and paths of logs.
    void setItems(const QStringList &savedAddresses, QStringList recent);

signals:
    void itemChosen(const QString &item);
    void forgetRequested(const QString &savedAddress);

private:
    QWidget *makeItemRow(const QString &item, bool isSaved);

    QVBoxLayout *m_recent;
};

} // namespace binnacle
