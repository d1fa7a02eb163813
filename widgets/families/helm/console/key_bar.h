#pragma once

#include "core/device/api/command.h"
#include "core/families/helm/tracker/state.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace binnacle::helm {

class KeyRing;

/// Takes a key that is typed, or entered by a USB reader that acts as a keyboard.
class KeyBar : public QWidget {
    Q_OBJECT

public:
    explicit KeyBar(QWidget *parent = nullptr);

    void setState(const HelmState &state, IButton::SerialOrder order);
    /// On a simulated pond, an empty field stands for a practice key.
    void touchTyped();

signals:
    void commanded(const binnacle::Command &command);
    void warned(const QString &text);

private:
    void touch(const QString &digits);

    QLineEdit *m_field;
    QPushButton *m_touch;
    QPushButton *m_unpair;
    KeyRing *m_ring;
    IButton::SerialOrder m_order = IButton::SerialOrder::HighFirst;
    bool m_isSimulated = false;
};

} // namespace binnacle::helm
