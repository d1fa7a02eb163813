#pragma once

#include "core/device/command.h"
#include "core/helm/state.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace binnacle::helm {

/// Where a key is touched: typed, or entered by a USB reader that acts as a keyboard.
class KeyBar : public QWidget {
    Q_OBJECT

public:
    explicit KeyBar(QWidget *parent = nullptr);

    void setState(const HelmState &state);

signals:
    void commanded(const binnacle::Command &command);

private:
    void touchTyped();

    QLineEdit *m_field;
    QPushButton *m_touch;
    QPushButton *m_unpair;
    bool m_isSimulated = false;
};

} // namespace binnacle::helm
