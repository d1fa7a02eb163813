#pragma once

#include "widgets/panels/plots/plot_backdrop.h"
#include "widgets/panels/plots/plot_pane.h"
#include "widgets/panels/plots/plot_range.h"

class QBoxLayout;
class QButtonGroup;

namespace binnacle {

/// Holds the buttons above the plots, and the choices that they stand for.
class PlotToolBar final : public QWidget {
    Q_OBJECT

public:
    PlotToolBar();

    [[nodiscard]] PlotTool tool() const;
    void setTool(PlotTool tool);
    [[nodiscard]] PlotBackdrop::Layers layers() const;
    void setLayers(PlotBackdrop::Layers layers);
    [[nodiscard]] bool overlays() const;
    void setOverlays(bool overlays);
    [[nodiscard]] QToolButton *pickerButton() const { return m_pickerButton; }

    void showState(PlotRange::Mode mode, bool canGoBack, bool hasSeveralLogs);

signals:
    /// The tool, the layers or the overlay have changed.
    void choiceChanged();
    void rangeModeChosen(binnacle::PlotRange::Mode mode);
    void backRequested();
    void plotRequested();
    void expressionRequested();
    void pictureRequested();
    void numbersRequested(bool addsSeconds);
    void presetSaveRequested();
    void presetImportRequested();

private:
    QToolButton *addButton(const QString &icon, const QString &name, const QString &toolTip);
    QMenu *addMenuButton(const QString &icon, const QString &name, const QString &toolTip);
    void addRangeButtons();
    void addToolButtons();
    void addMenus();

    QBoxLayout *m_layout;
    QButtonGroup *m_tools;
    QToolButton *m_pickerButton = nullptr;
    QToolButton *m_followButton = nullptr;
    QToolButton *m_wholeButton = nullptr;
    QToolButton *m_backButton = nullptr;
    QToolButton *m_overlayButton = nullptr;
    std::map<PlotBackdrop::Layer, QAction *> m_layerActions;
};

} // namespace binnacle
