#include "widgets/families/roomba/song/song_panel.h"

#include "core/base/text.h"
#include "core/platform/files.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/disabled_reason.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/families/roomba/song/note_roll.h"
#include "widgets/families/roomba/song/piano.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace binnacle::roomba {

namespace {
constexpr int songStateVersion = 1;
constexpr qint64 tuneFileLimitBytes = 256'000;
// The tune is Beethoven's, and longer than a song slot.
constexpr QStringView firstTune =
    u"Ode to Joy:d=4,o=5,b=140:e,e,f,g,g,f,e,d,c,c,d,e,e.,8d,2d,e,e,f,g,g,f,e,d,c,c,d,e,d.,8c,2c";
} // namespace

SongPanel::SongPanel(QWidget *parent)
    : FamilyPanel(parent)
    , m_roll(new NoteRoll)
    , m_piano(new Piano)
    , m_text(new QLineEdit)
    , m_length(new QComboBox)
    , m_dot(new QToolButton)
    , m_tempo(new QSpinBox)
    , m_play(makeButton(tr("Play"), tr("Play the tune on the robot, 16 notes at a time")))
    , m_remark(makeCaption())
    , m_editors{m_roll, m_piano, m_length, m_dot, m_tempo}
{
    setLayout(makeColumn({makeToolRow(), {m_roll, 3}, {m_piano, 2}, makeTextRow(), m_remark},
                         {.margins = QMargins(6, 0, 6, 4), .spacing = 3}));
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_piano, &Piano::struck, this, [this](int pitch) {
        insert(pitch);
        if (disabledReason(u"play"_s).isEmpty() && !state().tune)
            play({{}, 120, {{pitch, 16}}});
    });
    connect(m_roll, &NoteRoll::picked, this, &SongPanel::showChosen);
    connect(m_roll, &NoteRoll::removalWanted, this, &SongPanel::removeChosen);
    connect(m_roll, &NoteRoll::transposeWanted, this, [this](int semitones) {
        changeChosen([semitones](Tune::Note &note) {
            if (note.pitch)
                note.pitch = std::clamp(*note.pitch + semitones, Tune::lowestPitch, Tune::highestPitch);
        });
    });
    connect(m_text, &QLineEdit::textChanged, this, &SongPanel::readText);
    m_text->setText(firstTune.toString());
    m_text->home(false);
}

QLayout *SongPanel::makeToolRow()
{
    m_play->setIcon(theme::icon(u"play"_s));
    connect(m_play, &QPushButton::clicked, this, [this] {
        play(m_tune);
        m_isFollowing = true;
    });
    QToolButton *quiet =
        makeIconButton(u"stop"_s, tr("End the tune"), tr("End the tune after the notes that the robot already has"));
    connect(quiet, &QToolButton::clicked, this, [this] { submit({u"quiet"_s}); });

    describe(m_length, tr("Note length"), tr("The length of the chosen note, and of the next that you add"));
    for (int division = 1; division <= 64; division *= 2)
        m_length->addItem(u"1/%1"_s.arg(division), division);
    m_length->setCurrentIndex(m_length->findData(4));
    describe(m_dot, tr("Dotted"), tr("Half as long again"));
    m_dot->setText(tr("Dotted"));
    m_dot->setCheckable(true);
    const auto changeLength = [this] {
        changeChosen([this](Tune::Note &note) { note = noteOfChosenLength(note.pitch); });
    };
    connect(m_length, &QComboBox::activated, this, changeLength);
    connect(m_dot, &QToolButton::clicked, this, changeLength);
    QPushButton *rest = makeButton(tr("Rest"), tr("Add a silence"));
    connect(rest, &QPushButton::clicked, this, [this] { insert(std::nullopt); });
    QToolButton *remove =
        makeIconButton(u"trash"_s, tr("Remove the note"), tr("Remove the chosen note, or else the last"));
    connect(remove, &QToolButton::clicked, this, &SongPanel::removeChosen);
    m_editors.insert(m_editors.end(), {rest, remove});

    describe(m_tempo, tr("Tempo"), tr("Quarter notes a minute"));
    m_tempo->setRange(Tune::slowestTempo, Tune::fastestTempo);
    m_tempo->setSuffix(tr(" bpm"));
    m_tempo->setKeyboardTracking(false);
    connect(m_tempo, &QSpinBox::valueChanged, this, [this](int tempo) {
        write({m_tune.name, tempo, m_tune.notes}, m_roll->chosen());
    });

    auto *row = makeRow({m_play, requireCommand(u"quiet"_s, quiet), m_tempo, stretchItem}, {.spacing = 4});
    for (QWidget *control : std::initializer_list<QWidget *>{m_length, m_dot, rest, remove})
        row->addWidget(control);
    return row;
}

QLayout *SongPanel::makeTextRow()
{
    describe(m_text, tr("RTTTL"), tr("The tune as a ring tone. Type or paste one here."));
    m_text->setPlaceholderText(tr("Name:d=4,o=5,b=120:c,8e,g."));
    m_text->setMaxLength(int(tuneFileLimitBytes));
    auto *row = makeRow({{m_text, 1}}, {.spacing = 2});
    const auto add = [&](const QString &icon, const QString &name, const std::function<void()> &action) {
        QToolButton *button = makeIconButton(icon, name, name);
        connect(button, &QToolButton::clicked, this, action);
        row->addWidget(button);
    };
    const QString filter = tr("Ring tones (*.rtttl *.rtx *.txt);;All files (*)");
    add(u"undo"_s, tr("Undo"), [this] { m_text->undo(); });
    add(u"add"_s, tr("Start a new tune"), [this] { write({}, -1); });
    add(u"open"_s, tr("Open a ring tone"), [this, filter] {
        askOpenFile(this, tr("Open a ring tone"), filter, [this](const QString &path) { open(path); });
    });
    add(u"save"_s, tr("Save the tune"), [this, filter] {
        askSaveFile(this, tr("Save the tune"), u"tune.rtttl"_s, filter, [this](const QString &path) { save(path); });
    });
    return row;
}

void SongPanel::open(const QString &path)
{
    const Result<Tune> tune =
        readFile(path, tuneFileLimitBytes).and_then([](const Bytes &bytes) { return Tune::fromFile(bytes); });
    if (tune)
        write(*tune, -1);
    else
        emit noticeRaised(Event::Severity::Warning, tr("Cannot open %1: %2").arg(path, tune.error().message));
}

void SongPanel::save(const QString &path)
{
    if (const Result<> saved = writeFile(path, viewOf(m_text->text().toUtf8() + '\n')); !saved)
        emit noticeRaised(Event::Severity::Warning, saved.error().message);
}

QJsonObject SongPanel::saveState() const
{
    return {{u"version"_s, songStateVersion}, {u"rtttl"_s, m_text->text()}};
}

void SongPanel::restoreState(const QJsonObject &state)
{
    m_text->setText(state["rtttl"_L1].toString(m_text->text()));
    m_text->home(false);
}

void SongPanel::readText()
{
    const Result<Tune> tune =
        m_text->text().trimmed().isEmpty() ? Tune{{}, m_tempo->value()} : Tune::fromRtttl(m_text->text());
    m_problem = tune ? QString() : tune.error().message;
    m_tune = tune.value_or(m_tune);
    m_isFollowing = false;
    m_roll->setTune(m_tune);
    const QSignalBlocker quiet(m_tempo);
    m_tempo->setValue(m_tune.beatsPerMinute);
    for (QWidget *editor : m_editors)
        editor->setEnabled(tune.has_value());
    updatePlayButton();
}

void SongPanel::write(const Tune &tune, int chosenNote)
{
    m_text->selectAll();
    m_text->insert(tune.notes.empty() ? QString() : tune.toRtttl());
    m_text->home(false);
    m_roll->choose(chosenNote);
    showChosen();
}

Tune::Note SongPanel::noteOfChosenLength(std::optional<int> pitch) const
{
    return {pitch, m_length->currentData().toInt(), m_dot->isChecked()};
}

void SongPanel::insert(std::optional<int> pitch)
{
    if (m_tune.notes.size() == Tune::noteLimit)
        return;
    Tune tune = m_tune;
    const int place = m_roll->chosen() < 0 ? int(tune.notes.size()) : m_roll->chosen() + 1;
    tune.notes.insert(tune.notes.begin() + place, noteOfChosenLength(pitch));
    write(tune, place);
}

void SongPanel::changeChosen(const std::function<void(Tune::Note &)> &change)
{
    if (m_roll->chosen() < 0)
        return;
    Tune tune = m_tune;
    change(tune.notes[m_roll->chosen()]);
    write(tune, m_roll->chosen());
}

void SongPanel::removeChosen()
{
    if (m_tune.notes.empty())
        return;
    Tune tune = m_tune;
    const int place = m_roll->chosen() < 0 ? int(tune.notes.size()) - 1 : m_roll->chosen();
    tune.notes.erase(tune.notes.begin() + place);
    write(tune, std::max(place - 1, 0));
}

void SongPanel::showChosen()
{
    const Tune::Note note = m_roll->chosen() < 0 ? noteOfChosenLength({}) : m_tune.notes[m_roll->chosen()];
    m_piano->setLit(note.pitch);
    m_length->setCurrentIndex(m_length->findData(note.division));
    m_dot->setChecked(note.isDotted);
}

void SongPanel::updatePlayButton()
{
    QString reason = m_problem.isEmpty() ? disabledReason(u"play"_s) : m_problem;
    if (reason.isEmpty() && m_tune.notes.empty())
        reason = tr("The tune has no notes.");
    setDisabledReason(m_play, reason);
    m_remark->setText(reason.isEmpty() ? m_tune.summary() : reason);
}

void SongPanel::play(const Tune &tune)
{
    submit(Command::of(u"play"_s, tune.toRtttl()));
}

void SongPanel::refresh()
{
    updatePlayButton();
    const std::optional<TunePlace> place = state().tune;
    if (!place || !m_isFollowing)
        return;
    double wholeNotes = toSeconds(place->offset + (session()->now() - place->startedAt)) / m_tune.secondsPerWholeNote();
    const auto sounding = std::ranges::find_if(m_tune.notes, [&wholeNotes](const Tune::Note &note) {
        wholeNotes -= note.length();
        return wholeNotes < 0;
    });
    m_roll->choose(int(sounding - m_tune.notes.begin()));
    showChosen();
}

} // namespace binnacle::roomba
