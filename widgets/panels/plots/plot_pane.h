#pragma once

#include "widgets/common/plot.h"
#include "widgets/panels/plots/plot_line.h"

class QMenu;
class QToolButton;

namespace binnacle {

class PlotBackdrop;

/// Says what dragging on a plot does.
enum class PlotTool { Pan, Zoom, Measure, Shift };

/// Is one plot of the Plots panel. It keeps its lines, and turns the mouse and the keys into requests about time, which
/// all the panel's plots share.
class PlotPane final : public Plot {
    Q_OBJECT

public:
    PlotPane(Station &station, const PlotBackdrop &backdrop);

    [[nodiscard]] const std::vector<PlotLine> &lines() const { return m_lines; }
    void setLines(std::vector<PlotLine> lines);
    /// Without a choice of axis, a second dimension gets the right one.
    void addField(const FieldReference &field, std::optional<bool> isOnRightAxis = {});
    /// A plot has two axes, so it has no room for a third dimension.
    [[nodiscard]] bool hasRoomFor(const FieldReference &field) const;
    /// Asks the sessions for the lines' series afresh.
    void bindTraces();

    void setOverlays(bool overlays) { m_overlays = overlays; }
    void setTool(PlotTool tool);
    [[nodiscard]] QToolButton *maximiseButton() const { return m_maximiseButton; }

signals:
    void changed();
    void removeRequested();
    void editRequested(std::size_t line);
    void clicked(binnacle::Timestamp time);
    void pointerMoved(std::optional<binnacle::Timestamp> time);
    /// A factor above 1 zooms in.
    void zoomRequested(binnacle::Timestamp anchor, double factor);
    void panRequested(binnacle::Duration shift);
    void boxChosen(binnacle::TimeRange time, const binnacle::Plot::FixedRanges &values);
    void shiftRequested(binnacle::Duration shift);

protected:
    void paintBackdrop(QPainter &painter, const QRectF &area) const override;
    void paintOverlay(QPainter &painter, const QRectF &area) const override;

    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Drag {
        PlotTool tool = PlotTool::Pan;
        QPointF start;
        QPointF last;
        /// While measuring, this is the cursor that stays.
        Timestamp anchor;
        bool hasMoved = false;
    };

    [[nodiscard]] Timestamp timeAt(double x) const;
    void chooseBox(const QRectF &box);
    void showMenu(QPoint position);
    void addLineActions(QMenu &menu, std::size_t trace);

    Station &m_station;
    const PlotBackdrop &m_backdrop;
    std::vector<PlotLine> m_lines;
    std::vector<std::size_t> m_linePlaces;
    bool m_overlays = false;
    PlotTool m_tool = PlotTool::Pan;
    std::optional<Drag> m_drag;
    QToolButton *m_maximiseButton;
};

} // namespace binnacle
