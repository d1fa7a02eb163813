#include "widgets/panels/plots/plot_backdrop.h"

#include "core/base/text.h"
#include "core/flight/reading/available_quantities.h"
#include "core/flight/review/session_review.h"
#include "widgets/common/plot_lanes.h"
#include "widgets/common/theme.h"
#include "widgets/flight/mode_bands.h"
#include "widgets/flight/vehicle_panel.h"

#include <QPainter>

namespace binnacle {

void PlotBackdrop::update(Session &session, Layers layers)
{
    if (m_session != &session)
        *this = {};
    m_session = &session;
    m_layers = layers;
    const std::vector<Origin> vehicles = VehiclePanel::canShow(session)
        ? AvailableQuantities::of(session).tracker().vehicleOrigins()
        : std::vector<Origin>();
    // With several vehicles, one's modes could be taken for those of another's lines.
    if (vehicles.size() != 1) {
        m_modes.reset();
        m_vehicle = nullptr;
        return;
    }
    if (!m_modes || m_modes->vehicle() != vehicles.front())
        m_modes.emplace(vehicles.front());
    if (layers.testAnyFlags({Modes, Armed}))
        m_modes->update(session);
    const SessionReview *review = layers.testFlag(Findings) && !session.sourceName().isEmpty()
        ? &SessionReview::of(session)
        : SessionReview::find(session);
    m_review = review ? review->review() : nullptr;
    m_vehicle = review ? review->vehicle(vehicles.front()) : nullptr;
}

std::vector<const Finding *> PlotBackdrop::shownFindings() const
{
    std::vector<const Finding *> shown;
    for (const Finding &finding :
         m_vehicle &&m_layers.testFlag(Findings) ? m_vehicle->findings : std::span<const Finding>()) {
        if (finding.isTrouble())
            shown.push_back(&finding);
    }
    return shown;
}

void PlotBackdrop::paint(QPainter &painter, const QRectF &area, const TimeAxis &axis) const
{
    if (!m_session)
        return;
    const TimeAxis own{axis.from - m_session->timeOffset(), axis.to - m_session->timeOffset(), axis.left, axis.width};
    painter.save();
    painter.setClipRect(area);
    painter.setFont(theme::captionFont());
    if (m_modes && m_layers.testFlag(Modes))
        paintModeShades(painter, area, own, *m_modes);
    if (m_modes && m_layers.testFlag(Armed))
        paintArmedBand(painter, {area.left(), area.bottom() - 2, area.width(), 2}, own, *m_modes);
    if (m_layers.testFlag(Events))
        paintEvents(painter, area, own);
    paintFindings(painter, area, own);
    painter.restore();
}

// Each is a thin bar along the top. The worst come first, and so get the room for their titles.
void PlotBackdrop::paintFindings(QPainter &painter, const QRectF &area, const TimeAxis &axis) const
{
    std::vector<QRectF> titleBoxes;
    for (const Finding *finding : shownFindings()) {
        if (finding->range.to < axis.from || finding->range.from > axis.to)
            continue;
        const theme::Role role =
            finding->severity == Finding::Severity::Fault ? theme::Role::Fault : theme::Role::Warning;
        const double left = std::max(axis.xOf(finding->range.from), area.left());
        const double right = std::clamp(axis.xOf(finding->range.to), left + 2, area.right() + 2);
        painter.fillRect(QRectF(left, area.top(), right - left, 3), theme::tint(role, 0.6));
        const double width = painter.fontMetrics().horizontalAdvance(finding->title) + 6;
        const QRectF box(std::min(left, area.right() - width), area.top() + 2, width, laneHeight());
        painter.setPen(theme::color(role));
        if (std::ranges::none_of(titleBoxes, [&box](const QRectF &other) { return other.intersects(box); }))
            painter.drawText(titleBoxes.emplace_back(box), Qt::AlignCenter, finding->title);
    }
}

// One line is drawn for every few pixels, in the colour of the worst of their first events.
void PlotBackdrop::paintEvents(QPainter &painter, const QRectF &area, const TimeAxis &axis) const
{
    constexpr std::ptrdiff_t comparedLimit = 200;
    constexpr std::array roles{theme::Role::Line, theme::Role::Warning, theme::Role::Fault};
    const std::deque<Event> &events = m_session->events();
    auto first = std::ranges::lower_bound(events, axis.from, {}, &Event::time);
    while (first != events.end() && first->time <= axis.to) {
        const double x = std::floor(axis.xOf(first->time)) + 0.5;
        const auto end = std::ranges::lower_bound(std::next(first), events.end(), axis.timeAt(x + 3), {}, &Event::time);
        const auto worst =
            std::ranges::max_element(first, first + std::min(end - first, comparedLimit), {}, &Event::severity);
        painter.setPen(QPen(theme::tint(roles.at(std::size_t(worst->severity)), 0.7), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        first = end;
    }
}

QStringList PlotBackdrop::describeAt(Timestamp time, Duration reach) const
{
    constexpr qsizetype lineLimit = 8;
    QStringList lines;
    if (!m_session)
        return lines;
    time -= m_session->timeOffset();
    if (m_modes && m_layers.testAnyFlags({Modes, Armed}))
        lines << m_modes->describeAt(time);
    for (const Finding *finding : shownFindings()) {
        if (finding->range.from <= time + reach && finding->range.to >= time - reach)
            lines << finding->title + u": "_s + finding->summary;
    }
    const std::deque<Event> &events = m_session->events();
    for (auto event = std::ranges::lower_bound(events, time - reach, {}, &Event::time);
         m_layers.testFlag(Events) && event != events.end() && event->time <= time + reach && lines.size() < lineLimit;
         ++event)
        lines << printable(event->text());
    lines.removeAll(QString());
    return lines;
}

} // namespace binnacle
