#pragma once

#include "widgets/common/panel.h"
#include "widgets/panels/plots/plot_backdrop.h"
#include "widgets/panels/plots/plot_pane.h"
#include "widgets/panels/plots/plot_range.h"

class QVBoxLayout;

namespace binnacle {

class MeasurementTable;
class PlotPicker;
class PlotToolBar;

/// Shows any number of plots of any device's fields, on one time axis. Its own session is the one that presets and
/// expressions are for, and whose modes and events lie behind the lines.
class PlotsPanel final : public Panel {
    Q_OBJECT

public:
    explicit PlotsPanel(Station &station);

    /// The field goes to the last plot, or to a new one if that has no axis left for it.
    void addField(const FieldReference &field);
    /// The preset's plots go below those that are there.
    void addPreset(const PlotPreset &preset);

    [[nodiscard]] QJsonObject saveState() const override;
    void restoreState(const QJsonObject &state) override;

protected:
    void onSessionChanged() override;
    void refresh() override;

private:
    /// Holds the view from before a zoom to a box.
    struct EarlierView {
        PlotRange range;
        QPointer<PlotPane> pane;
        Plot::FixedRanges values;
    };

    void connectToolBar();
    void connectPicker();
    PlotPane &addPane();
    void connectPane(PlotPane *pane);
    void removePane(PlotPane *pane);
    void showPanes(const PlotPane *maximised);
    void bindTraces();
    [[nodiscard]] std::vector<Trace> allTraces() const;
    void editExpression(PlotPane *pane, std::optional<std::size_t> place);

    [[nodiscard]] PlotRange::Clock clock() const;
    void setRangeMode(PlotRange::Mode mode);
    void zoomBack();

    void savePicture();
    void saveNumbers(bool addsSeconds);
    void savePreset();

    Station &m_station;
    PlotBackdrop m_backdrop;
    std::vector<PlotPane *> m_panes;
    PlotToolBar *m_toolBar;
    PlotPicker *m_picker;
    QWidget *m_paneArea;
    QVBoxLayout *m_paneLayout;
    MeasurementTable *m_measurements;
    PlotRange m_range;
    std::vector<EarlierView> m_earlierViews;
    std::optional<Timestamp> m_pointer;
    bool m_hasNewPane = false;
    bool m_wasEmpty = true;
};

} // namespace binnacle
