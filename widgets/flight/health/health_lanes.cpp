#include "widgets/flight/health/health_lanes.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/flight/mode_bands.h"
#include "widgets/flight/status/sensor_grid.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle {

namespace {

int captionHeight()
{
    return QFontMetrics(theme::captionFont()).height();
}

} // namespace

HealthLanes::HealthLanes(const HealthReader &reader, const ModeHistory &modes)
    : m_reader(reader)
    , m_modes(modes)
{
    describe(this, tr("Health lanes"),
             tr("A thin line is healthy, a tall bar not healthy, a hatched bar required but missing, and a dotted line "
                "disabled. Where all are blank, the vehicle was silent. Click to go there."));
}

void HealthLanes::setTimes(Timestamp origin, Timestamp playhead)
{
    m_origin = origin;
    m_playhead = playhead;
    setMinimumHeight(int(m_reader.history().bits().size() + 1) * captionHeight() + bandsHeight() + 4);
    update();
}

TimeAxis HealthLanes::axis() const
{
    const double left = QFontMetricsF(theme::captionFont()).horizontalAdvance(sensorName(18)) + 18;
    return {m_origin, std::max({m_reader.history().lastTime(), m_playhead, m_origin + 1s}), left, width() - left - 8};
}

int HealthLanes::bandsHeight() const
{
    return (int(!m_modes.modeSpans().empty()) + int(!m_modes.armedSpans().empty())) * captionHeight();
}

void HealthLanes::paintBands(QPainter &painter, double top) const
{
    QRectF lane(0, top, width(), captionHeight() - 1);
    const auto paintLane = [&](const QString &name, const auto &paintBand) {
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(lane.adjusted(8, -1, 0, 1), Qt::AlignVCenter, name);
        paintBand(painter, lane, axis(), m_modes);
        lane.translate(0, captionHeight());
    };
    if (!m_modes.modeSpans().empty())
        paintLane(tr("Mode"), paintModeBand);
    if (!m_modes.armedSpans().empty())
        paintLane(tr("Armed"), paintArmedBand);
}

void HealthLanes::paintStretch(QPainter &painter, const QRectF &lane, const HealthHistory::Change &start,
                               Timestamp end) const
{
    const TimeAxis shown = axis();
    const double left = shown.xOf(start.time);
    const QRectF bar(left, lane.top() + 2, std::max(shown.xOf(end) - left, 2.0), lane.height() - 4);
    const QColor ink = theme::color(roleOf(start.to));
    switch (start.to) {
    case SensorState::Failing: painter.fillRect(bar, ink); break;
    case SensorState::Missing:
        painter.fillRect(bar, theme::tint(roleOf(start.to), 0.35));
        painter.fillRect(bar, QBrush(ink, Qt::BDiagPattern));
        break;
    case SensorState::NotReady:
        painter.fillRect(bar.adjusted(0, bar.height() / 4, 0, -bar.height() / 4), theme::tint(roleOf(start.to), 0.6));
        break;
    case SensorState::Absent: break;
    default:
        painter.setPen(QPen(ink, start.to == SensorState::Disabled ? 1 : 2,
                            start.to == SensorState::Disabled ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QLineF(bar.left(), std::round(bar.center().y()), bar.right(), std::round(bar.center().y())));
    }
}

void HealthLanes::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(Role::Canvas));
    const std::vector<int> bits = m_reader.history().bits();
    if (bits.empty()) {
        painter.setPen(theme::color(Role::Muted));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_reader.isLoading() ? tr("Loading…")
                                              : tr("Each sensor gets a lane here once the vehicle reports it."));
        return;
    }
    const TimeAxis shown = axis();
    const double tickHeight = captionHeight() + 2;
    shown.drawTicks(painter, {shown.left, 0, shown.width, tickHeight}, m_origin);
    paintBands(painter, tickHeight);
    const double top = tickHeight + bandsHeight();
    const double pitch = std::min(std::floor((height() - top) / double(bits.size())), 26.0);

    std::array<QRectF, SensorMasks::bitCount> lanes;
    painter.setPen(theme::color(Role::Muted));
    for (std::size_t row = 0; row < bits.size(); ++row) {
        const QRectF lane = lanes[bits[row]] = QRectF(0, top + pitch * double(row), width(), pitch);
        painter.drawText(lane.adjusted(8, 0, 0, 0), Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(sensorName(bits[row]), Qt::ElideRight, int(shown.left) - 10));
    }
    std::map<int, HealthHistory::Change> open;
    for (const HealthHistory::Change &change : m_reader.history().changes()) {
        if (const auto previous = open.find(change.bit); previous != open.end())
            paintStretch(painter, lanes[change.bit], previous->second, change.time);
        open[change.bit] = change;
    }
    for (const auto &[bit, last] : open)
        paintStretch(painter, lanes[bit], last, m_reader.history().lastTime());
    for (const TimeRange &silence : m_reader.history().silences()) {
        // The last report before it stays in view.
        const double left = shown.xOf(silence.from) + 2;
        painter.fillRect(QRectF(left, top, std::max(shown.xOf(silence.to) - left, 0.0), height()),
                         theme::color(Role::Canvas));
    }
    painter.setPen(theme::color(Role::Text));
    painter.drawLine(QLineF(shown.xOf(m_playhead), 0, shown.xOf(m_playhead), height()));
}

bool HealthLanes::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Timestamp time = axis().timeAt(help->pos().x());
    const QString state = m_modes.describeAt(time);
    if (state.isEmpty() || help->pos().x() < axis().left || help->pos().y() > captionHeight() + 2 + bandsHeight())
        return QWidget::event(event);
    QToolTip::showText(help->globalPos(), plainToolTip(formatClock(time - m_origin) + u"  "_s + state), this);
    return true;
}

void HealthLanes::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_reader.history().firstTime() && event->position().x() >= axis().left)
        emit clicked(axis().timeAt(event->position().x()));
}

} // namespace binnacle
