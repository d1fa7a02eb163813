#include "widgets/families/srv1/program/program_panel.h"

#include "core/base/text.h"
#include "core/families/srv1/vision/bin_statements.h"
#include "core/platform/files.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/controls.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/families/srv1/program/word_help.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QSplitter>
#include <QTextBlock>

namespace binnacle::srv1 {

namespace {
constexpr int programStateVersion = 1;
constexpr QLatin1StringView exampleFolder(":/srv1/examples/");
} // namespace

ProgramPanel::ProgramPanel(std::shared_ptr<const Bins> bins)
    : EditorPanel(tr("Programs (*.bas *.c *.txt);;All files (*)"), programFileLimitBytes, u"srv1-programs.md"_s)
    , m_bins(std::move(bins))
    , m_highlighter(new Highlighter(editor().document()))
    , m_language(new QComboBox)
    , m_problemList(new QListWidget)
    , m_meter(new QProgressBar)
    , m_meterText(makeCaption())
    , m_terminal(new Terminal)
    , m_upload(makeButton(tr("Upload"), tr("Store the program on the robot, and read it back")))
    , m_run(
          makeButton(tr("Run"), tr("Run this program on the robot. It is uploaded first, unless the robot holds it.")))
    , m_stop(makeButton(tr("Stop"), tr("Send \"x\", on which the examples end. The robot has no break key.")))
{
    describe(&editor(), tr("Program text"), tr("The program. F6 leaves the editor."));
    describe(m_problemList, tr("Problems"),
             tr("Errors, and what may go wrong on a real robot. Click one to go to it."));
    describe(m_meter, tr("Program size"), tr("How much of the robot's store the program fills, as it will be sent"));
    m_meter->setTextVisible(false);
    m_meter->setFixedSize(120, 8);
    m_meterText->setObjectName(u"meterText"_s);

    auto *meterRow = makeRow({{helpLine(), 1}, m_meterText, m_meter}, {.margins = QMargins(8, 3, 8, 3), .spacing = 8});
    auto *writing = new QWidget;
    writing->setLayout(makeColumn({{&editor(), 1}, meterRow, m_problemList}, edgeToEdge));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->addWidget(writing);
    splitter->addWidget(m_terminal);
    splitter->setSizes({2000, 1000});
    fillToolRow();
    setLayout(makeColumn({toolRow(), {splitter, 1}}, edgeToEdge));

    connect(m_language, &QComboBox::currentIndexChanged, this, &ProgramPanel::check);
    const auto goToProblem = [this](QListWidgetItem *item) { editor().goTo(item->data(Qt::UserRole).toInt()); };
    connect(m_problemList, &QListWidget::itemClicked, this, goToProblem);
    connect(m_problemList, &QListWidget::itemActivated, this, goToProblem);
    connect(m_terminal, &Terminal::commanded, this, &ProgramPanel::submit);
    connect(m_upload, &QPushButton::clicked, this, [this] { upload(false); });
    connect(m_run, &QPushButton::clicked, this, &ProgramPanel::run);
    connect(m_stop, &QPushButton::clicked, this, [this] { submit(Command::of(u"input"_s, u"x"_s)); });
    openFile(exampleFolder + u"avoid.bas"_s);
    editor().document()->clearUndoRedoStacks();
    ProgramPanel::refresh();
}

void ProgramPanel::fillToolRow()
{
    describe(m_language, tr("Language"), tr("A robot's firmware holds one of the two, and does not say which"));
    m_language->addItems({u"BASIC"_s, u"C"_s});
    addExample(tr("Avoid obstacles (BASIC)"), exampleFolder + u"avoid.bas"_s);
    addExample(tr("Drive a square (BASIC)"), exampleFolder + u"square.bas"_s);
    addExample(tr("Chase a ball (C)"), exampleFolder + u"chase.c"_s);
    addExample(tr("Count on the pins (C)"), exampleFolder + u"counter.c"_s);
    QPushButton *trial = makeButton(tr("Try in simulator"), tr("Run the program on a simulated robot of its own"));
    connect(trial, &QPushButton::clicked, this, &ProgramPanel::tryInSimulator);
    toolRow()->insertWidget(0, m_language);
    for (QWidget *control : {trial, m_upload, m_run, m_stop})
        toolRow()->addWidget(control);
}

Language ProgramPanel::language() const
{
    return Language(m_language->currentIndex());
}

QString ProgramPanel::suggestedFileName() const
{
    return language() == Language::C ? u"program.c"_s : u"program.bas"_s;
}

QString ProgramPanel::helpAtCursor() const
{
    QTextCursor cursor = editor().textCursor();
    cursor.select(QTextCursor::WordUnderCursor);
    const QString help = helpForWord(cursor.selectedText(), language());
    // Among the arguments, the line's own word is still the one that is wanted.
    static const QRegularExpression firstWord(u"[A-Za-z]+"_s);
    return help.isEmpty() ? helpForWord(firstWord.match(cursor.block().text()).captured(), language()) : help;
}

void ProgramPanel::onFileOpened(const QString &path)
{
    setLanguage(guessLanguage(path, editor().toPlainText()));
}

void ProgramPanel::setLanguage(Language language)
{
    m_language->setCurrentIndex(int(language));
    check();
}

void ProgramPanel::check()
{
    const QString program = editor().toPlainText();
    m_highlighter->setLanguage(language());
    // A Blackfin's picoC is another language, which we do not read.
    const bool isPicoC = m_model == Model::Blackfin && language() == Language::C;
    m_problems = isPicoC ? std::vector<Problem>() : findProblems(program, language());
    std::vector<CodeEditor::Mark> marks;
    m_problemList->clear();
    for (const Problem &problem : m_problems) {
        const bool isError = problem.kind == Problem::Kind::Error;
        marks.push_back({problem.line, problem.offset, problem.length, isError});
        const QString text = tr("Line %1: %2").arg(problem.line).arg(problem.message);
        auto *item = new QListWidgetItem(isError ? theme::icon(u"close"_s, theme::Role::Fault)
                                                 : theme::icon(u"warning"_s, theme::Role::Warning),
                                         text, m_problemList);
        item->setData(Qt::UserRole, problem.offset);
        item->setToolTip(plainToolTip(text));
    }
    editor().setMarks(marks);
    m_problemList->setVisible(!m_problems.empty());
    m_problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problemList->setFixedHeight(std::min(m_problemList->count(), 3) * std::max(m_problemList->sizeHintForRow(0), 0)
                                  + 4);

    const int capacity = int(capacityBytes(m_model));
    const int size = int(toRobotProgram(program, language()).map(&std::string::size).value_or(program.size()));
    m_meter->setRange(0, capacity + 1);
    m_meter->setValue(std::min(size, capacity) + 1);
    // The byte that ends the text takes a place too.
    m_meterText->setText(size > capacity
                             ? tr("⚠ %1 bytes too long", nullptr, pluralCount(size - capacity)).arg(size - capacity)
                             : tr("%1 of %2 bytes").arg(size + 1).arg(capacity + 1));
}

void ProgramPanel::upload(bool runsAfterwards)
{
    check();
    Command command = Command::of(u"upload"_s, suggestedFileName());
    command.file = Shared(textBytes());
    const auto send = [this, command, runsAfterwards, stored = toRobotProgram(editor().toPlainText(), language())] {
        m_uploaded = stored.value_or(std::string());
        const CommandId id = session()->submit(command);
        disconnect(m_runAfterUpload);
        m_runAfterUpload = connect(session(), &Session::replied, this, [this, id, runsAfterwards](const Reply &reply) {
            if (reply.command == id && reply.outcome && runsAfterwards)
                submit({u"run"_s});
        });
    };
    const auto grave =
        std::ranges::find_if(m_problems, [](const Problem &problem) { return problem.kind != Problem::Kind::Hazard; });
    if (grave == m_problems.end())
        send();
    else
        confirm(tr("Line %1: %2").arg(grave->line).arg(grave->message), tr("Upload anyway"), send);
}

void ProgramPanel::run()
{
    const Shared<std::string> &held = session()->tracker<Srv1Tracker>().state().robot.flash;
    if (held && toRobotProgram(editor().toPlainText(), language()) == *held) {
        submit({u"run"_s});
    } else if (session()->isSimulated() || (held && *held == m_uploaded)) {
        upload(true);
    } else {
        confirm(held ? tr("The robot holds another program, which this one will replace.")
                     : tr("The robot may hold another program, which this one will replace."),
                tr("Upload and run"), [this] { upload(true); });
    }
}

void ProgramPanel::onSessionChanged()
{
    disconnect(m_runAfterUpload);
    refresh();
}

void ProgramPanel::tryInSimulator()
{
    if (!m_trialFolder)
        m_trialFolder.emplace();
    const QString path = m_trialFolder->filePath(suggestedFileName());
    if (const Result<> saved = writeFile(path, textBytes()); !saved) {
        emit noticeRaised(Event::Severity::Fault, saved.error().message);
        return;
    }
    QStringList commands;
    for (int bin = 0; bin < binCount; ++bin) {
        if ((*m_bins)[bin].isUsed())
            commands << toBinCommand(bin, (*m_bins)[bin]).toString();
    }
    commands << Command::of(u"upload"_s, path).toString() << u"run"_s;
    emit connectRequested(u"srv1+sim:?name=trial&break-key=1&language="_s + languageNames()[int(language())], commands);
}

void ProgramPanel::refresh()
{
    const State *state = session() ? &session()->tracker<Srv1Tracker>().state() : nullptr;
    const Model model = state && state->model == Model::Blackfin ? Model::Blackfin : Model::Arm7;
    if (std::exchange(m_model, model) != model)
        check();
    setDisabledReason(m_upload, disabledReason(u"upload"_s));
    setDisabledReason(m_run, disabledReason(u"upload"_s));
    setDisabledReason(m_stop, canCommand() && state->program.isRunning ? QString() : tr("No program is running"));
    m_terminal->showSession(session());
}

QJsonObject ProgramPanel::saveState() const
{
    return {{u"version"_s, programStateVersion},
            {u"language"_s, languageNames()[int(language())]},
            {u"text"_s, editor().toPlainText()}};
}

void ProgramPanel::restoreState(const QJsonObject &state)
{
    if (state["version"_L1].toInt() != programStateVersion)
        return;
    editor().replaceText(state["text"_L1].toString());
    setLanguage(state["language"_L1] == "c"_L1 ? Language::C : Language::Basic);
    editor().document()->clearUndoRedoStacks();
}

} // namespace binnacle::srv1
