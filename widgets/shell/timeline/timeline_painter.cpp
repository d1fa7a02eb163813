#include "widgets/shell/timeline/timeline_painter.h"

#include "core/base/text.h"
#include "widgets/common/theme.h"
#include "widgets/flight/mode_bands.h"

#include <QPainter>

#include <cmath>

namespace binnacle {

namespace {

using theme::Role;

constexpr double tickRowHeight = 14;

void paintActivity(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const Activity &activity,
                   const QColor &ink)
{
    const double wholeBytes = activity.peakBytes(Timestamp::min(), Timestamp::max());
    for (int x = 0; x < int(lane.width()); ++x) {
        const double hereBytes = activity.peakBytes(axis.timeAt(lane.left() + x), axis.timeAt(lane.left() + x + 1));
        if (hereBytes == 0)
            continue;
        const double height = std::max(1.0, lane.height() * std::sqrt(hereBytes / wholeBytes));
        painter.fillRect(QRectF(lane.left() + x, lane.bottom() - height, 1, height), ink);
    }
}

// Each severity has its own shape, and the worst is drawn last.
void paintEvents(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const std::deque<Event> &events)
{
    std::vector<std::optional<Event::Severity>> worst(std::size_t(lane.width()) + 1);
    for (const Event &event : events) {
        if (event.time < axis.from || event.time > axis.to)
            continue;
        auto &slot = worst[std::min(std::size_t(axis.xOf(event.time) - lane.left()), worst.size() - 1)];
        slot = std::max(slot, std::optional(event.severity));
    }
    const double size = std::min(lane.height() / 2, 4.5);
    painter.setPen(QPen(theme::color(Role::Canvas), 0.8));
    for (const auto severity : {Event::Severity::Info, Event::Severity::Warning, Event::Severity::Fault}) {
        for (std::size_t x = 0; x < worst.size(); ++x) {
            if (worst[x] != severity)
                continue;
            const QPointF at(lane.left() + double(x), lane.center().y());
            if (severity == Event::Severity::Info) {
                painter.fillRect(QRectF(at.x(), at.y() - size, 1.2, 2 * size), theme::color(Role::Text));
                continue;
            }
            QPolygonF mark({{-size, size}, {0, -size}, {size, size}});
            if (severity == Event::Severity::Fault)
                mark = QPolygonF({{-size, 0}, {0, -size}, {size, 0}, {0, size}});
            painter.setBrush(theme::color(severity == Event::Severity::Fault ? Role::Fault : Role::Warning));
            painter.drawPolygon(mark.translated(at));
        }
    }
}

void paintGaps(QPainter &painter, const QRectF &lanes, const TimeAxis &axis, const std::vector<TimeRange> &gaps)
{
    for (const TimeRange &gap : gaps) {
        if (gap.to < axis.from || gap.from > axis.to)
            continue;
        const double left = axis.xOf(std::max(gap.from, axis.from));
        const QRectF box(left, lanes.top(), std::max(axis.xOf(std::min(gap.to, axis.to)) - left, 1.0), lanes.height());
        painter.fillRect(box, theme::color(Role::Surface));
        painter.fillRect(box, QBrush(theme::color(Role::Line), Qt::BDiagPattern));
    }
}

void paintRemarks(QPainter &painter, const QRectF &area, const TimeAxis &axis, const std::vector<Remark> &remarks)
{
    for (const Remark &remark : remarks) {
        if (remark.time < axis.from || remark.time > axis.to)
            continue;
        const double x = axis.xOf(remark.time);
        const bool isBookmark = remark.kind == Remark::Kind::Bookmark;
        const QColor ink = theme::color(isBookmark ? Role::Good : Role::Warning);
        painter.setPen(QPen(ink, 1, isBookmark ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(QLineF(x, area.top() + (isBookmark ? 0 : tickRowHeight), x, area.bottom()));
        painter.setBrush(ink);
        if (isBookmark)
            painter.drawPolygon(QPolygonF({{0, 1}, {8, 5}, {0, 9}}).translated(x, area.top()));
    }
}

/// Returns how much of a vehicle's lane its mode and armed bands take.
double bandsHeightIn(const QRectF &lane)
{
    return std::min(std::floor(lane.height() * 0.55), 18.0);
}

void paintVehicleBands(QPainter &painter, const QRectF &lane, const TimeAxis &axis, const ModeHistory &history)
{
    const double height = bandsHeightIn(lane);
    const double armedHeight = height > 12 ? 3 : 1;
    const double top = std::round(lane.top());
    QFont font = theme::captionFont();
    font.setPixelSize(11);
    painter.setFont(font);
    paintModeBand(painter, {lane.left(), top, lane.width(), height - armedHeight - 1}, axis, history);
    paintArmedBand(painter, {lane.left(), top + height - armedHeight, lane.width(), armedHeight}, axis, history);
}

/// `axis` is on the source's own clock, and `lanes` holds one lane for each of its sessions.
void paintSource(QPainter &painter, const QRectF &lanes, const TimeAxis &axis, const Replay &source,
                 const TimelineModes &modes)
{
    // A recording lists its devices as they first spoke, which differs from run to run.
    std::vector<ReplaySession *> sessions = source.sessions();
    std::ranges::sort(sessions, {}, &Session::name);
    const double pitch = lanes.height() / double(sessions.size());
    const auto laneOf = [&](const Session &session) {
        const auto row = std::ranges::find(sessions, session.name(), &Session::name) - sessions.begin();
        return QRectF(lanes.left(), lanes.top() + pitch * double(row) + 1, lanes.width(), pitch - 1);
    };
    const auto belowBandsOf = [&](const Session &session) {
        const QRectF lane = laneOf(session);
        return lane.adjusted(0, modes.find(session) ? bandsHeightIn(lane) + 1 : 0, 0, 0);
    };
    QFont small = theme::captionFont();
    small.setPixelSize(std::clamp(int(pitch), 8, 12));
    painter.setFont(small);
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const ReplaySession *session : source.allSessions())
        paintActivity(painter, belowBandsOf(*session), axis, source.overview().devices[session->index()].activity,
                      theme::tint(Role::Accent, 0.42));
    painter.setPen(theme::color(Role::Muted));
    for (const ReplaySession *session : pitch >= 8 ? sessions : std::vector<ReplaySession *>()) {
        const QRectF nameBox(0, laneOf(*session).top() - 3, axis.left - 5, pitch + 5);
        painter.drawText(
            nameBox, Qt::AlignRight | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(printable(session->title()), Qt::ElideMiddle, int(nameBox.width())));
    }
    for (const ReplaySession *session : source.allSessions()) {
        if (const ModeHistory *history = modes.find(*session))
            paintVehicleBands(painter, laneOf(*session), axis, *history);
    }
    paintGaps(painter, lanes, axis, source.overview().gaps);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ReplaySession *session : source.allSessions())
        paintEvents(painter, belowBandsOf(*session), axis, session->events());
    paintRemarks(painter, lanes.adjusted(0, -tickRowHeight, 0, 0), axis, source.overview().remarks);
}

} // namespace

void paintTimeline(QPainter &painter, const QRectF &area, const TimeAxis &axis, const Timeline &timeline,
                   const TimelineModes &modes)
{
    QRectF lanes(axis.left, area.top() + tickRowHeight, axis.width, area.height() - tickRowHeight);
    painter.fillRect(lanes, theme::color(Role::Canvas));
    axis.drawTicks(painter, {axis.left, area.top(), axis.width, tickRowHeight}, timeline.span().from);

    std::size_t laneCount = 0;
    for (const Replay *source : timeline.sources())
        laneCount += source->sessions().size();
    const double pitch = lanes.height() / double(std::max<std::size_t>(laneCount, 1));
    for (const Replay *source : timeline.sources()) {
        if (source->sessions().empty())
            continue;
        lanes.setHeight(pitch * double(source->sessions().size()));
        const Duration offset = source->timeOffset();
        paintSource(painter, lanes, {axis.from - offset, axis.to - offset, axis.left, axis.width}, *source, modes);
        lanes.moveTop(lanes.bottom());
    }
}

} // namespace binnacle
