#pragma once

#include "core/roomba/protocol.h"

#include <QWidget>

class QPushButton;

namespace binnacle::roomba {

/// The five states in a row, with the present one lit.
class ModeBar : public QWidget {
    Q_OBJECT

public:
    explicit ModeBar(QWidget *parent = nullptr);

    /// Nothing is lit while the mode is unknown.
    void setMode(std::optional<Mode> mode, bool canChange);

signals:
    void chosen(binnacle::roomba::Mode mode);

private:
    std::vector<QPushButton *> m_buttons;
};

} // namespace binnacle::roomba
