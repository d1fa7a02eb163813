#include "widgets/panels/console/console_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/panels/console/traffic_text.h"

#include <QCheckBox>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QStringListModel>

namespace binnacle {

ConsolePanel::ConsolePanel()
    : m_output(new QPlainTextEdit)
    , m_input(new QLineEdit)
    , m_showsTraffic(new QCheckBox(tr("Traffic")))
    , m_verbs(new QStringListModel(this))
{
    m_output->setReadOnly(true);
    m_output->setFont(theme::fixedFont());
    m_output->setMaximumBlockCount(2000);
    m_output->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_output->setAccessibleName(tr("Console output"));
    m_output->setPlaceholderText(tr("Type \"help\" below for this robot's commands."));
    describe(m_input, tr("Command"),
             tr("Enter runs it; Up and Down bring back earlier ones. Driving typed here lasts one second."));
    m_input->setFont(theme::fixedFont());
    m_input->installEventFilter(this);
    setFocusProxy(m_input);
    auto *completer = new QCompleter(m_verbs, this);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    m_input->setCompleter(completer);
    describe(m_showsTraffic, tr("Traffic"),
             tr("Show the bytes that are sent (→) and received (←), and what they decode to (=)"));
    connect(m_input, &QLineEdit::returnPressed, this, &ConsolePanel::runTyped);
    connect(m_showsTraffic, &QCheckBox::toggled, this, &ConsolePanel::refreshIfVisible);

    auto *row = makeRow({{m_input, 1}, m_showsTraffic}, {.margins = QMargins(6, 4, 6, 4), .spacing = 6});
    setLayout(makeColumn({{m_output, 1}, row}, edgeToEdge));
}

ConsolePanel::~ConsolePanel()
{
    watchTrafficOf(nullptr);
}

void ConsolePanel::beginCommand(const QString &text)
{
    m_input->setText(text);
    m_input->setFocus();
}

void ConsolePanel::onSessionChanged()
{
    disconnect(m_replies);
    m_awaited.clear();
    watchTrafficOf(nullptr);
    if (!session())
        return;
    m_replies = connect(session(), &Session::replied, this, &ConsolePanel::showReply);
    QStringList verbs;
    for (const CommandSpec &spec : session()->family().info().commands) {
        verbs << spec.verb;
        for (const QString &choice : spec.parameters.empty() ? QStringList() : spec.parameters.front().choices)
            verbs << spec.verb + u' ' + choice;
    }
    // The verbs are sorted, so that one that is typed in full is never completed to a longer one.
    verbs.sort();
    m_verbs->setStringList(verbs);
}

void ConsolePanel::refresh()
{
    m_input->setEnabled(session()->isLive());
    m_showsTraffic->setEnabled(session()->isLive());
    m_input->setPlaceholderText(session()->isLive() ? tr("Command for %1").arg(printable(session()->name()))
                                                    : tr("A replay cannot send commands."));
    watchTrafficOf(m_showsTraffic->isChecked() ? qobject_cast<LiveSession *>(session()) : nullptr);
}

void ConsolePanel::watchTrafficOf(LiveSession *device)
{
    if (device == m_watched)
        return;
    if (m_watched) {
        disconnect(m_watched, &LiveSession::trafficArrived, this, nullptr);
        disconnect(m_watched, &LiveSession::recordsArrived, this, nullptr);
        m_watched->watchTraffic(false);
    }
    m_watched = device;
    m_records.clear();
    if (device) {
        connect(device, &LiveSession::trafficArrived, this, &ConsolePanel::showTraffic);
        connect(device, &LiveSession::recordsArrived, this,
                [this](const std::vector<Record> &records) { m_records = records; });
        device->watchTraffic(true);
    }
}

void ConsolePanel::runTyped()
{
    const QString text = m_input->text().trimmed();
    if (text.isEmpty() || !session())
        return;
    m_input->clear();
    m_history.removeAll(text);
    m_history = m_history.mid(std::max<qsizetype>(m_history.size() - 200, 0)) << text;
    m_historyPlace = m_history.size();
    m_output->appendPlainText(u"> "_s + text);
    if (const Result<Command> command = Command::parse(text))
        m_awaited.insert(session()->submit(*command));
    else
        m_output->appendPlainText(command.error().message);
}

void ConsolePanel::showReply(const Reply &reply)
{
    if (m_awaited.erase(reply.command) == 0)
        return;
    const QString text = !reply.outcome ? reply.outcome.error().message
        : reply.outcome->isEmpty()      ? tr("done")
                                        : *reply.outcome;
    for (const QString &line : text.split(u'\n'))
        m_output->appendPlainText(printable(line));
}

void ConsolePanel::showTraffic(const std::vector<OwnedPacket> &packets)
{
    const std::vector<Record> records = std::exchange(m_records, {});
    const QStringList lines = isOnScreen() ? describeTraffic(*m_watched, packets, records) : QStringList();
    if (!lines.isEmpty())
        m_output->appendPlainText(lines.join(u'\n'));
}

bool ConsolePanel::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down)
        return false;
    m_historyPlace = std::clamp<qsizetype>(m_historyPlace + (key == Qt::Key_Up ? -1 : 1), 0, m_history.size());
    m_input->setText(m_history.value(m_historyPlace));
    return true;
}

} // namespace binnacle
