#include "widgets/flight/health/health_panel.h"

#include "core/base/text.h"
#include "core/flight/health/health_text.h"
#include "core/flight/review/reviewed_health.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_view.h"
#include "widgets/flight/health/health_lanes.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace binnacle {

HealthPanel::HealthPanel()
    : m_model(new HealthChangeModel(this))
    , m_lanes(new HealthLanes(m_reader, m_modes))
    , m_inferredHint(makeCaption(tr("These lanes are inferred from the log, not reported.")))
    , m_changes(new TreeView(tr("Health changes"), m_model, {}))
    , m_saveButton(makeButton(tr("Save report…"),
                              tr("Save this flight's faults, lowest voltage, peak load and link loss as one web page")))
{
    setRefreshInterval(200ms);
    m_changes->setColumnWidths({6, 0});
    const auto seekToRow = [this](const QModelIndex &index) {
        emit seekRequested(index.data(TimeRole).value<Timestamp>());
    };
    connect(m_changes, &TreeView::clicked, this, seekToRow);
    connect(m_changes, &TreeView::activated, this, seekToRow);
    connect(m_lanes, &HealthLanes::clicked, this, &Panel::seekRequested);
    connect(m_saveButton, &QPushButton::clicked, this, &HealthPanel::saveReport);

    auto *scroller = new QScrollArea;
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setWidget(m_lanes);
    auto *side = new QWidget;
    auto *row = makeRow({chooser(), {m_changes->makeFilterField(tr("Filter")), 1}, m_saveButton},
                        {.margins = QMargins(6, 3, 6, 3), .spacing = 6});
    side->setLayout(makeColumn({{m_changes, 1}, row}, edgeToEdge));

    auto *splitter = new QSplitter;
    splitter->setHandleWidth(1);
    auto *lanes = new QWidget;
    lanes->setLayout(makeColumn({{scroller, 1}, m_inferredHint}, edgeToEdge));
    m_inferredHint->setContentsMargins(8, 1, 0, 1);
    m_inferredHint->setWordWrap(true);
    m_inferredHint->hide();
    splitter->addWidget(lanes);
    splitter->addWidget(side);
    splitter->setSizes({5500, 4500});
    setLayout(makeColumn({splitter}, {.margins = QMargins()}));
}

void HealthPanel::onSessionChanged()
{
    m_vehicle.reset();
    m_inferredHint->hide();
    m_reader = {};
    m_modes = {};
    m_model->clear();
    m_changes->setFollowsEnd(session() && session()->isLive());
}

void HealthPanel::refresh()
{
    refreshChooser();
    m_saveButton->setEnabled(session()->history().first != nullptr);
    if (const std::optional<Origin> shown = vehicle()) {
        m_inferredHint->setVisible(tracker().infersSensors());
        if (std::exchange(m_vehicle, shown) != shown) {
            m_reader = {*session(), tracker().statusSeriesOf(*shown)};
            m_modes = ModeHistory(*shown);
            m_model->clear();
        }
        m_modes.update(*session());
        if (m_reader.update())
            m_model->clear();
        m_model->follow(m_reader.history(), *session(), shown->label(), tracker().infersSensors());
    }
    // Without reports, nothing is known of the sensors.
    const bool isKnown = !m_reader.isLoading() && !m_reader.history().bits().empty();
    m_changes->setEmptyText(isKnown ? tr("No sensor has changed its state.") : QString());
    m_lanes->setTimes(session()->startTime(), session()->now());
}

void HealthPanel::saveReport()
{
    askSaveFile(this, tr("Save the health report"), u"health.html"_s, tr("Web pages (*.html)"),
                [this, log = session()->history().first](const QString &path) {
                    saveInBackground(path, [log](const JobControl &control) -> Result<Bytes> {
                        return reviewedHealthOf(log, control).map([](const HealthReport &made) {
                            return toBytes(viewOf(healthAsHtml(made).toUtf8()));
                        });
                    });
                });
}

} // namespace binnacle
