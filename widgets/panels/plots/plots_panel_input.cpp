#include "widgets/panels/plots/plots_panel.h"

#include "core/base/text.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

#include <cmath>

namespace binnacle {

void PlotsPanel::zoomAbout(Timestamp anchor, double factor)
{
    m_range.zoomAbout(anchor, factor, clock());
    showRange();
}

void PlotsPanel::pan(Duration shift)
{
    m_range.pan(shift, clock());
    showRange();
}

bool PlotsPanel::eventFilter(QObject *watched, QEvent *event)
{
    auto &plot = *static_cast<Plot *>(watched);
    if (!session())
        return false;
    switch (event->type()) {
    case QEvent::DragEnter:
    case QEvent::DragMove:
        event->setAccepted(static_cast<QDropEvent *>(event)->mimeData()->hasFormat(FieldReference::mimeType));
        return true;
    case QEvent::Drop:
        for (const FieldReference &field :
             FieldReference::fromLines(static_cast<QDropEvent *>(event)->mimeData()->data(FieldReference::mimeType)))
            addTo(*std::ranges::find(m_panes, &plot, &Pane::plot), field);
        return true;
    case QEvent::Wheel: {
        const auto *wheel = static_cast<QWheelEvent *>(event);
        zoomAbout(plot.axis().timeAt(wheel->position().x()), std::pow(1.4, wheel->angleDelta().y() / 120.0));
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease: handleMouse(plot, *static_cast<QMouseEvent *>(event)); return true;
    case QEvent::ShortcutOverride: {
        const QList<int> own{Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Left, Qt::Key_Right};
        event->setAccepted(own.contains(static_cast<QKeyEvent *>(event)->key()));
        return true;
    }
    case QEvent::KeyPress: return handleKey(*static_cast<QKeyEvent *>(event));
    case QEvent::ContextMenu: showMenu(plot, static_cast<QContextMenuEvent *>(event)->pos()); return true;
    default: return false;
    }
}

void PlotsPanel::handleMouse(Plot &plot, const QMouseEvent &event)
{
    if (plot.traces().empty() || !(event.buttons() | event.button()).testFlag(Qt::LeftButton))
        return;
    const TimeAxis shown = plot.axis();
    if (event.type() == QEvent::MouseButtonPress) {
        m_hasDragged = false;
        m_lastMousePosition = event.position();
    } else if (event.type() == QEvent::MouseMove
               && (m_hasDragged || (event.position() - m_lastMousePosition).manhattanLength() > 4)) {
        m_hasDragged = true;
        pan(shown.timeAt(std::exchange(m_lastMousePosition, event.position()).x())
            - shown.timeAt(event.position().x()));
    } else if (event.type() == QEvent::MouseButtonRelease && !m_hasDragged) {
        // While live, a stray click must not take the controls away.
        if (plot.traceAt(event.pos()))
            showMenu(plot, event.pos());
        else if (!session()->isLive())
            emit seekRequested(shown.timeAt(event.position().x()));
    }
}

bool PlotsPanel::handleKey(const QKeyEvent &event)
{
    const PlotView shown = view();
    switch (event.key()) {
    case Qt::Key_Plus: zoomAbout(std::clamp(shown.cursor, shown.from, shown.to), 2); return true;
    case Qt::Key_Minus: zoomAbout(std::clamp(shown.cursor, shown.from, shown.to), 0.5); return true;
    case Qt::Key_Left: pan((shown.from - shown.to) / 10); return true;
    case Qt::Key_Right: pan((shown.to - shown.from) / 10); return true;
    default: return false;
    }
}

void PlotsPanel::showMenu(Plot &plot, QPoint position)
{
    auto *menu = new QMenu(&plot);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto linesOf = [this, &plot]() -> std::vector<Line> & {
        return std::ranges::find(m_panes, &plot, &Pane::plot)->lines;
    };
    const std::optional<std::size_t> pointedAt = plot.traceAt(position);
    for (std::size_t i = 0; i < plot.traces().size(); ++i) {
        if (pointedAt && i != *pointedAt)
            continue;
        QMenu *own = pointedAt ? menu : menu->addMenu(QString(plot.traces()[i].label).replace(u'&', u"&&"_s));
        own->addAction(linesOf()[i].isOnRightAxis ? tr("Move to the left axis") : tr("Move to the right axis"), this,
                       [this, linesOf, i] {
                           linesOf()[i].isOnRightAxis = !linesOf()[i].isOnRightAxis;
                           bindTraces();
                       });
        own->addAction(tr("Remove this line"), this, [this, linesOf, i] {
            linesOf().erase(linesOf().begin() + std::ptrdiff_t(i));
            bindTraces();
        });
    }
    menu->addSeparator();
    menu->addAction(tr("Remove this plot"), this, [this, &plot] {
        removePane(&plot);
        if (m_panes.empty())
            addPane();
    });
    menu->popup(plot.mapToGlobal(position));
}

} // namespace binnacle
