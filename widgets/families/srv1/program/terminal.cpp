#include "widgets/families/srv1/program/terminal.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

namespace binnacle::srv1 {

Terminal::Terminal(QWidget *parent)
    : QWidget(parent)
    , m_output(new QPlainTextEdit)
    , m_status(makeCaption())
    , m_input(new QLineEdit)
    , m_probe(new QCheckBox(tr("Detect the end")))
    , m_powerCycle(makeButton(tr("Power-cycle"), tr("Switch the simulated robot off and on")))
    , m_room(new RoomMap)
{
    describe(m_output, tr("Program output"), tr("What the running program prints"));
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setFont(theme::fixedFont());
    m_output->setPlaceholderText(tr("The program's output appears here."));
    m_output->setMinimumHeight(40);
    describe(m_input, tr("Program input"), tr("Enter sends this to the running program, with no line end"));
    m_input->setPlaceholderText(tr("Input for the program"));
    describe(
        m_probe, m_probe->text(),
        tr("Send V each second to learn when the program has ended. A program that reads input will see it as 86."));
    m_status->setWordWrap(true);
    m_status->setContentsMargins(8, 4, 8, 4);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        emit commanded(Command::of(u"input"_s, m_input->text()));
        m_input->clear();
    });
    connect(m_probe, &QCheckBox::clicked, this,
            [this](bool isOn) { emit commanded(Command::of(u"probe"_s, isOn ? u"on"_s : u"off"_s)); });
    connect(m_room, &RoomMap::commanded, this, &Terminal::commanded);
    connect(m_powerCycle, &QPushButton::clicked, this,
            [this] { emit commanded(Command::of(u"sim"_s, u"power-cycle"_s)); });

    auto *row = makeRow({{m_input, 1}, m_probe, m_powerCycle}, {.margins = QMargins(6, 4, 6, 4), .spacing = 8});
    setLayout(makeColumn({m_status, {makeRow({{m_output, 2}, {m_room, 1}}), 1}, row}, edgeToEdge));
    showSession(nullptr);
}

void Terminal::showSession(const Session *session)
{
    static const ProgramState none;
    const ProgramState &program = session ? session->tracker<Srv1Tracker>().state().program : none;
    const bool isLive = session && session->isLive() && session->tracker().isLinkOpen();
    QString status = program.isRunning ? tr("Running. The robot sends no video and takes no commands until it ends.")
                                       : tr("Not running");
    if (program.wasAskedToStop)
        status = tr("⚠ It was sent \"x\". If it goes on, only a power cycle will stop it.");
    if (program.droppedBytes > 0)
        status += u' ' + tr("The first %1 bytes of output were dropped.").arg(program.droppedBytes);
    m_status->setText(status);
    m_probe->setChecked(program.isProbed);
    setDisabledReason(m_probe, session ? session->disabledReason(u"probe"_s) : tr("No robot is connected."));
    setDisabledReason(m_input, isLive && program.isRunning ? QString() : tr("No program is running"));
    m_powerCycle->setVisible(isLive && session->isSimulated());
    m_room->showPlan(session ? session->tracker<Srv1Tracker>().state().room : Shared<RoomPlan>());
    showOutput(program);
}

void Terminal::showOutput(const ProgramState &program)
{
    if (program.output == m_shownOutput)
        return;
    if (!program.output.starts_with(m_shownOutput)) {
        m_shownOutput.clear();
        m_output->clear();
    }
    const std::string_view added = std::string_view(program.output).substr(m_shownOutput.size());
    QStringList lines = QString::fromLatin1(added.data(), qsizetype(added.size())).split(u'\n');
    std::ranges::transform(lines, lines.begin(), printable);
    QScrollBar *bar = m_output->verticalScrollBar();
    const bool isFollowing = bar->value() == bar->maximum();
    QTextCursor cursor(m_output->document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(lines.join(u'\n'));
    if (isFollowing)
        bar->setValue(bar->maximum());
    m_shownOutput = program.output;
}

} // namespace binnacle::srv1
