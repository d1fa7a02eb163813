#include "widgets/panels/plots/plots_panel.h"

#include "core/base/text.h"
#include "core/models/bound_field.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/panels/plots/expression_dialog.h"
#include "widgets/panels/plots/measurement_table.h"
#include "widgets/panels/plots/plot_csv.h"
#include "widgets/panels/plots/plot_picker.h"
#include "widgets/panels/plots/plot_tool_bar.h"

#include <QBuffer>
#include <QJsonArray>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace binnacle {

namespace {

QJsonArray rangesAsJson(const Plot::FixedRanges &ranges)
{
    QJsonArray saved;
    for (const std::optional<Series::Extent> &range : ranges)
        saved << (range ? QJsonArray{range->lowest, range->highest} : QJsonArray());
    return saved;
}

Plot::FixedRanges rangesFromJson(const QJsonValue &saved)
{
    Plot::FixedRanges ranges;
    for (qsizetype side = 0; side < std::ssize(ranges); ++side) {
        if (const Series::Extent range{saved[side][0].toDouble(), saved[side][1].toDouble()};
            range.lowest < range.highest)
            ranges.at(side) = range;
    }
    return ranges;
}

} // namespace

PlotsPanel::PlotsPanel(Station &station)
    : m_station(station)
    , m_toolBar(new PlotToolBar)
    , m_picker(new PlotPicker(station.presets()))
    , m_paneArea(new QWidget)
    , m_paneLayout(new QVBoxLayout(m_paneArea))
    , m_measurements(new MeasurementTable)
{
    setRefreshInterval(80ms);
    m_paneLayout->setContentsMargins({});
    m_paneLayout->setSpacing(2);
    // This takes the room that plots of lanes alone leave over.
    m_paneLayout->addStretch();
    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidget(m_paneArea);
    connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this, scroller](int, int highest) {
        // A plot that has just been added should be in sight.
        if (std::exchange(m_hasNewPane, false))
            scroller->verticalScrollBar()->setValue(highest);
    });
    auto *middle = makeRow({m_picker, {scroller, 1}});
    setLayout(makeColumn({m_toolBar, {middle, 2}, {m_measurements, 1}}, edgeToEdge));
    m_measurements->hide();
    connectToolBar();
    connectPicker();
    addPane();
    m_range.setMode(station.isReplaying() ? PlotRange::Mode::Whole : PlotRange::Mode::Following);
    connect(m_measurements, &MeasurementTable::closeRequested, this, [this] { m_station.timeline().setSelection({}); });
    connect(&station, &Station::shownSessionsChanged, this, &PlotsPanel::bindTraces);
    connect(&station, &Station::logOpened, this, [this] { setRangeMode(PlotRange::Mode::Whole); });
    // The panel's own session may be a log that has ended, while other lines go on.
    connect(&station.timeline(), &Timeline::positionChanged, this, &PlotsPanel::refreshIfVisible);
    connect(&station.timeline(), &Timeline::selectionChanged, this, &PlotsPanel::refreshIfVisible);
}

void PlotsPanel::connectToolBar()
{
    connect(m_toolBar, &PlotToolBar::choiceChanged, this, &Panel::refreshNow);
    connect(m_toolBar, &PlotToolBar::rangeModeChosen, this, &PlotsPanel::setRangeMode);
    connect(m_toolBar, &PlotToolBar::backRequested, this, &PlotsPanel::zoomBack);
    connect(m_toolBar, &PlotToolBar::plotRequested, this, [this] { addPane(); });
    connect(m_toolBar, &PlotToolBar::expressionRequested, this, [this] { editExpression(nullptr, {}); });
    connect(m_toolBar, &PlotToolBar::pictureRequested, this, &PlotsPanel::savePicture);
    connect(m_toolBar, &PlotToolBar::numbersRequested, this, &PlotsPanel::saveNumbers);
    connect(m_toolBar, &PlotToolBar::presetSaveRequested, this, &PlotsPanel::savePreset);
    connect(m_toolBar, &PlotToolBar::presetImportRequested, this, [this] {
        askOpenFile(this, tr("Import presets"), tr("Plot presets (*.json)"), [this](const QString &path) {
            reportFailure(
                m_station.presets().import(path).map([this] { m_toolBar->pickerButton()->setChecked(true); }));
        });
    });
}

void PlotsPanel::connectPicker()
{
    m_toolBar->pickerButton()->setChecked(true);
    connect(m_toolBar->pickerButton(), &QToolButton::toggled, m_picker, &QWidget::setVisible);
    connect(m_toolBar->pickerButton(), &QToolButton::clicked, m_picker, &PlotPicker::focusSearch);
    connect(m_picker, &PlotPicker::presetChosen, this, &PlotsPanel::addPreset);
    connect(m_picker, &PlotPicker::fieldChosen, this, &PlotsPanel::addField);
    connect(m_picker, &PlotPicker::exportRequested, this, [this](const PlotPreset &preset) {
        askSaveFile(this, tr("Export the preset"), u"preset.json"_s, tr("Plot presets (*.json)"),
                    [this, preset](const QString &path) {
                        saveInBackground(
                            path, [preset](const JobControl & /*control*/) -> Result<Bytes> { return preset.write(); });
                    });
    });
    connect(m_picker, &PlotPicker::removeRequested, this, [this](const QString &name) {
        confirm(tr("Delete your preset %1?").arg(name), tr("Delete"),
                [this, name] { reportFailure(m_station.presets().remove(name)); });
    });
}

PlotPane &PlotsPanel::addPane()
{
    auto *pane = new PlotPane(m_station, m_backdrop);
    connectPane(pane);
    m_paneLayout->insertWidget(int(m_panes.size()), pane, 1);
    m_panes.push_back(pane);
    m_hasNewPane = true;
    showPanes(nullptr);
    return *pane;
}

void PlotsPanel::connectPane(PlotPane *pane)
{
    connect(pane, &PlotPane::changed, this, [this] {
        // The picker makes way for the first lines. After that it stays as the user sets it.
        if (const bool isEmpty = allTraces().empty(); std::exchange(m_wasEmpty, isEmpty) != isEmpty)
            m_toolBar->pickerButton()->setChecked(isEmpty);
        refreshIfVisible();
    });
    connect(pane, &PlotPane::removeRequested, this, [this, pane] {
        removePane(pane);
        if (m_panes.empty())
            addPane().setLines({});
    });
    connect(pane, &PlotPane::editRequested, this, [this, pane](std::size_t place) { editExpression(pane, place); });
    connect(pane->maximiseButton(), &QToolButton::clicked, this,
            [this, pane](bool isOn) { showPanes(isOn ? pane : nullptr); });
    connect(pane, &PlotPane::pointerMoved, this, [this](std::optional<Timestamp> time) {
        m_pointer = time;
        refreshIfVisible();
    });
    // While live, a stray click must not take the controls away.
    connect(pane, &PlotPane::clicked, this, [this](Timestamp time) {
        if (session() && m_station.isReplaying())
            emit seekRequested(time - session()->timeOffset());
    });
    connect(pane, &PlotPane::zoomRequested, this, [this](Timestamp anchor, double factor) {
        m_range.zoomAbout(anchor, factor, clock());
        refreshIfVisible();
    });
    connect(pane, &PlotPane::panRequested, this, [this](Duration shift) {
        m_range.pan(shift, clock());
        refreshIfVisible();
    });
    connect(pane, &PlotPane::boxChosen, this, [this, pane](TimeRange time, const Plot::FixedRanges &values) {
        m_earlierViews.push_back({m_range, pane, pane->fixedRanges()});
        m_range.zoomTo(time);
        pane->setFixedRanges(values);
        refreshNow();
    });
    connect(pane, &PlotPane::shiftRequested, this, [this](Duration shift) {
        if (session())
            m_station.timeline().shiftLog(session()->sourceName(), shift);
    });
}

void PlotsPanel::removePane(PlotPane *pane)
{
    std::erase(m_panes, pane);
    pane->hide();
    pane->deleteLater();
    showPanes(nullptr);
}

void PlotsPanel::showPanes(const PlotPane *maximised)
{
    for (PlotPane *pane : m_panes) {
        pane->setVisible(!maximised || pane == maximised);
        pane->maximiseButton()->setChecked(pane == maximised);
        pane->maximiseButton()->setVisible(m_panes.size() > 1);
    }
}

void PlotsPanel::addField(const FieldReference &field)
{
    showPanes(nullptr);
    (m_panes.back()->hasRoomFor(field) ? *m_panes.back() : addPane()).addField(field);
}

void PlotsPanel::addPreset(const PlotPreset &preset)
{
    if (preset.plots.empty())
        emit noticeRaised(Event::Severity::Info,
                          tr("%1 is among the standard pairs of the XY plot panel.").arg(preset.name));
    for (const std::vector<PlotPreset::Line> &plot : session() ? preset.plots : decltype(preset.plots)()) {
        std::vector<PlotPreset::Line> lines = plot;
        std::erase_if(lines, [this](const PlotPreset::Line &line) {
            return line.isOptional && !hasField(*session(), line.field.key);
        });
        for (PlotPreset::Line &line : lines)
            line.field = fieldIn(*session(), line.field);
        const auto showsThese = [&lines](const PlotPane *pane) {
            return std::ranges::equal(pane->lines(), lines, {}, &PlotLine::field, &PlotPreset::Line::field);
        };
        if (lines.empty() || std::ranges::any_of(m_panes, showsThese))
            continue;
        PlotPane &pane = m_panes.back()->lines().empty() ? *m_panes.back() : addPane();
        for (const PlotPreset::Line &line : lines)
            pane.addField(line.field, line.isOnRightAxis);
    }
}

void PlotsPanel::editExpression(PlotPane *pane, std::optional<std::size_t> place)
{
    const std::optional<FieldReference> old = place ? std::optional(pane->lines()[*place].field) : std::nullopt;
    const Session *device = old && m_station.sessionOf(*old) ? m_station.sessionOf(*old) : session();
    if (!device)
        return;
    auto *dialog = new ExpressionDialog(*device, m_station.presets(), old, this);
    if (old) {
        connect(dialog, &ExpressionDialog::chosen, pane, [pane, old](FieldReference field) {
            field.key.origin = old->key.origin;
            std::vector<PlotLine> lines = pane->lines();
            for (PlotLine &line : lines)
                line.field = line.field == old ? field : line.field;
            pane->setLines(lines);
        });
    } else {
        connect(dialog, &ExpressionDialog::chosen, this, &PlotsPanel::addField);
    }
    dialog->show();
}

// Lines that are all of one log turn to the next with the panel. Those that the user has mixed stay as they are.
void PlotsPanel::onSessionChanged()
{
    m_picker->setSession(session());
    QStringList sources;
    for (const PlotPane *pane : m_panes) {
        for (const PlotLine &line : pane->lines())
            sources << line.field.source;
    }
    sources.removeDuplicates();
    if (!session() || session()->sourceName().isEmpty() || sources.size() != 1 || sources.first().isEmpty())
        return;
    for (PlotPane *pane : m_panes) {
        std::vector<PlotLine> lines = pane->lines();
        for (PlotLine &line : lines)
            line.field.source = session()->sourceName();
        const QSignalBlocker quiet(pane);
        pane->setLines(lines);
    }
}

void PlotsPanel::bindTraces()
{
    for (PlotPane *pane : m_panes)
        pane->bindTraces();
    refreshIfVisible();
}

std::vector<Trace> PlotsPanel::allTraces() const
{
    std::vector<Trace> traces;
    for (const PlotPane *pane : m_panes)
        std::ranges::copy(pane->traces(), std::back_inserter(traces));
    return traces;
}

PlotRange::Clock PlotsPanel::clock() const
{
    const Timeline &timeline = m_station.timeline();
    const TimeRange span = timeline.hasData() || !session() ? timeline.span() : TimeRange{session()->startTime()};
    // Until their recording has begun, the live devices are not on the timeline's clock.
    const bool isOnTimeline = timeline.recording() && timeline.recording()->overview().span;
    const Timestamp now = session() && session()->isLive() && (isOnTimeline || !timeline.hasData())
        ? session()->now()
        : timeline.position();
    return {{span.from, std::max({span.to, now, span.from + 1s})}, now};
}

void PlotsPanel::refresh()
{
    if (m_range.isOutside(clock().whole))
        m_range.setMode(PlotRange::Mode::Whole);
    m_toolBar->showState(m_range.mode(), !m_earlierViews.empty(), m_station.timeline().logs().size() > 1);
    PlotView view = m_range.view(clock());
    view.pointer = m_pointer;
    PlotGutters gutters;
    for (PlotPane *pane : m_panes) {
        pane->setTool(m_toolBar->tool());
        pane->setOverlays(m_toolBar->overlays());
        pane->bindTraces();
        pane->draw(view);
        gutters = gutters.atLeast(pane->lines().empty() ? PlotGutters() : pane->neededGutters());
    }
    for (PlotPane *pane : m_panes)
        pane->setLeastGutters(gutters);
    const std::vector<Trace> traces = allTraces();
    // The lines come first, so the backdrop's series and review wait until those have loaded.
    if (!traces.empty()
        && std::ranges::none_of(traces, [](const Trace &each) { return each.series && each.series->isLoading(); }))
        m_backdrop.update(*session(), m_toolBar->layers());
    const std::optional<TimeRange> cursors = m_station.timeline().selection();
    m_measurements->setVisible(cursors && !traces.empty());
    if (cursors)
        m_measurements->showMeasurements(traces, *cursors, view.origin);
}

void PlotsPanel::setRangeMode(PlotRange::Mode mode)
{
    while (!m_earlierViews.empty())
        zoomBack();
    m_range.setMode(mode);
    refreshNow();
}

void PlotsPanel::zoomBack()
{
    const EarlierView earlier = m_earlierViews.back();
    m_earlierViews.pop_back();
    m_range = earlier.range;
    if (earlier.pane)
        earlier.pane->setFixedRanges(earlier.values);
    refreshNow();
}

void PlotsPanel::savePicture()
{
    for (PlotPane *pane : m_panes)
        pane->maximiseButton()->hide();
    const QImage picture = m_paneArea->grab().toImage();
    for (PlotPane *pane : m_panes)
        pane->maximiseButton()->setVisible(m_panes.size() > 1);
    askSaveFile(this, tr("Save the plots"), u"plots.png"_s, tr("PNG pictures (*.png)"),
                [this, picture](const QString &path) {
                    saveInBackground(path, [picture](const JobControl & /*control*/) -> Result<Bytes> {
                        QBuffer png;
                        picture.save(&png, "PNG");
                        return toBytes(viewOf(png.data()));
                    });
                });
}

void PlotsPanel::saveNumbers(bool addsSeconds)
{
    std::vector<Trace> traces = allTraces();
    for (Trace &trace : traces) {
        if (trace.series && trace.series->isLoading()) {
            reportFailure(fail(tr("%1 is still loading. Save the samples in a moment.").arg(trace.label)));
            return;
        }
        // Live series go on growing while the file is written, so they are copied. A whole log's never change.
        if (trace.series && !trace.logEnd)
            trace.series = std::make_shared<Series>(*trace.series);
    }
    const PlotView shown = m_range.view(clock());
    const std::optional<Timestamp> origin = addsSeconds ? std::optional(shown.origin) : std::nullopt;
    askSaveFile(this, tr("Save the samples"), u"plots.csv"_s, tr("CSV files (*.csv)"), [=, this](const QString &path) {
        saveInBackground(path, [=](const JobControl & /*control*/) -> Result<Bytes> {
            return toBytes(asBytes(tracesAsCsv(traces, shown.from, shown.to, origin)));
        });
    });
}

void PlotsPanel::savePreset()
{
    PlotPreset preset;
    for (const PlotPane *pane : m_panes) {
        std::vector<PlotPreset::Line> lines;
        for (const PlotLine &line : pane->lines())
            lines.push_back({line.field, line.isOnRightAxis});
        if (!lines.empty())
            preset.plots.push_back(lines);
    }
    if (preset.plots.empty()) {
        reportFailure(fail(tr("Plot something first.")));
        return;
    }
    askForText(this, tr("Save as a preset"), tr("Name"), [this, preset](const QString &name) {
        PlotPreset named = preset;
        named.name = name.trimmed();
        const auto save = [this, named] {
            reportFailure(m_station.presets().save(named).map(
                [&] { emit noticeRaised(Event::Severity::Info, tr("%1 is now among the presets.").arg(named.name)); }));
        };
        if (m_station.presets().findOwn(named.name))
            confirm(tr("Replace your preset %1?").arg(named.name), tr("Replace"), save);
        else
            save();
    });
}

QJsonObject PlotsPanel::saveState() const
{
    QJsonArray plots;
    QJsonArray ranges;
    bool hasFixedRange = false;
    for (const PlotPane *pane : m_panes) {
        QJsonArray lines;
        for (const PlotLine &line : pane->lines())
            lines << line.toJson();
        plots << lines;
        // A zoom is not kept, and so neither is the range that came with it.
        const auto zoomed = std::ranges::find(m_earlierViews, pane, &EarlierView::pane);
        const Plot::FixedRanges fixed = zoomed == m_earlierViews.end() ? pane->fixedRanges() : zoomed->values;
        ranges << rangesAsJson(fixed);
        hasFixedRange = hasFixedRange || fixed[0] || fixed[1];
    }
    QJsonObject state{{u"version"_s, 1}, {u"plots"_s, plots}, {u"followed_s"_s, toSeconds(m_range.followedSpan())}};
    // Defaults are not stored, so that a layout which the user has not changed stays as it was saved.
    if (hasFixedRange)
        state[u"ranges"] = ranges;
    if (m_toolBar->layers() != PlotBackdrop::defaultLayers)
        state[u"layers"] = int(m_toolBar->layers());
    if (m_toolBar->overlays())
        state[u"overlay"] = true;
    return state;
}

void PlotsPanel::restoreState(const QJsonObject &state)
{
    m_range.setFollowedSpan(fromSeconds(std::clamp(state[u"followed_s"].toDouble(60), 0.002, 864'000.0)));
    m_toolBar->setLayers(PlotBackdrop::Layers::fromInt(state[u"layers"].toInt(int(PlotBackdrop::defaultLayers))));
    m_toolBar->setOverlays(state[u"overlay"].toBool());
    while (!m_panes.empty())
        removePane(m_panes.back());
    for (const auto &plot : state[u"plots"].toArray()) {
        std::vector<PlotLine> lines;
        for (const auto &line : plot.toArray())
            lines.push_back(PlotLine::fromJson(line.toObject()));
        const Plot::FixedRanges ranges = rangesFromJson(state[u"ranges"][std::ssize(m_panes)]);
        addPane().setLines(lines);
        m_panes.back()->setFixedRanges(ranges);
    }
    if (m_panes.empty())
        addPane();
    m_hasNewPane = false;
}

} // namespace binnacle
