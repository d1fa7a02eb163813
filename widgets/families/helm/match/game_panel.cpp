#include "widgets/families/helm/match/game_panel.h"

#include "core/families/helm/family.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace binnacle::helm {

namespace {
constexpr int gameStateVersion = 1;
constexpr int choiceColumns = 3;
} // namespace

GamePanel::GamePanel(QWidget *parent)
    : HelmPanel(parent)
    , m_grid(new QGridLayout)
    , m_host(new QLineEdit)
    , m_name(new QLineEdit)
{
    QPushButton *playButton =
        makeButton(tr("Play a match"), tr("Start a match against the computer, with you at a helm"));
    playButton->setIcon(theme::icon(u"play"_s, theme::Role::Good));
    playButton->setFont(theme::valueFont(1.1));
    QPushButton *practise = makeButton(tr("Practise"), tr("Sail and pump alone, with no clock"));
    QPushButton *referee = makeButton(tr("Referee"), tr("Run a match of computer helms from the Admiral panel"));
    QPushButton *joinButton =
        makeButton(tr("Join"), tr("Take a boat of your team in a match that another Binnacle hosts"));
    describe(m_host, tr("Host"), tr("The computer and port where the match is hosted"));
    m_host->setPlaceholderText(u"127.0.0.1:%1"_s.arg(family().info().defaultPort));
    describe(m_name, tr("Your name"), tr("The other players see it beside your boat"));
    m_name->setPlaceholderText(tr("Your name"));
    m_name->setMaxLength(PlayerList::nameLimitBytes);
    addChoices();

    auto *starts = makeRow({{playButton, 1}, practise, referee});
    auto *joining = makeRow({{m_name, 1}, {m_host, 1}, joinButton});
    setLayout(makeColumn({starts, m_grid, joining, stretchItem}, {.margins = QMargins(10, 6, 10, 6), .spacing = 6}));

    connect(playButton, &QPushButton::clicked, this, &GamePanel::play);
    connect(joinButton, &QPushButton::clicked, this, &GamePanel::join);
    connect(m_host, &QLineEdit::returnPressed, this, &GamePanel::join);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        if (disabledReason(u"player"_s).isEmpty())
            submit(Command::of(u"player"_s, m_name->text()));
    });
    // The text field would keep the arrow keys from the boat.
    connect(m_name, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    connect(practise, &QPushButton::clicked, this, [this] {
        emit connectRequested(u"helm+sim:?"_s + optionsOf({u"loss"_s, u"delay"_s, u"host"_s}), {nameCommand()});
    });
    connect(referee, &QPushButton::clicked, this, [this] {
        emit connectRequested(u"helm+sim:?role=admiral&"_s
                                  + optionsOf({u"boats"_s, u"level"_s, u"length"_s, u"loss"_s, u"delay"_s, u"host"_s}),
                              {});
    });
}

void GamePanel::addChoices()
{
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(2);
    const auto numbered = [](std::initializer_list<int> numbers, const QString &pattern, double valueScale) {
        Choices choices;
        for (const int number : numbers)
            choices.emplace_back(pattern.arg(number), QString::number(number * valueScale));
        return choices;
    };
    const QString port = QString::number(family().info().defaultPort);
    addChoice(u"team"_s, tr("Your team"), tr("Decides the key that you touch"),
              {{titleOf(Team::Red), u"red"_s}, {titleOf(Team::Blue), u"blue"_s}});
    addChoice(u"boats"_s, tr("Boats a side"), tr("The computer sails those that nobody else does"),
              numbered({1, 2, 3, 4, 5, 6}, u"%1"_s, 1), 2);
    addChoice(u"level"_s, tr("Computer's skill"), tr("How well the computer's helms play, on both teams"),
              {{tr("Easy"), u"easy"_s}, {tr("Medium"), u"medium"_s}, {tr("Hard"), u"hard"_s}});
    addChoice(u"length"_s, tr("Length"), tr("A full goal ends the match sooner"),
              numbered({1, 2, 4, 6}, tr("%1 min"), 60), 1);
    addChoice(u"second"_s, tr("Second player"),
              tr("Shares the keyboard: W, A, S, D to steer, F to pump, Q for the horn, E for a boost"),
              {{tr("None"), {}}, {titleOf(Team::Red), u"red"_s}, {titleOf(Team::Blue), u"blue"_s}});
    addChoice(u"host"_s, tr("Who may join"),
              tr("Lets another Binnacle join on port %1. From the network, anyone who can reach this computer may.")
                  .arg(port),
              {{tr("Nobody"), {}}, {tr("This computer"), port}, {tr("The network"), u"0.0.0.0:"_s + port}});
    addChoice(u"loss"_s, tr("Radio loss"), tr("The share of radio packets that never arrive"),
              numbered({0, 10, 30, 50}, tr("%1 %"), 0.01));
    addChoice(u"delay"_s, tr("Radio delay"), tr("How long each packet is in the air"),
              numbered({15, 100, 300}, tr("%1 ms"), 1));
    addChoice(u"guests"_s, tr("Players, with you"),
              tr("While others may join: how many computers, this one included, the match waits for. Later ones take "
                 "over a computer's boat."),
              numbered({1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, u"%1"_s, 1), 1);
    QComboBox *guests = m_choices.at(u"guests"_s);
    guests->setEnabled(false);
    connect(m_choices.at(u"host"_s), &QComboBox::currentIndexChanged, guests,
            [guests](int index) { guests->setEnabled(index > 0); });
}

void GamePanel::addChoice(const QString &name, const QString &label, const QString &toolTip, const Choices &choices,
                          int first)
{
    auto *box = new QComboBox;
    describe(box, label, toolTip);
    for (const auto &[text, value] : choices)
        box->addItem(text, value);
    box->setCurrentIndex(first);
    const int place = int(m_choices.size());
    m_grid->addWidget(makeCaption(label), place / choiceColumns * 2, place % choiceColumns);
    m_grid->addWidget(box, place / choiceColumns * 2 + 1, place % choiceColumns);
    m_grid->setColumnStretch(place % choiceColumns, 1);
    m_choices[name] = box;
}

QString GamePanel::chosen(const QString &name) const
{
    const QComboBox *box = m_choices.at(name);
    return box->isEnabled() ? box->currentData().toString() : QString();
}

// A new match replaces the last, but never a radio on a serial port.
QString GamePanel::deviceName() const
{
    if (!session())
        return u"helm"_s;
    const bool isGame = session()->isSimulated() || state().pond;
    return isGame && session()->name() == u"helm" ? u"helm"_s : u"match"_s;
}

QString GamePanel::optionsOf(const QStringList &names) const
{
    QStringList options{u"name="_s + deviceName(), u"seed=%1"_s.arg(QRandomGenerator::global()->bounded(1'000'000))};
    for (const QString &name : names) {
        if (!chosen(name).isEmpty())
            options << name + u'=' + chosen(name);
    }
    return options.join(u'&');
}

// Each player gets a key of its own, so that two who join at once cannot pair with each other's boat.
QStringList GamePanel::playerCommands() const
{
    const int key = 2 * QRandomGenerator::global()->bounded(0x4000, 0x7FFF) + (chosen(u"team"_s) == u"red" ? 1 : 0);
    return {u"key "_s + digitsOf(GameKey(key)), nameCommand()};
}

QString GamePanel::nameCommand() const
{
    return Command::of(u"player"_s, m_name->text()).toString();
}

void GamePanel::play()
{
    if (chosen(u"second"_s) == chosen(u"team"_s) && chosen(u"boats"_s) == u"1") {
        emit noticeRaised(Event::Severity::Warning, tr("Two players on one team need at least two boats a side"));
        return;
    }
    emit connectRequested(u"helm+sim:?practice=0&"_s
                              + optionsOf({u"boats"_s, u"level"_s, u"length"_s, u"second"_s, u"loss"_s, u"delay"_s,
                                           u"host"_s, u"guests"_s}),
                          playerCommands());
}

void GamePanel::join()
{
    QString host = m_host->text().trimmed();
    if (host.isEmpty())
        host = m_host->placeholderText();
    else if (!host.contains(u':'))
        host += u":%1"_s.arg(family().info().defaultPort);
    if (const Result<HostAndPort> parsed = HostAndPort::parse(host); !parsed) {
        emit noticeRaised(Event::Severity::Warning, parsed.error().message);
        return;
    }
    // The text field would keep the arrow keys from the boat.
    setFocus();
    const bool isHosting = session() && session()->settings().address.options.contains(u"host"_s);
    emit connectRequested(u"helm+tcp://%1?name=%2"_s.arg(host, isHosting ? u"guest"_s : deviceName()),
                          playerCommands());
}

QJsonObject GamePanel::saveState() const
{
    QJsonObject saved{{u"version"_s, gameStateVersion}, {u"join"_s, m_host->text()}, {u"player"_s, m_name->text()}};
    for (const auto &[name, box] : m_choices)
        saved.insert(name, box->currentData().toString());
    // Listening is chosen afresh each time.
    saved.remove(u"host");
    return saved;
}

void GamePanel::restoreState(const QJsonObject &state)
{
    m_host->setText(state[u"join"].toString());
    m_name->setText(state[u"player"].toString());
    for (const auto &[name, box] : m_choices) {
        if (const int index = box->findData(state[name].toString()); index >= 0)
            box->setCurrentIndex(index);
    }
}

} // namespace binnacle::helm
