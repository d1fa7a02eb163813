#pragma once

#include "core/station/station.h"
#include "widgets/common/panel.h"
#include "widgets/common/plot.h"
#include "widgets/panels/plots/plot_range.h"

class QToolButton;
class QVBoxLayout;

namespace binnacle {

/// Shows any number of plots of any device's fields, on one time axis. Its own session only says when to redraw.
class PlotsPanel final : public Panel {
    Q_OBJECT

public:
    explicit PlotsPanel(Station &station);

    /// The field goes to the last plot.
    void addField(const FieldReference &field);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void refresh() override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Line {
        FieldReference field;
        bool isOnRightAxis = false;
    };

    struct Pane {
        Plot *plot = nullptr;
        std::vector<Line> lines;
    };

    QWidget *makeToolRow();
    Pane &addPane();
    void removePane(Plot *plot);
    void addTo(Pane &pane, const FieldReference &field);
    [[nodiscard]] Trace traceOf(const Line &line, Session *device) const;
    void bindTracesOf(const Pane &pane);
    void bindTraces();
    [[nodiscard]] PlotRange::Clock clock() const;
    [[nodiscard]] PlotView view() const { return m_range.view(clock()); }
    void setRangeMode(PlotRange::Mode mode);
    void showRange();
    void zoomAbout(Timestamp anchor, double factor);
    void pan(Duration shift);
    void handleMouse(Plot &plot, const QMouseEvent &event);
    bool handleKey(const QKeyEvent &event);
    void showMenu(Plot &plot, QPoint position);
    void savePicture();
    void saveNumbers();

    Station &m_station;
    std::vector<Pane> m_panes;
    QWidget *m_paneArea;
    QVBoxLayout *m_paneLayout;
    QToolButton *m_followButton = nullptr;
    QToolButton *m_wholeButton = nullptr;
    PlotRange m_range;
    QPointF m_lastMousePosition;
    bool m_hasDragged = false;
};

} // namespace binnacle
