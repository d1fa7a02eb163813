#include "widgets/flight/status/sensor_grid.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace binnacle {

namespace {

void paintSign(QPainter &painter, QPointF centre, SensorState state, const QColor &ink)
{
    painter.save();
    painter.translate(centre);
    painter.setPen(QPen(ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    switch (state) {
    case SensorState::Failing: painter.drawLines(QList<QLineF>{{-3.5, -3.5, 3.5, 3.5}, {-3.5, 3.5, 3.5, -3.5}}); break;
    case SensorState::Missing:
        painter.drawEllipse(QPointF(), 4.5, 4.5);
        painter.drawLine(QLineF(-3, 3, 3, -3));
        break;
    case SensorState::NotReady: painter.drawPolygon(QPolygonF({{-4.5, 4}, {0, -4.5}, {4.5, 4}})); break;
    case SensorState::Healthy: painter.drawPolyline(QPolygonF({{-4, 0.5}, {-1, 3.5}, {4, -3.5}})); break;
    case SensorState::Set: painter.drawRect(QRectF(-2.5, -2.5, 5, 5)); break;
    case SensorState::Disabled: painter.drawLines(QList<QLineF>{{-2, -3.5, -2, 3.5}, {2, -3.5, 2, 3.5}}); break;
    case SensorState::Absent: painter.drawLine(QLineF(-2, 0, 2, 0)); break;
    }
    painter.restore();
}

bool takesWholeRow(SensorState state)
{
    return isFault(state) || state == SensorState::NotReady;
}

} // namespace

theme::Role roleOf(SensorState state)
{
    using enum theme::Role;
    constexpr std::array roles{Fault, Warning, Accent, Good, Accent, Muted, Muted};
    return roles[std::size_t(state)];
}

SensorGrid::SensorGrid()
{
    setAccessibleName(tr("Sensors"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SensorGrid::setMasks(const SensorMasks &masks, Autopilot autopilot, bool isStale, bool areInferred)
{
    if (m_emptyText.isEmpty() && masks == m_masks && autopilot == m_autopilot && isStale == m_isStale
        && areInferred == m_areInferred)
        return;
    m_emptyText.clear();
    m_masks = masks;
    m_autopilot = autopilot;
    m_isStale = isStale;
    m_areInferred = areInferred;
    layOut();
    QStringList words;
    for (const Cell &cell : m_cells)
        words << sensorName(cell.bit) + u": "_s + stateName(cell.state, cell.bit);
    setAccessibleDescription(words.join(u". "_s));
}

void SensorGrid::setShowsAbsent(bool showsAbsent)
{
    m_showsAbsent = showsAbsent;
    layOut();
}

void SensorGrid::setEmpty(const QString &text)
{
    if (std::exchange(m_emptyText, text) == text)
        return;
    m_cells.clear();
    setAccessibleDescription(text);
    update();
}

void SensorGrid::layOut()
{
    update();
    m_cells.clear();
    m_leftOutCount = 0;
    for (int bit = 0; bit < SensorMasks::bitCount && m_emptyText.isEmpty(); ++bit) {
        if (const SensorState state = m_masks.stateOf(bit, m_autopilot);
            (m_showsAbsent && bit < SensorMasks::namedBitCount && !m_areInferred) || state != SensorState::Absent)
            m_cells.push_back({bit, state});
    }
    std::ranges::stable_sort(m_cells, {}, &Cell::state);

    const QFontMetricsF metrics(theme::captionFont());
    const double tightest = metrics.height() + 1;
    const int mostColumns = std::max(1, int(width() / (metrics.horizontalAdvance(sensorName(18)) + 22)));
    for (int columns = std::min(2, mostColumns); columns <= mostColumns; ++columns) {
        if (tryLayOut(columns, columns == mostColumns ? tightest : tightest * 1.6))
            return;
    }
    while (!tryLayOut(mostColumns, tightest) && !m_cells.empty()) {
        m_cells.pop_back();
        ++m_leftOutCount;
    }
}

bool SensorGrid::tryLayOut(int columns, double rowHeight)
{
    const int wideCount = int(std::ranges::count_if(m_cells, takesWholeRow, &Cell::state));
    const int narrowCount = int(m_cells.size()) - wideCount + (m_leftOutCount > 0 ? 1 : 0);
    const int rowCount = wideCount + (narrowCount + columns - 1) / columns;
    if (rowCount * rowHeight > height())
        return false;
    const double pitch = std::floor(std::min(double(height()) / std::max(rowCount, 1), 2.2 * fontMetrics().height()));
    const double columnWidth = double(width()) / columns;
    const auto boxAt = [&](int place) {
        if (place < wideCount)
            return QRectF(0, place * pitch, width(), pitch);
        const auto [row, column] = std::div(place - wideCount, columns);
        return QRectF(column * columnWidth, (wideCount + row) * pitch, columnWidth, pitch);
    };
    for (int place = 0; place < std::ssize(m_cells); ++place)
        m_cells[place].box = boxAt(place);
    m_leftOutBox = boxAt(int(m_cells.size()));
    return true;
}

void SensorGrid::paintEvent(QPaintEvent * /*event*/)
{
    using theme::Role;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::color(Role::Muted));
    if (!m_emptyText.isEmpty()) {
        painter.drawText(rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    painter.setFont(theme::captionFont());
    if (m_leftOutCount > 0)
        painter.drawText(m_leftOutBox.adjusted(20, 0, 0, 0), Qt::AlignVCenter, tr("%1 more").arg(m_leftOutCount));
    for (const Cell &cell : m_cells) {
        const Role role = m_isStale ? Role::Muted : roleOf(cell.state);
        const bool isWide = takesWholeRow(cell.state);
        const bool isAbsent = cell.state == SensorState::Absent;
        const QRectF box = cell.box.adjusted(0, 0, -2, -1);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::tint(role, isWide ? 0.24 : isAbsent ? 0 : 0.09));
        painter.drawRoundedRect(box, 3, 3);
        paintSign(painter, {box.left() + 10, box.center().y()}, cell.state, theme::color(role));
        painter.setFont(isWide ? theme::valueFont(0.9) : theme::captionFont());
        painter.setPen(theme::color(role == Role::Muted ? Role::Muted : Role::Text));
        const QString text =
            isWide ? sensorName(cell.bit) + u": "_s + stateName(cell.state, cell.bit) : sensorName(cell.bit);
        const QRectF textBox = box.adjusted(20, 0, 0, 0);
        painter.drawText(textBox, Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, textBox.width() + 1));
    }
}

QString SensorGrid::describeBit(const Cell &cell) const
{
    const auto bitOf = [&cell](std::uint64_t mask) { return mask >> cell.bit & 1; };
    const QString state = sensorName(cell.bit) + u": "_s + stateName(cell.state, cell.bit) + u'\n';
    if (m_areInferred)
        return state + tr("Binnacle infers this from the log's records. The vehicle did not report it.");
    return state
        + tr("Bit %1: present %2, enabled %3, health %4")
              .arg(cell.bit % 32)
              .arg(bitOf(m_masks.present))
              .arg(bitOf(m_masks.enabled))
              .arg(bitOf(m_masks.health));
}

bool SensorGrid::event(QEvent *event)
{
    if (event->type() == QEvent::Resize)
        layOut();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto cell =
        std::ranges::find_if(m_cells, [help](const Cell &each) { return each.box.contains(help->pos()); });
    const QString text = cell != m_cells.end()
        ? describeBit(*cell)
        : tr("Faults come first. Details shows the absent sensors too, if the panel is large enough.");
    QToolTip::showText(help->globalPos(), plainToolTip(text), this);
    return true;
}

} // namespace binnacle
