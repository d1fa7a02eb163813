#include "widgets/shell/timeline/timeline_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/theme.h"
#include "widgets/shell/actions/action_registry.h"
#include "widgets/shell/timeline/timeline_track.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace binnacle {

TimelineBar::TimelineBar(Station &station, ActionRegistry &actions)
    : m_station(station)
    , m_actions(actions)
    , m_timeline(station.timeline())
    , m_player(station.player())
    , m_track(new TimelineTrack(m_player))
    , m_time(new QLineEdit)
    , m_length(makeCaption())
    , m_speed(new QComboBox)
{
    addPlayingActions();
    addSteppingActions();
    addViewActions();
    layOut();
    connect(m_track, &TimelineTrack::seekRequested, &station, &Station::seek);
    connect(m_time, &QLineEdit::returnPressed, this, &TimelineBar::seekToTypedTime);
    connect(m_speed, &QComboBox::activated, this, [this] {
        changeSpeed(0);
        m_speed->clearFocus();
    });
    connect(&station, &Station::shownSessionsChanged, this, &TimelineBar::refreshControls);
    connect(&m_player, &Player::changed, this, &TimelineBar::refreshControls);
    connect(&m_timeline, &Timeline::positionChanged, this, &TimelineBar::refreshTime);
    refreshControls();
    refreshTime();
}

void TimelineBar::markSpan(const Session *session, std::optional<TimeRange> span)
{
    m_track->markSpan(session, span);
}

std::function<void()> TimelineBar::whileReplaying(const std::function<void(Player &)> &action)
{
    return [this, action] {
        m_station.startReplay();
        if (m_station.isReplaying())
            action(m_player);
    };
}

void TimelineBar::addPlayingActions()
{
    const auto toggle = [this](Direction direction) {
        return [this, direction] {
            const bool wasLive = !m_station.isReplaying();
            whileReplaying([direction, wasLive](Player &player) {
                const bool isForward = direction == Direction::Forward;
                if (isForward ? player.isPlaying() || wasLive : player.isPlaying() && player.direction() == direction)
                    player.pause();
                else
                    player.play(direction);
            })();
        };
    };
    // Space reaches this action only while no robot is live; otherwise it is Stop all.
    m_actions.add({u"replay.play"_s, tr("Play or pause"), u"K; Space"_s, u"play"_s}, toggle(Direction::Forward));
    m_actions.add({u"replay.backwards"_s, tr("Play backwards"), u"J"_s, u"play-back"_s}, toggle(Direction::Backward));
    m_actions.add({u"replay.slower"_s, tr("Slower"), u"-"_s}, [this] { changeSpeed(-1); });
    m_actions.add({u"replay.faster"_s, tr("Faster"), u"+"_s}, [this] { changeSpeed(1); });
    m_actions.addToggle({u"replay.loop"_s, tr("Loop what is in view"), u"L"_s, u"loop"_s}, [this](bool isOn) {
        const TimeAxis shown = m_track->axis();
        m_player.setLoop(isOn ? std::optional(TimeRange{shown.from, shown.to}) : std::nullopt);
    });
    m_actions.addToggle({u"replay.skip-gaps"_s, tr("Skip gaps"), u"G"_s, u"skip"_s},
                        [this](bool isOn) { m_player.setSkipsGaps(isOn); });
    m_actions.add({u"replay.go-to"_s, tr("Go to a time"), u"Ctrl+G"_s}, [this] {
        m_time->setFocus();
        m_time->selectAll();
    });
    m_actions.add({u"replay.live"_s, tr("Return to live"), u"Ctrl+L"_s}, [this] { m_station.returnToLive(); })
        ->setIconText(tr("LIVE"));
}

void TimelineBar::addSteppingActions()
{
    const auto step = [this](void (Timeline::*takeStep)(Direction), Direction direction) {
        return whileReplaying([takeStep, direction](Player &player) {
            player.pause();
            (player.timeline().*takeStep)(direction);
        });
    };
    using enum Direction;
    m_actions.add({u"replay.previous-record"_s, tr("Previous record"), u","_s, u"step-back"_s},
                  step(&Timeline::stepRecord, Backward));
    m_actions.add({u"replay.next-record"_s, tr("Next record"), u"."_s, u"step-forward"_s},
                  step(&Timeline::stepRecord, Forward));
    m_actions.add({u"replay.previous-frame"_s, tr("Previous video frame"), u"["_s},
                  step(&Timeline::stepVideoFrame, Backward));
    m_actions.add({u"replay.next-frame"_s, tr("Next video frame"), u"]"_s}, step(&Timeline::stepVideoFrame, Forward));
    m_actions.add({u"replay.previous-event"_s, tr("Previous event"), u"Shift+N"_s, u"event-back"_s},
                  step(&Timeline::stepEvent, Backward));
    m_actions.add({u"replay.next-event"_s, tr("Next event"), u"N"_s, u"event-forward"_s},
                  step(&Timeline::stepEvent, Forward));
}

void TimelineBar::addViewActions()
{
    m_actions.add({u"replay.zoom-in"_s, tr("Zoom the timeline in"), u"Ctrl++"_s, u"zoom-in"_s},
                  [this] { m_track->zoom(2); });
    m_actions.add({u"replay.zoom-out"_s, tr("Zoom the timeline out"), u"Ctrl+-"_s, u"zoom-out"_s},
                  [this] { m_track->zoom(0.5); });
    m_actions.add({u"replay.zoom-fit"_s, tr("Show the whole timeline"), u"Ctrl+0"_s, u"fit"_s},
                  [this] { m_track->zoomToFit(); });
}

void TimelineBar::layOut()
{
    describe(m_time, tr("Time"), tr("The time from the log's start. Type one, such as 1:30 or 90.5, and press Enter."));
    m_time->setFont(theme::fixedFont());
    m_time->setAlignment(Qt::AlignRight);
    m_time->setFocusPolicy(Qt::ClickFocus);
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance(u"0:00:00.000"_s) + 18);
    describe(m_speed, tr("Speed"), tr("How fast the log plays"));
    m_speed->setFocusPolicy(Qt::TabFocus);
    for (const double factor : {Player::slowest, 0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 25.0, Player::fastest})
        m_speed->addItem(locale().toString(factor) + u'×', factor);

    const auto makeButtonRow = [this](const QString &ids) {
        auto *row = new QHBoxLayout;
        row->setSpacing(2);
        for (const QString &id : ids.split(u' '))
            row->addWidget(m_actions.makeButton(u"replay."_s + id));
        return row;
    };
    auto *clock = makeRow({m_time, {m_length, 1}}, {.spacing = 6});
    QToolButton *live = m_actions.makeButton(u"replay.live"_s, Qt::ToolButtonTextOnly);
    live->setObjectName(u"liveButton"_s);
    auto *mode = makeRow({m_speed, live}, {.spacing = 4});

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(2);
    grid->addLayout(clock, 0, 0);
    grid->addLayout(makeButtonRow(u"previous-event previous-record backwards play next-record next-event"_s), 1, 0);
    grid->addWidget(m_track, 0, 1, 2, 1);
    grid->addLayout(mode, 0, 2);
    grid->addLayout(makeButtonRow(u"loop skip-gaps zoom-in zoom-out"_s), 1, 2);
    grid->setColumnStretch(1, 1);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void TimelineBar::changeSpeed(int steps)
{
    m_player.setSpeed(
        m_speed->itemData(std::clamp(m_speed->currentIndex() + steps, 0, m_speed->count() - 1)).toDouble());
}

void TimelineBar::seekToTypedTime()
{
    const Result<Duration> offset = parseClock(m_time->text());
    if (!offset) {
        emit m_station.noticeRaised(Event::Severity::Warning, offset.error().message);
        return;
    }
    m_track->setFocus();
    m_player.pause();
    m_station.seek(m_timeline.span().from + *offset);
}

void TimelineBar::refreshControls()
{
    const bool hasSource = !m_timeline.sources().empty();
    for (QAction *action : m_actions.actions()) {
        if (action->objectName().startsWith(u"replay."_s))
            action->setEnabled(hasSource);
    }
    m_time->setEnabled(hasSource);
    m_speed->setEnabled(hasSource);
    const bool isReplaying = m_station.isReplaying();
    const bool isMoving = hasSource && (m_player.isPlaying() || !isReplaying);
    m_actions.action(u"replay.play"_s)->setIcon(theme::icon(isMoving ? u"pause"_s : u"play"_s));
    m_actions.action(u"replay.loop"_s)->setChecked(m_player.loop().has_value());
    m_actions.action(u"replay.skip-gaps"_s)->setChecked(m_player.skipsGaps());
    QAction *live = m_actions.action(u"replay.live"_s);
    live->setCheckable(!isReplaying);
    live->setEnabled(isReplaying);
    live->setChecked(!isReplaying && !m_station.fleet().devices().empty());
    m_speed->setCurrentIndex(m_speed->findData(m_player.speed()));
}

void TimelineBar::refreshTime()
{
    const TimeRange span = m_timeline.span();
    if (!m_time->hasFocus())
        m_time->setText(formatClock(m_timeline.position() - span.from, true));
    m_length->setText(u"/ "_s + formatClock(span.length()));
}

} // namespace binnacle
