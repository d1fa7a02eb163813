#pragma once

#include "core/families/helm/game/key.h"

#include <QToolButton>

class QTimer;

namespace binnacle::helm {

/// Shows a menu of the keys that have been touched before, and of those on a 1-Wire probe now.
class KeyRing : public QToolButton {
    Q_OBJECT

public:
    explicit KeyRing(QWidget *parent = nullptr);

    /// Warns if another key on the ring is the same key to the game.
    void remember(const IButton &key);
    /// Touches each key that newly appears in `folder`, where Linux lists them. An empty name stops watching.
    void watchProbe(const QString &folder);

signals:
    void picked(const QString &digits);
    void warned(const QString &text);

private:
    void fillMenu();
    void readProbe();

    QTimer *m_probeTimer;
    QString m_probeFolder;
    std::vector<IButton> m_onProbe;
};

} // namespace binnacle::helm
