#include "widgets/families/helm/match/score_panel.h"

#include "core/families/helm/game/kept_list.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/families/helm/match/scoreboard.h"

#include <QDateTime>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace binnacle::helm {

namespace {

// So many fit in a stored file.
constexpr qsizetype keptResultLimit = 150;

/// The newest result comes first. A score that is corrected after the end replaces the one kept.
void keepResult(const MatchResult &result)
{
    KeptList::results().change([result](QJsonArray &items) {
        for (qsizetype place = items.size(); place-- > 0;) {
            if (const auto kept = MatchResult::fromJson(items[place].toObject());
                kept && kept->endedAt == result.endedAt)
                items.removeAt(place);
        }
        items.prepend(result.toJson());
        while (items.size() > keptResultLimit)
            items.removeLast();
    });
}

} // namespace

ScorePanel::ScorePanel(QWidget *parent)
    : HelmPanel(parent)
    , m_board(new Scoreboard)
    , m_fullScreen(new Scoreboard(this))
    , m_players(new TreeWidget(tr("Players"), {tr("Boat"), tr("Team"), tr("Player"), tr("Points"), tr("Fouls")},
                               tr("The boats of a simulated match appear here.")))
    , m_results(new TreeWidget(
          tr("Results"), {tr("Ended"), tr("Red"), tr("Blue"), tr("Result"), tr("Boats"), tr("Fouls"), tr("Water")},
          tr("The matches that end appear here, newest first.")))
{
    m_players->setToolTip(
        tr("A team's score also holds the other team's own goals, and what its boats' points lose in rounding."));
    m_players->setRootIsDecorated(false);
    m_players->setColumnWidths({6, 7, 0, 8, 8});
    m_players->rows().alignRight({3, 4});
    m_results->setRootIsDecorated(false);
    m_results->setColumnWidths({15, 6, 6, 0, 7, 7, 10});
    m_results->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_fullScreen->setWindowFlag(Qt::Window);
    m_fullScreen->setWindowTitle(tr("Scoreboard"));
    m_fullScreen->setToolTip({});
    QPushButton *fullScreen =
        makeButton(tr("Full screen"), tr("Fill the screen with the scoreboard. Escape closes it."));
    QPushButton *save = makeButton(tr("Export…"), tr("Save a copy of these results as JSON"));
    auto *buttons = makeRow({{makeCaption(tr("Results are kept as each match ends")), 1}, save, fullScreen},
                            {.margins = QMargins(8, 0, 8, 4), .spacing = 4});
    setLayout(
        makeColumn({{makeRow({{m_board, 1}, {m_players, 1}}), 3}, buttons, {m_results, 2}}, {.margins = QMargins()}));

    connect(fullScreen, &QPushButton::clicked, m_fullScreen, &QWidget::showFullScreen);
    connect(save, &QPushButton::clicked, this,
            [this] { saveAs(tr("Export the results"), u"helm-results.json"_s, KeptList::results().fileContent()); });
    connect(&KeptList::results(), &KeptList::changed, this, &ScorePanel::showResults);
    connect(&KeptList::results(), &KeptList::failed, this,
            [this](const QString &reason) { emit noticeRaised(Event::Severity::Warning, reason); });
    showResults();
}

void ScorePanel::onSessionChanged()
{
    disconnect(m_following);
    m_board->setStanding(std::nullopt);
    m_players->setRows({});
    m_fullScreen->setStanding(std::nullopt);
    if (!session())
        return;
    m_following = connect(session(), &Session::updated, this, &ScorePanel::follow);
    follow();
}

void ScorePanel::refresh()
{
    m_board->setStanding(Standing::of(state(), session()->now()));
    std::vector<TreeRow> rows;
    for (const BoatView &boat : state().pond &&state().players ? state().pond->boats : std::vector<BoatView>()) {
        const int points = state().players->playerOf(boat.number).points;
        rows.push_back({.key = QString::number(boat.number),
                        .cells = {QString::number(boat.number), boat.team ? titleOf(*boat.team) : QString(),
                                  state().playerTitle(boat), QString::number(points), QString::number(boat.foulCount)},
                        .tone = boat.player == PlayerKind::Computer ? Tone::Muted : Tone::Normal,
                        .numbers = {{0, boat.number}, {3, points}, {4, boat.foulCount}}});
    }
    m_players->setRows(std::move(rows));
}

void ScorePanel::follow()
{
    m_fullScreen->setStanding(Standing::of(state(), session()->now()));
    const std::optional<MatchResult> result = session()->isLive() ? MatchResult::of(state()) : std::nullopt;
    if (result && std::exchange(m_kept, result) != result)
        keepResult(*result);
}

void ScorePanel::showResults()
{
    std::vector<TreeRow> rows;
    for (const QJsonValue item : KeptList::results().items()) {
        const std::optional<MatchResult> result = MatchResult::fromJson(item.toObject());
        if (!result)
            continue;
        const auto both = [](const Score &counts) {
            return u"%1 : %2"_s.arg(counts[Team::Red]).arg(counts[Team::Blue]);
        };
        const QDateTime ended = QDateTime::fromMSecsSinceEpoch(toUnixMicroseconds(result->endedAt) / 1000);
        rows.push_back(
            {.key = QString::number(toUnixMicroseconds(result->endedAt)),
             .cells = {ended.toString(u"yyyy-MM-dd HH:mm"), QString::number(result->score[Team::Red]),
                       QString::number(result->score[Team::Blue]), Standing{Stage::Over, result->score}.headline(),
                       both(result->boats), both(result->fouls), result->isSimulated ? tr("simulated") : tr("real")},
             .numbers = {{0, double(ended.toSecsSinceEpoch())},
                         {1, result->score[Team::Red]},
                         {2, result->score[Team::Blue]}}});
    }
    m_results->setRows(std::move(rows));
}

} // namespace binnacle::helm
