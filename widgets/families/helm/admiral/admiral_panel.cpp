#include "widgets/families/helm/admiral/admiral_panel.h"

#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/families/helm/admiral/pair_table.h"
#include "widgets/families/helm/match/scoreboard.h"
#include "widgets/families/helm/pond/pond_widget.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStackedLayout>

namespace binnacle::helm {

AdmiralPanel::AdmiralPanel(QWidget *parent)
    : HelmPanel(parent)
    , m_pages(new QStackedLayout(this))
    , m_board(new Scoreboard)
    , m_blockers(new Banner(2))
    , m_table(makePairTable())
    , m_pond(new PondWidget)
{
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeControls());
}

QWidget *AdmiralPanel::makeInvitation()
{
    QLabel *text = makeLabel(tr("This radio is a helm. To run a game from here, press Referee in the Game panel, "
                                "or connect a radio with the role “admiral”."));
    text->setProperty("caption", true);
    text->setWordWrap(true);
    text->setAlignment(Qt::AlignCenter);
    text->setMargin(24);
    return text;
}

QWidget *AdmiralPanel::makeControls()
{
    m_board->setFixedHeight(60);
    m_pond->setScoreShown(false);
    auto *controls = new QWidget;
    controls->setLayout(
        makeColumn({m_board, makeGameButtons(), m_blockers, {m_table, 1}, makePairButtons(), {m_pond, 1}},
                   {.margins = QMargins(), .spacing = 4}));
    return controls;
}

QLayout *AdmiralPanel::makeGameButtons()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins(6, 0, 6, 0);
    grid->setSpacing(4);
    for (const Team team : {Team::Red, Team::Blue}) {
        const QString name = teamNames().at(int(team));
        const int firstColumn = team == Team::Red ? 0 : 5;
        int column = firstColumn;
        for (const int points : {1, 10}) {
            grid->addWidget(makeCommandButton(Command::of(u"score"_s, name, points),
                                              tr("%1 +%2").arg(titleOf(team)).arg(points),
                                              tr("Add points. One point is 10 mL in the other team's goal.")),
                            0, column++);
        }
        QPushButton *goal = makeCommandButton(Command::of(u"goal"_s, name), tr("%1 goal active").arg(titleOf(team)),
                                              tr("Make this the goal that counts"));
        goal->setCheckable(true);
        grid->addWidget(m_goals[std::size_t(team)] = goal, 1, firstColumn, 1, 2);
    }

    QPushButton *start = makeButton(tr("Start"), tr("Start the game, once every pair is ready or bypassed"));
    start->setIcon(theme::icon(u"play"_s, theme::Role::Good));
    connect(start, &QPushButton::clicked, this, [this] { submit({u"start"_s}); });
    const auto whyNotAgain = [this] {
        return state().admiral.phase() == MatchPhase::SettingUp ? QString() : state().admiral.blockers().value(0);
    };
    QPushButton *fieldStop = makeCommandButton({u"field-stop"_s}, tr("Field stop"),
                                               tr("Hard-reset every helm and boat at once. All must pair again."));
    fieldStop->setIcon(theme::icon(u"stop"_s, theme::Role::Fault));
    QPushButton *autoSwitch = makeButton(tr("Switch by the clock"), tr("Change the active goal at fixed times"));
    bindSwitch(
        u"auto-switch"_s, [this] { return !state().rules.switchesByHand; }, autoSwitch);

    grid->addWidget(requireCommand(u"start"_s, start, whyNotAgain), 0, 2);
    grid->addWidget(makeCommandButton({u"end"_s}, tr("End"), tr("End the game. Boats can still sail home.")), 0, 3);
    grid->addWidget(fieldStop, 0, 4);
    grid->addWidget(autoSwitch, 1, 2, 1, 2);
    grid->addWidget(makeCommandButton({u"undo"_s}, tr("Undo"),
                                      tr("Take back the last points or foul. A penalty that was sent runs on.")),
                    1, 4);
    return grid;
}

QLayout *AdmiralPanel::makePairButtons()
{
    const auto needsPair = [this] { return chosenPair() ? QString() : tr("Choose a pair in the table first."); };
    const auto forBoat = [this](const QString &label, const QString &toolTip, const QString &verb) {
        QPushButton *button = makeButton(label, toolTip);
        connect(button, &QPushButton::clicked, this,
                [this, verb] { submit(Command::of(verb, chosenPair().value_or(Pair()).boat)); });
        return requireCommand(verb, button, [this] {
            return chosenPair().value_or(Pair()).boat != 0 ? QString() : tr("Choose a pair whose boat is known.");
        });
    };
    m_bypass = makeButton(tr("Bypass"), tr("Start without waiting for the chosen pair"));
    m_bypass->setCheckable(true);
    connect(m_bypass, &QPushButton::clicked, this, [this](bool isOn) {
        submit(Command::of(u"bypass"_s, chosenPair().value_or(Pair()).helm, switchWord(isOn)));
    });
    QPushButton *more = makeButton(tr("More"), tr("Resets, pings, team and boat of the chosen pair"));
    attachMenu(more);
    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillPairMenu(more->menu()); });
    QPushButton *add = makeButton(tr("Add"), tr("List a helm that the game is to wait for"));
    attachMenu(add);
    for (int helm = 1; helm <= pairLimit; ++helm)
        add->menu()->addAction(tr("Helm %1").arg(helm), this,
                               [this, helm] { submit(Command::of(u"pair"_s, helm, u"any"_s)); });

    return makeRow({forBoat(tr("Foul"), tr("Count a foul, and stand the chosen boat down for 10 s"), u"foul"_s),
                    forBoat(tr("Stand down"), tr("Hold the chosen boat still for 10 s, with no foul"), u"stand-down"_s),
                    requireCommand(u"bypass"_s, m_bypass, needsPair), requireCommand(u"ping"_s, more, needsPair),
                    stretchItem, requireCommand(u"pair"_s, add),
                    makeCommandButton({u"scan"_s}, tr("Scan"), tr("Ping every helm, and list those that answer"))},
                   {.margins = QMargins(6, 0, 6, 4)});
}

void AdmiralPanel::fillPairMenu(QMenu *menu)
{
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu->clear();
    const std::optional<Pair> pair = chosenPair();
    if (!pair)
        return;
    const auto add = [this](QMenu *to, const QString &label, const Command &command) {
        return to->addAction(label, this, [this, command] { submit(command); });
    };
    add(menu, tr("Let the helm join the game"), Command::of(u"start"_s, pair->helm))
        ->setEnabled(state().admiral.phase() == MatchPhase::Playing);
    add(menu, tr("Ping the helm"), Command::of(u"ping"_s, u"helm"_s, pair->helm));
    add(menu, tr("Hard-reset the helm"), Command::of(u"hard-reset"_s, u"helm"_s, pair->helm));
    menu->addSeparator();
    if (pair->boat != 0) {
        add(menu, tr("Ping the boat"), Command::of(u"ping"_s, u"boat"_s, pair->boat));
        add(menu, tr("Soft-reset the boat"), Command::of(u"soft-reset"_s, pair->boat));
        add(menu, tr("Hard-reset the boat"), Command::of(u"hard-reset"_s, u"boat"_s, pair->boat));
        menu->addSeparator();
    }
    QMenu *teams = menu->addMenu(tr("Team"));
    for (const Team team : {Team::Red, Team::Blue})
        add(teams, titleOf(team),
            Command::of(u"pair"_s, pair->helm, pair->isBoatFixed ? QString::number(pair->boat) : u"any"_s,
                        teamNames().at(int(team))));
    QMenu *boats = menu->addMenu(tr("Expected boat"));
    add(boats, tr("Whichever it pairs with"), Command::of(u"pair"_s, pair->helm, u"any"_s));
    for (int boat = 1; boat <= pairLimit; ++boat)
        add(boats, tr("Boat %1").arg(boat), Command::of(u"pair"_s, pair->helm, boat));
    add(menu, tr("Take off the list"), Command::of(u"unlist"_s, pair->helm));
}

std::optional<Pair> AdmiralPanel::chosenPair() const
{
    const int helm = m_table->selectionModel()->selectedRows().value(0).data(PayloadRole).toInt();
    const Pair *pair = session() ? state().admiral.pairWith({Role::Helm, helm}) : nullptr;
    return pair ? std::optional(*pair) : std::nullopt;
}

void AdmiralPanel::refresh()
{
    m_pages->setCurrentIndex(state().role == Role::Admiral ? 1 : 0);
    if (state().role != Role::Admiral)
        return;
    const AdmiralState &admiral = state().admiral;
    const Timestamp now = session()->now();
    // Qt chooses the neighbour of a row that goes, and a command must never reach that one.
    if (m_table->model()->rowCount() > std::ssize(admiral.pairs()))
        m_table->selectionModel()->clear();
    showPairs(m_table, admiral, now);
    m_board->setStanding(Standing::of(state(), now));
    m_pond->setVisible(bool(state().pond));
    m_pond->setState(state(), now);

    const QStringList blockers = admiral.blockers();
    if (const Explanation radio = explain(state(), session()->tracker().isLinkOpen(), now);
        radio.tone == Explanation::Tone::Trouble)
        m_blockers->setMessage(radio.sentence, theme::Role::Fault);
    else if (blockers.isEmpty())
        m_blockers->setMessage(tr("Every pair is ready."), theme::Role::Good);
    else if (admiral.phase() == MatchPhase::Playing)
        m_blockers->setMessage(blockers.first(), theme::Role::Accent);
    else
        m_blockers->setMessage(tr("Cannot start: %1.").arg(blockers.join(u"; "_s)));

    for (const Team team : {Team::Red, Team::Blue})
        m_goals[std::size_t(team)]->setChecked(admiral.activeGoal() == team);
    m_bypass->setChecked(chosenPair().value_or(Pair()).isBypassed);
}

} // namespace binnacle::helm
