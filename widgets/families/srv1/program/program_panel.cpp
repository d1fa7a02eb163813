#include "widgets/families/srv1/program/program_panel.h"

#include "core/base/text.h"
#include "core/families/srv1/program/source.h"
#include "core/families/srv1/vision/bin_statements.h"
#include "core/platform/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace binnacle::srv1 {

namespace {
constexpr int programStateVersion = 1;
constexpr QLatin1StringView exampleFolder(":/srv1/examples/");
} // namespace

ProgramPanel::ProgramPanel(std::shared_ptr<const Bins> bins)
    : m_bins(std::move(bins))
    , m_editor(new CodeEditor)
    , m_language(new QComboBox)
    , m_problemList(new QListWidget)
    , m_meter(new QProgressBar)
    , m_meterText(makeCaption())
    , m_terminal(new Terminal)
    , m_upload(makeButton(tr("Upload"), tr("Store the program on the robot, and read it back")))
    , m_run(makeButton(tr("Run"), tr("Start the program that is stored on the robot")))
    , m_stop(makeButton(tr("Stop"), tr("Send \"x\", on which the examples end. The robot has no break key.")))
{
    describe(m_problemList, tr("Problems"),
             tr("Errors, and what may go wrong on a real robot. Click one to go to it."));
    describe(m_meter, tr("Program size"), tr("How much of the robot's store the program fills, as it will be sent"));
    m_meter->setTextVisible(false);
    m_meter->setFixedSize(120, 8);
    m_meterText->setObjectName(u"meterText"_s);

    auto *meterRow = makeRow({stretchItem, m_meterText, m_meter}, {.margins = QMargins(8, 3, 8, 3), .spacing = 8});
    auto *writing = new QWidget;
    writing->setLayout(makeColumn({{m_editor, 1}, meterRow, m_problemList}, edgeToEdge));
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(1);
    splitter->addWidget(writing);
    splitter->addWidget(m_terminal);
    splitter->setSizes({2000, 1000});
    setLayout(makeColumn({makeToolRow(), {splitter, 1}}, edgeToEdge));

    m_checkTimer.setSingleShot(true);
    m_checkTimer.callOnTimeout(this, &ProgramPanel::check);
    // Highlighting also counts as a change of text.
    connect(m_editor, &CodeEditor::textChanged, this, [this] {
        if (m_editor->toPlainText() != m_checkedText)
            m_checkTimer.start(250ms);
    });
    connect(m_language, &QComboBox::currentIndexChanged, this, &ProgramPanel::check);
    const auto goToProblem = [this](QListWidgetItem *item) { m_editor->goTo(item->data(Qt::UserRole).toInt()); };
    connect(m_problemList, &QListWidget::itemClicked, this, goToProblem);
    connect(m_problemList, &QListWidget::itemActivated, this, goToProblem);
    connect(m_terminal, &Terminal::commanded, this, &ProgramPanel::submit);
    connect(m_upload, &QPushButton::clicked, this, &ProgramPanel::upload);
    connect(m_run, &QPushButton::clicked, this, [this] { submit(Command::of(u"run"_s)); });
    connect(m_stop, &QPushButton::clicked, this, [this] { submit(Command::of(u"input"_s, u"x"_s)); });
    openFile(exampleFolder + u"avoid.bas"_s);
    m_editor->document()->clearUndoRedoStacks();
    ProgramPanel::refresh();
}

QLayout *ProgramPanel::makeToolRow()
{
    describe(m_language, tr("Language"), tr("A robot's firmware holds one of the two, and does not say which"));
    m_language->addItems({u"BASIC"_s, u"C"_s});
    const QString filter = tr("Programs (*.bas *.c *.txt);;All files (*)");
    QToolButton *open = makeIconButton(u"open"_s, tr("Open program"), tr("Open a program. Undo brings back this one."));
    connect(open, &QToolButton::clicked, this, [this, filter] {
        askOpenFile(this, tr("Open program"), filter, [this](const QString &path) { openFile(path); });
    });
    QToolButton *save = makeIconButton(u"save"_s, tr("Save program"), tr("Save the program to a file"));
    connect(save, &QToolButton::clicked, this, [this, filter] {
        askSaveFile(this, tr("Save program"), fileName(), filter, [this](const QString &path) { saveFile(path); });
    });
    QPushButton *examples = makeButton(tr("Examples"), tr("Start from an example. Undo brings back this program."));
    auto *menu = new QMenu(examples);
    for (const auto &[file, title] : {std::pair(u"avoid.bas"_s, tr("Avoid obstacles (BASIC)")),
                                      {u"square.bas"_s, tr("Drive a square (BASIC)")},
                                      {u"chase.c"_s, tr("Chase a ball (C)")},
                                      {u"counter.c"_s, tr("Count on the pins (C)")}}) {
        menu->addAction(title, this, [this, path = exampleFolder + file] { openFile(path); });
    }
    examples->setMenu(menu);
    QPushButton *trial = makeButton(tr("Try in simulator"), tr("Run the program on a simulated robot of its own"));
    connect(trial, &QPushButton::clicked, this, &ProgramPanel::tryInSimulator);

    auto *row = makeRow({}, {.margins = QMargins(6, 3, 6, 3), .spacing = 4});
    for (QWidget *control : std::initializer_list<QWidget *>{m_language, open, save, examples})
        row->addWidget(control);
    row->addStretch();
    for (QWidget *control : {trial, m_upload, m_run, m_stop})
        row->addWidget(control);
    return row;
}

Language ProgramPanel::language() const
{
    return Language(m_language->currentIndex());
}

QString ProgramPanel::fileName() const
{
    return language() == Language::C ? u"program.c"_s : u"program.bas"_s;
}

Bytes ProgramPanel::textBytes() const
{
    return toBytes(viewOf(m_editor->toPlainText().toUtf8()));
}

void ProgramPanel::setProgram(const QString &text, Language language)
{
    m_editor->replaceText(text);
    m_language->setCurrentIndex(int(language));
    check();
}

void ProgramPanel::openFile(const QString &path)
{
    const Result<QString> text = readFile(path, programFileLimitBytes).map(decodeTextFile);
    if (!text)
        emit noticeRaised(Event::Severity::Fault, text.error().message);
    else if (text->contains(QChar::Null))
        emit noticeRaised(Event::Severity::Fault, tr("%1 is not a text file").arg(path));
    else
        setProgram(*text, guessLanguage(path, *text));
}

void ProgramPanel::saveFile(const QString &path)
{
    reportFailure(writeFile(path, textBytes()));
}

void ProgramPanel::check()
{
    m_checkedText = m_editor->toPlainText();
    m_editor->setLanguage(language());
    // A Blackfin's picoC is another language, which we do not read.
    const bool isPicoC = m_model == Model::Blackfin && language() == Language::C;
    m_problems = isPicoC ? std::vector<Problem>() : findProblems(m_checkedText, language());
    m_editor->setProblems(m_problems);
    m_problemList->clear();
    for (const Problem &problem : m_problems) {
        const bool isError = problem.kind == Problem::Kind::Error;
        const QString text = tr("Line %1: %2").arg(problem.line).arg(problem.message);
        auto *item = new QListWidgetItem(isError ? theme::icon(u"close"_s, theme::Role::Fault)
                                                 : theme::icon(u"warning"_s, theme::Role::Warning),
                                         text, m_problemList);
        item->setData(Qt::UserRole, problem.offset);
        item->setToolTip(plainToolTip(text));
    }
    m_problemList->setVisible(!m_problems.empty());
    m_problemList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_problemList->setFixedHeight(std::min(m_problemList->count(), 3) * std::max(m_problemList->sizeHintForRow(0), 0)
                                  + 4);

    const int capacity = int(capacityBytes(m_model));
    const int size =
        int(toRobotProgram(m_checkedText, language()).map(&std::string::size).value_or(m_checkedText.size()));
    m_meter->setRange(0, capacity + 1);
    m_meter->setValue(std::min(size, capacity) + 1);
    // The byte that ends the text takes a place too.
    m_meterText->setText(size > capacity ? tr("⚠ %1 bytes too long").arg(size - capacity)
                                         : tr("%1 of %2 bytes").arg(size + 1).arg(capacity + 1));
}

void ProgramPanel::upload()
{
    check();
    Command command = Command::of(u"upload"_s, fileName());
    command.file = Shared(textBytes());
    const auto grave =
        std::ranges::find_if(m_problems, [](const Problem &problem) { return problem.kind != Problem::Kind::Hazard; });
    if (grave == m_problems.end()) {
        submit(command);
        return;
    }
    confirm(tr("Line %1: %2").arg(grave->line).arg(grave->message), tr("Upload anyway"),
            [this, command] { submit(command); });
}

void ProgramPanel::tryInSimulator()
{
    if (!m_trialFolder)
        m_trialFolder.emplace();
    const QString path = m_trialFolder->filePath(fileName());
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
    emit connectRequested(u"srv1+sim:?name=trial&language="_s + languageNames()[int(language())], commands);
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
            {u"text"_s, m_editor->toPlainText()}};
}

void ProgramPanel::restoreState(const QJsonObject &state)
{
    if (state["version"_L1].toInt() != programStateVersion)
        return;
    setProgram(state["text"_L1].toString(), state["language"_L1] == "c"_L1 ? Language::C : Language::Basic);
    m_editor->document()->clearUndoRedoStacks();
}

} // namespace binnacle::srv1
