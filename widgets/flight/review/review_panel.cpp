#include "widgets/flight/review/review_panel.h"

#include "core/flight/report/review_page.h"
#include "core/flight/report/review_wording.h"
#include "widgets/common/banner.h"
#include "widgets/common/controls.h"
#include "widgets/common/dialogs.h"
#include "widgets/common/layouts.h"
#include "widgets/flight/review/review_item_delegate.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QListView>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>

namespace binnacle {

ReviewPanel::ReviewPanel()
    : m_model(new ReviewModel(this))
    , m_verdict(new Banner)
    , m_caption(makeHint())
    , m_progress(new QProgressBar)
    , m_list(new QListView)
    , m_againButton(makeButton(tr("Review again"), tr("Review all that has been recorded by now")))
    , m_locationBox(new QCheckBox(tr("With location")))
    , m_saveButton(makeButton(tr("Save report…"),
                              tr("Save this review as one web page, with its graphs, the track and your notes")))
{
    setRefreshInterval(200ms);
    describe(m_list, tr("Findings"), tr("Choose a finding to go there and see its evidence"));
    describe(m_progress, tr("Progress of the review"), tr("How much of the log has been read"));
    describe(m_locationBox, tr("With location"), tr("Put the track and its coordinates into the saved report"));
    m_locationBox->setChecked(true);
    m_caption->setContentsMargins(13, 4, 8, 4);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ReviewItemDelegate(m_list));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setWordWrap(true);
    m_list->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_list, &QListView::clicked, this, &ReviewPanel::goTo);
    connect(m_list, &QListView::activated, this, &ReviewPanel::goTo);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &index) {
        if (index.isValid() && m_review && m_model->rows()[index.row()].finding)
            m_review->choose(*m_model->rows()[index.row()].finding);
    });
    connect(m_saveButton, &QPushButton::clicked, this, &ReviewPanel::saveReport);
    connect(m_againButton, &QPushButton::clicked, this, [this] {
        m_review->restart();
        refreshNow();
    });

    auto *row = makeRow({m_againButton, stretchItem, m_locationBox, m_saveButton},
                        {.margins = QMargins(6, 3, 6, 3), .spacing = 6});
    setLayout(makeColumn({chooser(), m_verdict, m_progress, m_caption, {m_list, 1}, row}, edgeToEdge));
}

QJsonObject ReviewPanel::saveState() const
{
    return {{u"location"_s, m_locationBox->isChecked()}};
}

void ReviewPanel::restoreState(const QJsonObject &state)
{
    m_locationBox->setChecked(state[u"location"].toBool(true));
}

void ReviewPanel::onSessionChanged()
{
    if (m_review)
        m_review->disconnect(m_progress);
    m_review = nullptr;
    m_shown = nullptr;
    m_model->setReview(nullptr, nullptr);
}

void ReviewPanel::refresh()
{
    // The review begins only once the panel is seen.
    if (!m_review) {
        m_review = &SessionReview::of(*session());
        connect(m_review, &SessionReview::progressChanged, m_progress, &QProgressBar::setValue);
    }
    m_review->keepUpToDate();
    showWorstVehicleOnce();
    refreshChooser();
    const std::shared_ptr<const Log> log = session()->history().first;
    m_againButton->setVisible(!log || log->isGrowing());
    m_againButton->setEnabled(!m_review->isRunning());
    m_progress->setVisible(m_review->isRunning() && !m_review->review());
    if (const VehicleReview *shown = m_review->vehicle(vehicleOfWholeLog()); std::exchange(m_shown, shown) != shown) {
        const int scrolled = m_list->verticalScrollBar()->value();
        // The rows that go and come are no choice of the user's.
        const QSignalBlocker quiet(m_list->selectionModel());
        m_model->setReview(m_review->review(), shown);
        const auto chosen =
            std::ranges::find(m_model->rows(), shown ? m_review->chosenFinding(*shown) : nullptr, &ReviewItem::finding);
        if (chosen != m_model->rows().end() && chosen->finding)
            m_list->setCurrentIndex(m_model->index(int(chosen - m_model->rows().begin()), 0));
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
    }
    m_saveButton->setEnabled(m_shown != nullptr);
    showVerdict();
}

// A green verdict on the first of several vehicles would hide another's fault.
void ReviewPanel::showWorstVehicleOnce()
{
    const std::shared_ptr<const LogReview> review = m_review->review();
    if (m_shown || !review || review->vehicles.size() < 2 || hasChosenVehicle())
        return;
    if (const VehicleReview &worst = worstVehicleOf(*review); worst.device == session()->history().second)
        choose(worst.data.origin);
}

void ReviewPanel::showVerdict()
{
    using theme::Role;
    const std::shared_ptr<const LogReview> review = m_review->review();
    if (!m_shown) {
        m_caption->clear();
        if (m_review->isRunning())
            m_verdict->setMessage(tr("Reviewing the log…"), Role::Accent);
        else
            m_verdict->setMessage(review ? tr("This log holds no vehicle to review.") : m_review->error(),
                                  Role::Warning);
        return;
    }
    const std::optional<Finding::Severity> worst = worstSeverityOf(*m_shown);
    const Role calm = isReassuring(*m_shown) ? Role::Good : Role::Accent;
    m_verdict->setMessage(verdictOf(*m_shown, review->span.from),
                          !worst                                  ? calm
                              : worst == Finding::Severity::Fault ? Role::Fault
                                                                  : Role::Warning);
    QStringList parts{vehicleTextOf(m_shown->data), dateTextOf(*review)};
    for (const VehicleReview &other : review->vehicles) {
        if (&other != m_shown && other.countOf(Finding::Severity::Fault) > 0 && parts.size() < 8)
            parts << tr("%1 has a fault").arg(other.data.name);
    }
    if (!m_againButton->isHidden())
        parts << tr("reviewed up to %1").arg(formatClock(review->span.length()));
    m_caption->setText(parts.join(u" · "_s));
}

void ReviewPanel::goTo(const QModelIndex &index)
{
    // Seeking in a live device rewinds it, which changes the session and with it the rows.
    const std::optional<TimeRange> range = m_model->rows()[index.row()].range;
    if (m_model->rows()[index.row()].finding)
        emit findingActivated();
    emit spanMarked(range);
    if (range)
        emit seekRequested(range->from);
}

void ReviewPanel::saveReport()
{
    const std::shared_ptr<const LogReview> review = m_review->review();
    askSaveFile(this, tr("Save the flight review"), QFileInfo(review->path).completeBaseName() + u"-review.html"_s,
                tr("Web pages (*.html)"), [this, review](const QString &path) {
                    saveInBackground(path,
                                     [review, showsLocation = m_locationBox->isChecked()](
                                         const JobControl & /*control*/) -> Result<Bytes> {
                                         return toBytes(viewOf(reviewAsHtml(*review, {showsLocation}).toUtf8()));
                                     });
                });
}

} // namespace binnacle
