#include "widgets/panels/plots/plots_panel.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/panels/plots/plot_csv.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QDropEvent>
#include <QJsonArray>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

#include <cmath>

namespace binnacle {

PlotsPanel::PlotsPanel(Station &station)
    : m_station(station)
    , m_paneArea(new QWidget)
    , m_paneLayout(new QVBoxLayout(m_paneArea))
{
    setRefreshInterval(80ms);
    m_paneLayout->setContentsMargins({});
    m_paneLayout->setSpacing(2);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(makeToolRow());
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_paneArea);
    connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, scroller](int, int highest) {
        if (!m_panes.empty() && m_panes.back().lines.empty())
            scroller->verticalScrollBar()->setValue(highest);
    });
    layout->addWidget(scroller, 1);
    addPane();
    setRangeMode(PlotRange::Mode::Following);
    connect(&station, &Station::shownSessionsChanged, this, &PlotsPanel::bindTraces);
    // The panel's own session may be a log that has ended, while other lines go on.
    connect(&station.timeline(), &Timeline::positionChanged, this, &PlotsPanel::refreshIfVisible);
    connect(&station, &Station::logOpened, this, [this] { setRangeMode(PlotRange::Mode::Whole); });
    if (station.isReplaying())
        setRangeMode(PlotRange::Mode::Whole);
}

QWidget *PlotsPanel::makeToolRow()
{
    auto *row = new QWidget;
    auto *layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 6, 2);
    layout->setSpacing(2);
    const auto addButton = [&](const QString &icon, const QString &text, const QString &toolTip,
                               const std::function<void()> &action) {
        QToolButton *button = makeIconButton(icon, text, toolTip);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, action);
        layout->addWidget(button);
        return button;
    };
    m_followButton = addButton(u"play"_s, tr("Follow"), tr("Show the latest seconds up to the playhead"),
                               [this] { setRangeMode(PlotRange::Mode::Following); });
    m_wholeButton = addButton(u"fit"_s, tr("Whole"), tr("Show everything from start to end"),
                              [this] { setRangeMode(PlotRange::Mode::Whole); });
    m_followButton->setCheckable(true);
    m_wholeButton->setCheckable(true);
    layout->addStretch();
    addButton(u"add"_s, tr("Plot"), tr("Add another plot below"), [this] { addPane(); });
    addButton(u"save"_s, u"PNG"_s, tr("Save the plots as a picture"), [this] { savePicture(); });
    addButton(u"save"_s, u"CSV"_s, tr("Save every sample that is in view"), [this] { saveNumbers(); });
    return row;
}

PlotsPanel::Pane &PlotsPanel::addPane()
{
    auto *plot = new Plot(tr("Drag a number here from Fields or the Inspector, or double-click it there."));
    describe(plot, tr("Plot"),
             tr("Scroll or press + and - to zoom, drag to pan, click to seek. Right-click for axes and removing."));
    plot->setAcceptDrops(true);
    plot->setFocusPolicy(Qt::TabFocus);
    plot->installEventFilter(this);
    m_paneLayout->addWidget(plot, 1);
    return m_panes.emplace_back(Pane{plot});
}

void PlotsPanel::removePane(Plot *plot)
{
    std::erase_if(m_panes, [plot](const Pane &pane) { return pane.plot == plot; });
    plot->removeEventFilter(this);
    plot->hide();
    plot->deleteLater();
}

void PlotsPanel::addField(const FieldReference &field)
{
    // A plot has two axes, so a third dimension gets a plot of its own.
    const FieldUnit unit = traceOf({field}, m_station.sessionOf(field)).unit;
    const std::vector<Trace> &traces = m_panes.back().plot->traces();
    const bool hasRoom = std::ranges::none_of(traces, &Trace::isOnRightAxis)
        || std::ranges::any_of(traces, [&unit](const Trace &each) { return each.unit.canShareAxisWith(unit); });
    addTo(hasRoom ? m_panes.back() : addPane(), field);
}

void PlotsPanel::addTo(Pane &pane, const FieldReference &field)
{
    if (std::ranges::count(pane.lines, field, &Line::field) > 0)
        return;
    // A second dimension gets the second axis.
    const FieldUnit unit = traceOf({field}, m_station.sessionOf(field)).unit;
    const std::vector<Trace> &traces = pane.plot->traces();
    const auto alike =
        std::ranges::find_if(traces, [&unit](const Trace &each) { return each.unit.canShareAxisWith(unit); });
    pane.lines.push_back({field, alike == traces.end() ? !traces.empty() : alike->isOnRightAxis});
    bindTraces();
}

Trace PlotsPanel::traceOf(const Line &line, Session *device) const
{
    Trace trace{.label = line.field.label(), .isOnRightAxis = line.isOnRightAxis};
    if (!device) {
        trace.label.prepend(printable(line.field.source.isEmpty() ? line.field.device : line.field.source) + u' ');
        return trace;
    }
    if (m_station.shownSessions().size() > 1)
        trace.label.prepend(printable(device->title()) + u' ');
    const Schema schema = device->schema();
    const SeriesKey key = schema.resolve(line.field.key);
    if (!key.origin.empty() && key.origin != device->family().info().usualOrigin)
        trace.label += u' ' + toQString(key.origin);
    trace.unit = schema.unitOf(line.field.key);
    trace.series = device->series(key);
    trace.timeOffset = device->timeOffset();
    trace.hasEnded = m_station.timeline().endedLogNames().contains(device->sourceName());
    return trace;
}

void PlotsPanel::bindTracesOf(const Pane &pane)
{
    std::vector<Trace> traces;
    QList<FieldReference> drawn;
    for (const Line &line : pane.lines)
        drawn << line.field;
    for (const Line &line : pane.lines) {
        Session *device = m_station.sessionOf(line.field);
        // A device that only stands in would otherwise be drawn twice.
        const FieldReference own = device ? device->referenceTo(line.field.key) : line.field;
        const bool isDrawnAlready = own != line.field && drawn.contains(own);
        drawn << own;
        traces.push_back(traceOf(line, isDrawnAlready ? nullptr : device));
    }
    for (Trace &trace : traces) {
        const auto isInOtherUnit = [&trace](const Trace &other) {
            return other.unit.canShareAxisWith(trace.unit) && other.unit.unit != trace.unit.unit;
        };
        if (std::ranges::any_of(traces, isInOtherUnit))
            trace.unit = trace.unit.inCommonUnit();
    }
    if (traces != pane.plot->traces())
        pane.plot->setTraces(std::move(traces));
}

void PlotsPanel::bindTraces()
{
    for (const Pane &pane : m_panes)
        bindTracesOf(pane);
    refreshIfVisible();
}

PlotRange::Clock PlotsPanel::clock() const
{
    const Timeline &timeline = m_station.timeline();
    const TimeRange span = timeline.hasData() ? timeline.span() : TimeRange{session()->startTime()};
    // Until their recording has begun, the live devices are not on the timeline's clock.
    const bool isOnTimeline = timeline.recording() && timeline.recording()->overview().span;
    const Timestamp now =
        session()->isLive() && (isOnTimeline || !timeline.hasData()) ? session()->now() : timeline.position();
    return {{span.from, std::max({span.to, now, span.from + 1s})}, now};
}

void PlotsPanel::refresh()
{
    if (m_range.isOutside(clock().whole))
        setRangeMode(PlotRange::Mode::Whole);
    PlotGutters gutters;
    for (const Pane &pane : m_panes) {
        bindTracesOf(pane);
        pane.plot->draw(view());
        gutters = gutters.atLeast(pane.lines.empty() ? PlotGutters() : pane.plot->neededGutters());
    }
    for (const Pane &pane : m_panes)
        pane.plot->setLeastGutters(gutters);
}

void PlotsPanel::setRangeMode(PlotRange::Mode mode)
{
    m_range.setMode(mode);
    showRange();
}

void PlotsPanel::showRange()
{
    m_followButton->setChecked(m_range.mode() == PlotRange::Mode::Following);
    m_wholeButton->setChecked(m_range.mode() == PlotRange::Mode::Whole);
    refreshIfVisible();
}

void PlotsPanel::savePicture()
{
    askSaveFile(this, tr("Save the plots"), u"plots.png"_s, tr("PNG pictures (*.png)"),
                [this, picture = m_paneArea->grab().toImage()](const QString &path) {
                    saveInBackground(path, [picture](const JobControl & /*control*/) -> Result<Bytes> {
                        QBuffer png;
                        picture.save(&png, "PNG");
                        return toBytes(viewOf(png.data()));
                    });
                });
}

void PlotsPanel::saveNumbers()
{
    // Live series go on growing while the file is written, so they are copied. A log's never change.
    std::vector<Trace> traces;
    for (const Pane &pane : m_panes) {
        for (std::size_t i = 0; i < pane.plot->traces().size(); ++i) {
            Trace trace = pane.plot->traces()[i];
            if (trace.series && trace.series->isLoading()) {
                reportFailure(fail(tr("%1 is still loading. Save the samples in a moment.").arg(trace.label)));
                return;
            }
            if (trace.series && m_station.sessionOf(pane.lines[i].field)->sourceName().isEmpty())
                trace.series = std::make_shared<Series>(*trace.series);
            traces.push_back(std::move(trace));
        }
    }
    askSaveFile(this, tr("Save the samples"), u"plots.csv"_s, tr("CSV files (*.csv)"),
                [this, traces, shown = view()](const QString &path) {
                    saveInBackground(path, [traces, shown](const JobControl & /*control*/) -> Result<Bytes> {
                        return toBytes(asBytes(tracesAsCsv(traces, shown.from, shown.to)));
                    });
                });
}

QJsonObject PlotsPanel::saveState() const
{
    QJsonArray plots;
    for (const Pane &pane : m_panes) {
        QJsonArray lines;
        for (const Line &line : pane.lines) {
            QJsonObject saved = line.field.toJson();
            saved[u"right_axis"] = line.isOnRightAxis;
            lines << saved;
        }
        plots << lines;
    }
    return {{u"version"_s, 1}, {u"plots"_s, plots}, {u"followed_s"_s, toSeconds(m_range.followedSpan())}};
}

void PlotsPanel::restoreState(const QJsonObject &state)
{
    m_range.setFollowedSpan(fromSeconds(std::clamp(state[u"followed_s"].toDouble(60), 0.002, 864'000.0)));
    while (!m_panes.empty())
        removePane(m_panes.back().plot);
    for (const auto &plot : state[u"plots"].toArray()) {
        Pane &pane = addPane();
        for (const auto &line : plot.toArray())
            pane.lines.push_back({FieldReference::fromJson(line.toObject()), line.toObject()[u"right_axis"].toBool()});
    }
    if (m_panes.empty())
        addPane();
    bindTraces();
}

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
        else if (m_station.isReplaying())
            emit seekRequested(shown.timeAt(event.position().x()) - session()->timeOffset());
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
