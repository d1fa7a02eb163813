#pragma once

#include "core/families/srv1/tracker/tracker.h"
#include "widgets/families/srv1/room_map.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace binnacle::srv1 {

/// Shows a running program's output, and a line for its input.
class Terminal : public QWidget {
    Q_OBJECT

public:
    explicit Terminal(QWidget *parent = nullptr);

    /// `session` may be null.
    void showSession(const Session *session);

signals:
    void commanded(const binnacle::Command &command);

private:
    void showOutput(const ProgramState &program);

    QPlainTextEdit *m_output;
    QLabel *m_status;
    QLineEdit *m_input;
    QCheckBox *m_probe;
    QPushButton *m_powerCycle;
    RoomMap *m_room;
    std::string m_shownOutput;
};

} // namespace binnacle::srv1
