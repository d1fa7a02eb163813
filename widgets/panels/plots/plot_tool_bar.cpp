#include "widgets/panels/plots/plot_tool_bar.h"

#include "core/base/text.h"
#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QToolButton>

namespace binnacle {

PlotToolBar::PlotToolBar()
    : m_layout(new QHBoxLayout(this))
    , m_tools(new QButtonGroup(this))
{
    m_layout->setContentsMargins(4, 0, 4, 2);
    m_layout->setSpacing(1);
    m_pickerButton = addButton(u"chart"_s, tr("Presets and fields"), tr("Choose a standard plot, or find a field"));
    m_pickerButton->setCheckable(true);
    connect(addButton(u"function"_s, tr("Add an expression"), tr("Plot arithmetic over fields")), &QToolButton::clicked,
            this, &PlotToolBar::expressionRequested);
    connect(addButton(u"add"_s, tr("Add a plot"), tr("Add another plot below")), &QToolButton::clicked, this,
            &PlotToolBar::plotRequested);
    m_layout->addStretch();
    addToolButtons();
    m_layout->addStretch();
    addRangeButtons();
    m_layout->addStretch();
    addMenus();
}

QToolButton *PlotToolBar::addButton(const QString &icon, const QString &name, const QString &toolTip)
{
    QToolButton *button = makeIconButton(icon, name, toolTip);
    m_layout->addWidget(button);
    return button;
}

QMenu *PlotToolBar::addMenuButton(const QString &icon, const QString &name, const QString &toolTip)
{
    return attachMenu(addButton(icon, name, toolTip));
}

void PlotToolBar::addToolButtons()
{
    const auto add = [this](PlotTool tool, const QString &icon, const QString &name, const QString &toolTip) {
        QToolButton *button = addButton(icon, name, toolTip);
        button->setCheckable(true);
        m_tools->addButton(button, int(tool));
    };
    add(PlotTool::Pan, u"pan"_s, tr("Pan"), tr("Drag to move through time"));
    add(PlotTool::Zoom, u"zoom-in"_s, tr("Zoom to a box"),
        tr("Drag a box to zoom to it. Shift does the same with any tool."));
    add(PlotTool::Measure, u"ruler"_s, tr("Measure"),
        tr("Drag to set two cursors, and read their differences and statistics"));
    add(PlotTool::Shift, u"shift"_s, tr("Shift this log"),
        tr("Drag to move this panel's log in time, against the others"));
    setTool(PlotTool::Pan);
    connect(m_tools, &QButtonGroup::idClicked, this, &PlotToolBar::choiceChanged);
}

void PlotToolBar::addRangeButtons()
{
    m_backButton = addButton(u"undo"_s, tr("Zoom back"), tr("Go back to the view before the last box"));
    connect(m_backButton, &QToolButton::clicked, this, &PlotToolBar::backRequested);
    m_followButton = addButton(u"play"_s, tr("Follow"), tr("Show the latest seconds up to the playhead"));
    m_wholeButton = addButton(u"fit"_s, tr("Whole"), tr("Show everything from start to end"));
    for (const auto &[button, mode] :
         {std::pair(m_followButton, PlotRange::Mode::Following), {m_wholeButton, PlotRange::Mode::Whole}}) {
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, chosen = mode] { emit rangeModeChosen(chosen); });
    }
}

void PlotToolBar::addMenus()
{
    m_overlayButton = addButton(u"copy"_s, tr("Overlay"), tr("Draw each line for every open log"));
    m_overlayButton->setCheckable(true);
    connect(m_overlayButton, &QToolButton::clicked, this, &PlotToolBar::choiceChanged);
    QMenu *layers = addMenuButton(u"layers"_s, tr("Behind the lines"), tr("Choose what is drawn behind the lines"));
    for (const auto &[layer, text] : {std::pair(PlotBackdrop::Modes, tr("Flight modes")),
                                      {PlotBackdrop::Armed, tr("Armed")},
                                      {PlotBackdrop::Events, tr("Events")},
                                      {PlotBackdrop::Findings, tr("Findings")}}) {
        m_layerActions[layer] = layers->addAction(text, this, &PlotToolBar::choiceChanged);
        m_layerActions[layer]->setCheckable(true);
    }
    setLayers(PlotBackdrop::defaultLayers);
    QMenu *save = addMenuButton(u"save"_s, tr("Save the plots"), tr("Save a picture, the samples or a preset"));
    save->addAction(tr("Save as a picture…"), this, &PlotToolBar::pictureRequested);
    save->addAction(tr("Save the samples in view as CSV…"), this, [this] { emit numbersRequested(false); });
    save->addAction(tr("Save them with seconds from the start…"), this, [this] { emit numbersRequested(true); });
    save->addSeparator();
    save->addAction(tr("Save as a preset…"), this, &PlotToolBar::presetSaveRequested);
    save->addAction(tr("Import presets…"), this, &PlotToolBar::presetImportRequested);
}

PlotTool PlotToolBar::tool() const
{
    return PlotTool(m_tools->checkedId());
}

void PlotToolBar::setTool(PlotTool tool)
{
    m_tools->button(int(tool))->setChecked(true);
}

PlotBackdrop::Layers PlotToolBar::layers() const
{
    PlotBackdrop::Layers chosen;
    for (const auto &[layer, action] : m_layerActions)
        chosen.setFlag(layer, action->isChecked());
    return chosen;
}

void PlotToolBar::setLayers(PlotBackdrop::Layers layers)
{
    for (const auto &[layer, action] : m_layerActions)
        action->setChecked(layers.testFlag(layer));
}

bool PlotToolBar::overlays() const
{
    return m_overlayButton->isChecked();
}

void PlotToolBar::setOverlays(bool overlays)
{
    m_overlayButton->setChecked(overlays);
}

void PlotToolBar::showState(PlotRange::Mode mode, bool canGoBack, bool hasSeveralLogs)
{
    m_followButton->setChecked(mode == PlotRange::Mode::Following);
    m_wholeButton->setChecked(mode == PlotRange::Mode::Whole);
    m_backButton->setEnabled(canGoBack);
    m_overlayButton->setVisible(hasSeveralLogs);
    m_tools->button(int(PlotTool::Shift))->setVisible(hasSeveralLogs);
    if (!hasSeveralLogs && tool() == PlotTool::Shift)
        setTool(PlotTool::Pan);
}

} // namespace binnacle
