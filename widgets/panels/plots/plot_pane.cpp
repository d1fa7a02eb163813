#include "widgets/panels/plots/plot_pane.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/plot_lanes.h"
#include "widgets/common/theme.h"
#include "widgets/panels/plots/plot_backdrop.h"
#include "widgets/panels/plots/value_range_dialog.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QToolTip>

#include <cmath>

namespace binnacle {

namespace {

/// A drag must go this many pixels, and a cursor is caught from this far.
constexpr double slackPixels = 5;

void paintTimeMark(QPainter &painter, const QRectF &area, double x, const QString &label, const QColor &color)
{
    if (x < area.left() - 1 || x > area.right() + 1)
        return;
    painter.fillRect(QRectF(std::floor(x), area.top(), 1, area.height()), color);
    const double width = painter.fontMetrics().horizontalAdvance(label) + 8;
    const QRectF box(std::min(x - width / 2, area.right() + 16 - width), area.bottom() + 2, width, laneHeight());
    painter.fillRect(box, color);
    painter.setPen(theme::color(theme::Role::Canvas));
    painter.drawText(box, Qt::AlignCenter, label);
}

} // namespace

PlotPane::PlotPane(Station &station, const PlotBackdrop &backdrop)
    : Plot(tr("Drag a number here from Fields or the Inspector, or double-click it there."))
    , m_station(station)
    , m_backdrop(backdrop)
    , m_maximiseButton(
          makeIconButton(u"maximise"_s, tr("Show only this plot"), tr("Show only this plot, or all again")))
{
    describe(this, tr("Plot"),
             tr("Scroll or press + and - to zoom, drag to pan, click to seek. Right-click for axes and removing."));
    setAcceptDrops(true);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    m_maximiseButton->setParent(this);
    m_maximiseButton->setCheckable(true);
    m_maximiseButton->setIconSize({12, 12});
    m_maximiseButton->setFixedSize(20, 20);
    setCornerWidth(m_maximiseButton->width());
}

void PlotPane::setLines(std::vector<PlotLine> lines)
{
    m_lines = std::move(lines);
    bindTraces();
    emit changed();
}

bool PlotPane::hasRoomFor(const FieldReference &field) const
{
    const Trace added = PlotLine{field}.traceIn(m_station.sessionOf(field), m_station);
    return added.hasLanes() || !hasLinesOn(true)
        || std::ranges::any_of(traces(), [&added](const Trace &each) { return each.canShareAxisWith(added); });
}

void PlotPane::addField(const FieldReference &field, std::optional<bool> isOnRightAxis)
{
    if (std::ranges::count(m_lines, field, &PlotLine::field) > 0)
        return;
    const Trace added = PlotLine{field}.traceIn(m_station.sessionOf(field), m_station);
    const auto alike =
        std::ranges::find_if(traces(), [&added](const Trace &each) { return each.canShareAxisWith(added); });
    std::vector<PlotLine> all = m_lines;
    all.push_back({field,
                   isOnRightAxis.value_or(alike == traces().end() ? hasLinesOn(false) && !added.hasLanes()
                                                                  : alike->isOnRightAxis)});
    setLines(all);
}

void PlotPane::bindTraces()
{
    PlotTraces bound = PlotTraces::of(m_lines, m_station, m_overlays);
    m_linePlaces = std::move(bound.linePlaces);
    setTraces(std::move(bound.traces));
}

void PlotPane::setTool(PlotTool tool)
{
    constexpr std::array shapes{Qt::ArrowCursor, Qt::CrossCursor, Qt::SplitHCursor, Qt::SizeHorCursor};
    if (std::exchange(m_tool, tool) != tool)
        setCursor(shapes.at(std::size_t(tool)));
}

void PlotPane::paintBackdrop(QPainter &painter, const QRectF &area) const
{
    m_backdrop.paint(painter, area, axis());
}

void PlotPane::paintOverlay(QPainter &painter, const QRectF &area) const
{
    using theme::Role;
    painter.setFont(theme::captionFont());
    if (const std::optional<TimeRange> measured = m_station.timeline().selection()) {
        const double left = axis().xOf(measured->from);
        const double right = axis().xOf(measured->to);
        painter.fillRect(QRectF(left, area.top(), right - left, area.height()) & area, theme::tint(Role::Text, 0.07));
        paintTimeMark(painter, area, left, u"A"_s, theme::color(Role::Good));
        paintTimeMark(painter, area, right, u"B"_s, theme::color(Role::Good));
    }
    if (const std::optional<Timestamp> pointer = view().pointer)
        paintTimeMark(painter, area, axis().xOf(*pointer), formatClock(*pointer - view().origin, true),
                      theme::color(Role::Accent));
    if (m_drag && m_drag->hasMoved && m_drag->tool == PlotTool::Zoom) {
        painter.setPen(theme::color(Role::Accent));
        painter.setBrush(theme::tint(Role::Accent, 0.15));
        painter.drawRect(QRectF(m_drag->start, m_drag->last).normalized() & area);
    }
}

bool PlotPane::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const QList<int> own{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Left, Qt::Key_Right};
        event->setAccepted(own.contains(static_cast<QKeyEvent *>(event)->key()));
        return true;
    }
    if (event->type() == QEvent::ToolTip && view().pointer) {
        const QStringList lines = m_backdrop.describeAt(*view().pointer, axis().timeAt(slackPixels) - axis().timeAt(0));
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(),
                           lines.isEmpty() ? QString() : plainToolTip(lines.join(u'\n')), this);
        return true;
    }
    return Plot::event(event);
}

void PlotPane::resizeEvent(QResizeEvent *event)
{
    Plot::resizeEvent(event);
    m_maximiseButton->move(width() - m_maximiseButton->width(), 0);
}

void PlotPane::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(FieldReference::mimeType));
}

void PlotPane::dropEvent(QDropEvent *event)
{
    for (const FieldReference &field : FieldReference::fromLines(event->mimeData()->data(FieldReference::mimeType)))
        addField(field);
}

Timestamp PlotPane::timeAt(double x) const
{
    return axis().timeAt(std::clamp(x, lineArea().left(), lineArea().right()));
}

void PlotPane::wheelEvent(QWheelEvent *event)
{
    emit zoomRequested(timeAt(event->position().x()), std::pow(1.4, event->angleDelta().y() / 120.0));
}

void PlotPane::mousePressEvent(QMouseEvent *event)
{
    if (traces().empty() || event->button() != Qt::LeftButton)
        return;
    const double x = event->position().x();
    m_drag = {event->modifiers().testFlag(Qt::ShiftModifier) ? PlotTool::Zoom : m_tool, event->position(),
              event->position(), timeAt(x)};
    if (const std::optional<TimeRange> measured = m_station.timeline().selection()) {
        if (std::abs(axis().xOf(measured->from) - x) <= slackPixels)
            m_drag->anchor = measured->to;
        else if (std::abs(axis().xOf(measured->to) - x) <= slackPixels)
            m_drag->anchor = measured->from;
    }
}

void PlotPane::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF position = event->position();
    if (m_drag && (m_drag->hasMoved || (position - m_drag->start).manhattanLength() >= slackPixels)) {
        m_drag->hasMoved = true;
        const Duration shift = axis().timeAt(position.x()) - axis().timeAt(std::exchange(m_drag->last, position).x());
        const Timestamp time = timeAt(position.x());
        if (m_drag->tool == PlotTool::Pan)
            emit panRequested(-shift);
        else if (m_drag->tool == PlotTool::Shift)
            emit shiftRequested(shift);
        else if (m_drag->tool == PlotTool::Measure)
            m_station.timeline().setSelection(
                TimeRange{std::min(time, m_drag->anchor), std::max(time, m_drag->anchor)});
    }
    const bool isOverLines = !traces().empty() && position.x() >= lineArea().left()
        && position.x() <= lineArea().right() && !traceAt(event->pos());
    emit pointerMoved(isOverLines ? std::optional(timeAt(position.x())) : std::nullopt);
}

void PlotPane::mouseReleaseEvent(QMouseEvent *event)
{
    if (!m_drag || event->button() != Qt::LeftButton)
        return;
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    if (drag.hasMoved && drag.tool == PlotTool::Zoom)
        chooseBox(QRectF(drag.start, drag.last).normalized());
    else if (!drag.hasMoved && traceAt(event->pos()))
        showMenu(event->pos());
    else if (!drag.hasMoved)
        emit clicked(timeAt(event->position().x()));
}

void PlotPane::chooseBox(const QRectF &box)
{
    // A flat box zooms only the time, and a narrow one only the values.
    FixedRanges values = fixedRanges();
    const QRectF area = lineArea();
    for (std::size_t side = 0; side < values.size() && box.height() > 2 * slackPixels; ++side) {
        const ValueScale &shown = scale(side == 1);
        if (hasLinesOn(side == 1))
            values.at(side) = {shown.valueAtY(std::min(box.bottom(), area.bottom()), area),
                               shown.valueAtY(std::max(box.top(), area.top()), area)};
    }
    emit boxChosen(box.width() > slackPixels ? TimeRange{timeAt(box.left()), timeAt(box.right())}
                                             : TimeRange{view().from, view().to},
                   values);
}

void PlotPane::leaveEvent(QEvent * /*event*/)
{
    emit pointerMoved(std::nullopt);
}

void PlotPane::keyPressEvent(QKeyEvent *event)
{
    const PlotView shown = view();
    switch (event->key()) {
    case Qt::Key_Plus: emit zoomRequested(std::clamp(shown.cursor, shown.from, shown.to), 2); break;
    case Qt::Key_Minus: emit zoomRequested(std::clamp(shown.cursor, shown.from, shown.to), 0.5); break;
    case Qt::Key_Left: emit panRequested((shown.from - shown.to) / 10); break;
    case Qt::Key_Right: emit panRequested((shown.to - shown.from) / 10); break;
    default: event->ignore();
    }
}

void PlotPane::contextMenuEvent(QContextMenuEvent *event)
{
    showMenu(event->pos());
}

void PlotPane::showMenu(QPoint position)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<std::size_t> pointedAt = traceAt(position)) {
        addLineActions(*menu, *pointedAt);
    } else {
        for (std::size_t trace = 0; trace < traces().size(); ++trace)
            addLineActions(*menu->addMenu(QString(traces()[trace].label).replace(u'&', u"&&"_s)), trace);
    }
    menu->addSeparator();
    if (hasLinesOn(false) || hasLinesOn(true))
        menu->addAction(tr("Fix the value range…"), this, [this] { (new ValueRangeDialog(*this))->show(); });
    if (fixedRanges()[0] || fixedRanges()[1])
        menu->addAction(tr("Fit the value range to the lines"), this, [this] { setFixedRanges({}); });
    menu->addAction(tr("Remove this plot"), this, &PlotPane::removeRequested);
    menu->popup(mapToGlobal(position));
}

void PlotPane::addLineActions(QMenu &menu, std::size_t trace)
{
    const std::size_t place = m_linePlaces[trace];
    const PlotLine &line = m_lines[place];
    const auto addChange = [&](const QString &text, const std::function<void(std::vector<PlotLine> &)> &change) {
        menu.addAction(text, this, [this, change] {
            std::vector<PlotLine> all = m_lines;
            change(all);
            setLines(all);
        });
    };
    if (!traces()[trace].hasLanes())
        addChange(line.isOnRightAxis ? tr("Move to the left axis") : tr("Move to the right axis"),
                  [place](std::vector<PlotLine> &all) { all[place].isOnRightAxis = !all[place].isOnRightAxis; });
    if (traces()[trace].hasLanes() || line.isDrawnAsNumber)
        addChange(line.isDrawnAsNumber ? tr("Draw by name") : tr("Draw as a number"),
                  [place](std::vector<PlotLine> &all) { all[place].isDrawnAsNumber = !all[place].isDrawnAsNumber; });
    menu.addAction(tr("Edit as an expression…"), this, [this, place] { emit editRequested(place); });
    addChange(tr("Remove this line"),
              [place](std::vector<PlotLine> &all) { all.erase(all.begin() + std::ptrdiff_t(place)); });
}

} // namespace binnacle
