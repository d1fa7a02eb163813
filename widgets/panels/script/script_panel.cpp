#include "widgets/panels/script/script_panel.h"

#include "core/station/fleet.h"
#include "widgets/common/banner.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/script/script_highlighter.h"

#include <QDockWidget>
#include <QMenu>
#include <QPushButton>
#include <QTextBlock>

namespace binnacle {

ScriptPanel::ScriptPanel(const Fleet &fleet, std::map<QString, std::vector<ExampleScript>> examples)
    : EditorPanel(tr("Scripts (*.txt);;All files (*)"), scriptLimitBytes, u"scripts.md"_s)
    , m_fleet(fleet)
    , m_examples(std::move(examples))
    , m_highlighter(new ScriptHighlighter(editor().document()))
    , m_run(makeButton(tr("Run"), tr("Check the whole script, and then run it")))
    , m_step(makeButton(tr("Step"), tr("Run one line. The robot rests until the next.")))
    , m_stop(makeButton(tr("Stop"), tr("End the script, and stop what it has set moving")))
    , m_status(new Banner(2))
{
    setRefreshInterval(100ms);
    describe(&editor(), tr("Script text"),
             tr("One command in each line. Tab takes a completion, and F6 leaves the editor."));
    editor().setPlaceholderText(tr("Type one command in each line, or choose an example."));
    for (QPushButton *button : {m_run, m_step, m_stop})
        toolRow()->addWidget(button);
    setLayout(makeColumn(
        {toolRow(), {&editor(), 1}, makeRow({helpLine()}, {.margins = QMargins(8, 2, 8, 2)}), m_status}, edgeToEdge));
    connect(m_run, &QPushButton::clicked, this, [this] { run(false); });
    connect(m_step, &QPushButton::clicked, this, [this] { run(true); });
    connect(m_stop, &QPushButton::clicked, this, &ScriptPanel::stop);
    connect(&editor(), &CodeEditor::textChanged, this, &ScriptPanel::listCompletions);
    onSessionChanged();
}

ScriptPanel::~ScriptPanel()
{
    if (m_script)
        m_script->stop();
}

// A script must not go on with its Stop button closed. Behind a tab or in another workspace, that is one click away.
void ScriptPanel::hideEvent(QHideEvent *event)
{
    EditorPanel::hideEvent(event);
    for (const QWidget *each = this; each; each = each->parentWidget()) {
        if (qobject_cast<const QDockWidget *>(each) && each->isHidden())
            stop();
    }
}

void ScriptPanel::onSessionChanged()
{
    stop();
    exampleMenu().clear();
    for (const auto &[kind, examples] : m_examples) {
        for (const ExampleScript &example :
             !session() || session()->kind() == kind ? examples : std::vector<ExampleScript>())
            addExample(example.title, example.path);
    }
    QStringList verbs;
    for (const CommandSpec &spec : session() ? session()->family().info().commands : std::vector<CommandSpec>())
        verbs << spec.verb;
    m_highlighter->setVerbs(verbs);
    check();
    refresh();
}

void ScriptPanel::listCompletions()
{
    if (!session() || !editor().hasFocus())
        return;
    const QString line = editor().textCursor().block().text().simplified();
    const auto spec = session()->family().findCommand(line.section(u' ', 0, 0).toLower());
    QStringList words;
    if (line.startsWith(u"wait-until ", Qt::CaseInsensitive)) {
        words << u"within"_s;
        for (const SeriesKey &key : session()->schema().numericFields())
            words << FieldReference{.key = key}.text();
    } else if (spec && line.contains(u' ')) {
        for (const Parameter &parameter : (*spec)->parameters)
            words << parameter.choices;
    } else {
        words = scriptKeywords();
        for (const CommandSpec &each : session()->family().info().commands)
            words << each.verb;
    }
    words.removeDuplicates();
    editor().setCompletions(commentStartIn(line) < line.size() ? QStringList() : words);
}

QString ScriptPanel::helpAtCursor() const
{
    const QString verb = editor().textCursor().block().text().simplified().section(u' ', 0, 0).toLower();
    if (verb == u"repeat" || verb == u"end")
        return u"repeat N … end   "_s + tr("Run the lines in between N times");
    if (verb == u"wait-until")
        return u"wait-until EXPRESSION [within SECONDS]   "_s
            + tr("Go on when this is true. The time limit is 60 s unless you give one");
    const CommandSpec *spec = session() ? session()->family().findCommand(verb).value_or(nullptr) : nullptr;
    return spec ? spec->usage() + u"   "_s + spec->help : QString();
}

CompiledScript ScriptPanel::compile() const
{
    return compileScript(editor().toPlainText(), {device()}, m_fleet.devices());
}

void ScriptPanel::check()
{
    if (m_script)
        return;
    editor().setMarks({});
    if (!device()) {
        m_status->setMessage(tr("A script is checked and run once a robot is connected."), theme::Role::Accent);
    } else if (const CompiledScript steps = compile(); steps) {
        m_status->setMessage(tr("Ready to run on %1.").arg(printable(device()->name())), theme::Role::Good);
    } else if (steps.error().line == 0) {
        m_status->setMessage(steps.error().message, theme::Role::Accent);
    } else {
        showError(steps.error());
    }
}

void ScriptPanel::showError(const ScriptError &error)
{
    m_status->setMessage(printable(error.withLine().message), theme::Role::Fault);
    if (const QTextBlock block = editor().document()->findBlockByNumber(error.line - 1); block.isValid())
        editor().setMarks({{error.line, block.position() + 1, block.length() - 2}});
}

QString ScriptPanel::whyNotRunnable() const
{
    if (m_script)
        return m_script->isPaused() ? QString() : tr("The script is running");
    if (QString reason = disabledReason(u"stop"_s); !reason.isEmpty())
        return reason;
    if (m_fleet.isStopLatched())
        return tr("Stop all is on. Release it first.");
    return device() && device()->status().isReady ? QString() : tr("The robot is not ready");
}

void ScriptPanel::refresh()
{
    // Qt would pass the focus from a disabled button to Stop, and a second Enter would then press that.
    if (m_script && (m_run->hasFocus() || m_step->hasFocus()) && !m_script->isPaused())
        editor().setFocus();
    setDisabledReason(m_run, whyNotRunnable());
    setDisabledReason(m_step, whyNotRunnable());
    setDisabledReason(m_stop, m_script ? QString() : tr("No script is running"));
    editor().setReadOnly(m_script);
}

void ScriptPanel::run(bool isStepping)
{
    if (m_script) {
        m_script->setStepping(isStepping);
        m_script->resume();
        return;
    }
    const CompiledScript steps = compile();
    if (!steps) {
        showError(steps.error());
        return;
    }
    std::vector<LiveSession *> used{device()};
    for (const ScriptStep &step : *steps) {
        for (LiveSession *each : step.devices) {
            if (std::ranges::count(used, each) == 0)
                used.push_back(each);
        }
    }
    // A script that waited for a robot would set off by itself, long after the click.
    if (const auto late =
            std::ranges::find(used, false, [](const LiveSession *each) { return each->status().isReady; });
        late != used.end()) {
        showError({{tr("%1 is not ready").arg((*late)->name())}});
        return;
    }

    m_script = new Script(*steps, used, Script::Supervision::Full, this);
    m_script->setStepping(isStepping);
    connect(m_script, &Script::lineReached, this, [this](int line) {
        editor().setRunningLine(line);
        m_status->setMessage((m_script->isPaused() ? tr("Paused before line %1.") : tr("Running line %1.")).arg(line),
                             theme::Role::Accent);
        refresh();
    });
    connect(m_script, &Script::said, this,
            [this](const QString &text) { emit noticeRaised(Event::Severity::Info, text.simplified()); });
    connect(m_script, &Script::succeeded, this, [this] {
        onEnded();
        m_status->setMessage(tr("The script has run to its end."), theme::Role::Good);
    });
    connect(m_script, &Script::failed, this, [this](const ScriptError &error) {
        onEnded();
        showError(error);
    });
    editor().setMarks({});
    m_status->setMessage(tr("Checking the robot's fields…"), theme::Role::Accent);
    refresh();
}

void ScriptPanel::stop()
{
    if (!m_script)
        return;
    m_script->stop();
    onEnded();
    m_status->setMessage(tr("The script was stopped."), theme::Role::Accent);
}

void ScriptPanel::onEnded()
{
    std::exchange(m_script, nullptr)->deleteLater();
    editor().setRunningLine(0);
    refresh();
}

QJsonObject ScriptPanel::saveState() const
{
    return {{u"version"_s, 1}, {u"text"_s, editor().toPlainText()}};
}

void ScriptPanel::restoreState(const QJsonObject &state)
{
    editor().setPlainText(state[u"text"].toString());
}

} // namespace binnacle
