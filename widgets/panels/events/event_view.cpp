#include "widgets/panels/events/event_view.h"

#include "widgets/common/theme.h"

#include <QHeaderView>
#include <QPainter>

#include <ranges>

namespace binnacle {

EventView::EventView(EventModel *events)
    : TreeView(tr("Events"), events, {})
{
    setColumnWidths({8, 7, 0});
}

void EventView::setPlayhead(std::optional<Timestamp> time)
{
    const bool hasMoved = std::exchange(m_playhead, time) != time;
    setFollowsEnd(!time);
    if (std::exchange(m_passedRowCount, passedRowCount()) == m_passedRowCount)
        return;
    viewport()->update();
    if (!m_passedRowCount || !hasMoved || viewport()->underMouse())
        return;
    // The rows on both sides of the line are brought into sight.
    scrollTo(model()->index(std::min(*m_passedRowCount + 1, model()->rowCount() - 1), 0));
    scrollTo(model()->index(std::max(*m_passedRowCount - 1, 0), 0));
}

std::optional<int> EventView::passedRowCount() const
{
    const int sorted = header()->sortIndicatorSection();
    const bool isInTimeOrder =
        sorted < 0 || (sorted == EventModel::TimeColumn && header()->sortIndicatorOrder() == Qt::AscendingOrder);
    if (!m_playhead || !isInTimeOrder)
        return std::nullopt;
    const auto rows = std::views::iota(0, model()->rowCount());
    const auto hasPassed = [this](int row) {
        return model()->index(row, 0).data(TimeRole).value<Timestamp>() <= *m_playhead;
    };
    return int(std::ranges::partition_point(rows, hasPassed) - rows.begin());
}

void EventView::paintEvent(QPaintEvent *event)
{
    TreeView::paintEvent(event);
    const std::optional<int> passed = passedRowCount();
    if (!passed || model()->rowCount() == 0)
        return;
    const double y =
        *passed == 0 ? visualRect(model()->index(0, 0)).top() + 1 : visualRect(model()->index(*passed - 1, 0)).bottom();
    const QColor ink = theme::color(theme::Role::Accent);
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(0, y - 1, viewport()->width(), 2), ink);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawPolygon(QPolygonF({{0, y - 5}, {6, y}, {0, y + 5}}));
}

} // namespace binnacle
