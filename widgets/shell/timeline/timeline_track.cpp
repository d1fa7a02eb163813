#include "widgets/shell/timeline/timeline_track.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"
#include "widgets/shell/timeline/timeline_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace binnacle {

namespace {
constexpr double deviceNameWidth = 54;
constexpr double logNameWidth = 110;
constexpr Duration narrowestView = 20ms;
} // namespace

TimelineTrack::TimelineTrack(Player &player, QWidget *parent)
    : QWidget(parent)
    , m_player(player)
    , m_timeline(player.timeline())
{
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto redraw = [this] {
        m_backdrop = {};
        update();
    };
    connect(&player, &Player::changed, this, qOverload<>(&QWidget::update));
    connect(&m_timeline, &Timeline::positionChanged, this, &TimelineTrack::followPlayhead);
    connect(&m_timeline, &Timeline::originChanged, this, &TimelineTrack::zoomToFit);
    connect(&m_timeline, &Timeline::overviewChanged, this, redraw);
    connect(&m_timeline, &Timeline::sourcesChanged, this, redraw);
    connect(&m_modes, &TimelineModes::changed, this, redraw);
}

TimeAxis TimelineTrack::axis() const
{
    const TimeRange view = m_view.value_or(m_timeline.span());
    const double nameWidth = m_timeline.logs().empty() ? deviceNameWidth : logNameWidth;
    return {view.from, view.to, nameWidth, width() - nameWidth - 6};
}

void TimelineTrack::setView(TimeRange view)
{
    const TimeRange whole = m_timeline.span();
    if (view.length() >= whole.length()) {
        m_view.reset();
    } else {
        const Timestamp from = std::clamp(view.from, whole.from, whole.to - view.length());
        m_view = {from, from + view.length()};
    }
    m_backdrop = {};
    update();
}

void TimelineTrack::zoomAbout(Timestamp anchor, double factor)
{
    const TimeAxis shown = axis();
    factor = std::min(factor, std::max(toSeconds(shown.to - shown.from) / toSeconds(narrowestView), 1.0));
    setView({anchor - fromSeconds(toSeconds(anchor - shown.from) / factor),
             anchor + fromSeconds(toSeconds(shown.to - anchor) / factor)});
}

void TimelineTrack::zoom(double factor)
{
    zoomAbout(m_timeline.position(), factor);
}

void TimelineTrack::zoomToFit()
{
    setView(m_timeline.span());
}

void TimelineTrack::markSpan(const Session *session, std::optional<TimeRange> span)
{
    m_markedSession = session;
    m_markedSpan = span;
    update();
}

std::optional<TimeRange> TimelineTrack::markedSpan() const
{
    if (!m_markedSession || !m_markedSpan)
        return std::nullopt;
    return m_markedSpan->shifted(m_markedSession->timeOffset());
}

void TimelineTrack::followPlayhead()
{
    if (m_view && !m_view->contains(m_timeline.position()))
        setView({m_timeline.position() - m_view->length() / 2,
                 m_timeline.position() - m_view->length() / 2 + m_view->length()});
    update();
}

void TimelineTrack::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    if (!m_timeline.hasData()) {
        painter.setPen(theme::color(Role::Muted));
        painter.drawText(rect(), Qt::AlignCenter,
                         !m_timeline.sources().empty()
                             ? tr("Nothing yet")
                             : tr("Connect a robot or open a log, and its timeline appears here."));
        return;
    }
    const TimeAxis shown = axis();
    if (m_backdrop.isNull() || m_backdrop.deviceIndependentSize().toSize() != size()) {
        m_backdrop = QPixmap(size() * devicePixelRatioF());
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(theme::color(Role::Surface));
        QPainter backdrop(&m_backdrop);
        paintTimeline(backdrop, rect(), shown, m_timeline, m_modes);
    }
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(QRectF(shown.left - 6, 0, width(), height()));
    if (const std::optional<TimeRange> loop = m_player.loop()) {
        const QRectF box(QPointF(shown.xOf(loop->from), 1), QPointF(shown.xOf(loop->to), height() - 1));
        painter.setPen(theme::color(Role::Accent));
        painter.setBrush(theme::tint(Role::Accent, 0.16));
        painter.drawRect(box.intersected(rect()));
    }
    if (const std::optional<TimeRange> span = markedSpan(); span && span->to >= shown.from && span->from <= shown.to) {
        // An instant gets some width, so that it shows beside the playhead.
        const QRectF box(QPointF(shown.xOf(std::max(span->from, shown.from)) - 2, 1),
                         QPointF(shown.xOf(std::min(span->to, shown.to)) + 2, height() - 1));
        painter.setPen(theme::color(Role::Warning));
        painter.setBrush(theme::tint(Role::Warning, 0.22));
        painter.drawRoundedRect(box, 2, 2);
    }
    const double x = shown.xOf(m_timeline.position());
    const QColor ink = theme::color(m_timeline.isLive() ? Role::Good : hasFocus() ? Role::Accent : Role::Text);
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(ink);
    painter.drawLine(QLineF(x, 6, x, height()));
    painter.drawPolygon(QPolygonF({{-4, 4}, {4, 4}, {0, 11}}).translated(x, 0));
}

void TimelineTrack::mousePressEvent(QMouseEvent *event)
{
    if (!m_timeline.hasData() || event->button() != Qt::LeftButton)
        return;
    if (event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_loopAnchor = axis().timeAt(event->position().x());
    } else {
        m_resumesAfterDrag = m_player.isPlaying();
        m_player.pause();
    }
    mouseMoveEvent(event);
}

void TimelineTrack::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_timeline.hasData() || !event->buttons().testFlag(Qt::LeftButton))
        return;
    const TimeAxis shown = axis();
    const auto inView = [&shown](Timestamp time) { return std::clamp(time, shown.from, shown.to); };
    const Timestamp time = inView(shown.timeAt(event->position().x()));
    if (m_loopAnchor)
        m_player.setLoop(TimeRange{std::min(inView(*m_loopAnchor), time), std::max(inView(*m_loopAnchor), time)});
    else
        emit seekRequested(time);
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_loopAnchor.reset();
    if (std::exchange(m_resumesAfterDrag, false) && m_timeline.position() < m_timeline.span().to)
        m_player.play(m_player.direction());
}

void TimelineTrack::wheelEvent(QWheelEvent *event)
{
    const TimeAxis shown = axis();
    const QPoint turn = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ShiftModifier) || turn.x() != 0) {
        const Duration shift = (shown.to - shown.from) * -(turn.x() + turn.y()) / 1200;
        setView({shown.from + shift, shown.to + shift});
    } else {
        zoomAbout(shown.timeAt(event->position().x()), std::pow(1.4, turn.y() / 120.0));
    }
}

void TimelineTrack::keyPressEvent(QKeyEvent *event)
{
    const TimeAxis shown = axis();
    const Duration stride = (shown.to - shown.from) / 100;
    switch (event->key()) {
    case Qt::Key_Left: emit seekRequested(m_timeline.position() - stride); break;
    case Qt::Key_Right: emit seekRequested(m_timeline.position() + stride); break;
    case Qt::Key_Home: emit seekRequested(m_timeline.span().from); break;
    case Qt::Key_End: emit seekRequested(m_timeline.span().to); break;
    default: QWidget::keyPressEvent(event);
    }
}

QString TimelineTrack::describeAt(double x) const
{
    const TimeRange near{axis().timeAt(x - 5), axis().timeAt(x + 5)};
    QStringList states;
    QStringList lines;
    const auto add = [&](Timestamp time, const QString &text) {
        if (near.contains(time) && lines.size() < 12)
            lines << formatClock(time - m_timeline.span().from, true) + u"  "_s + text;
    };
    for (const Replay *source : m_timeline.sources()) {
        for (const Remark &remark : source->overview().remarks)
            add(remark.time + source->timeOffset(), remark.text);
        for (const ReplaySession *session : source->allSessions()) {
            const ModeHistory *modes = m_modes.find(*session);
            if (const QString state = modes ? modes->describeAt(axis().timeAt(x) - source->timeOffset()) : QString();
                !state.isEmpty())
                states << session->title() + u": "_s + state;
            for (const Event &event : session->events()) {
                if (const Timestamp time = event.time + source->timeOffset(); near.contains(time))
                    add(time, session->title() + u": "_s + event.text());
            }
        }
    }
    if (lines.isEmpty())
        lines << tr("Drag to seek, Shift-drag to loop a range, and scroll to zoom.");
    return (states + lines).join(u'\n');
}

bool TimelineTrack::event(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        m_backdrop = {};
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(describeAt(help->pos().x())), this);
    return true;
}

} // namespace binnacle
