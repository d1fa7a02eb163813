#include "widgets/flight/review/folder_review_dialog.h"

#include "core/log/source/log_folder.h"
#include "widgets/common/controls.h"
#include "widgets/common/layouts.h"
#include "widgets/common/tree_view.h"

#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QtConcurrentMap>

namespace binnacle {

FolderReviewDialog::FolderReviewDialog(const QString &folder, const FamilyList &families, const LogOptions &options,
                                       QWidget *parent)
    : QDialog(parent)
    , m_model(new ReviewRowModel(folder, this))
    , m_status(makeHint())
    , m_progress(new QProgressBar)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Review of %1").arg(printable(QDir(folder).dirName())));
    resize(1100, 520);
    auto *table = new TreeView(tr("Reviewed logs"), m_model, {});
    table->setColumnWidths({34, 10, 19, 19, 10, 0});
    table->sortByColumn(ReviewRowModel::ResultColumn, Qt::AscendingOrder);
    connect(table, &TreeView::activated, this,
            [this](const QModelIndex &index) { emit logChosen(index.data(PayloadRole).toString()); });
    describe(m_progress, tr("Progress of the review"), tr("How many of the logs have been reviewed"));
    m_progress->setRange(0, 0);
    m_progress->setFormat(u"%v / %m"_s);
    m_status->setText(tr("Looking for logs…"));

    auto *row = makeRow({{m_status, 2}, {m_progress, 1}});
    setLayout(makeColumn({table->makeFilterField(tr("Filter")), {table, 1}, row}));

    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        m_model->add(m_watcher.resultAt(index));
        showCounts();
    });
    connect(&m_watcher, &QFutureWatcherBase::finished, m_progress, &QWidget::hide);
    m_searchJob.start([folder, families](const JobControl & /*control*/) { return findLogs(folder, families); },
                      [this, families, options](const Result<QStringList> &paths) {
                          if (paths) {
                              review(*paths, families, options);
                              return;
                          }
                          m_status->setText(paths.error().message);
                          m_progress->hide();
                      });
}

FolderReviewDialog::~FolderReviewDialog()
{
    m_stop.request_stop();
    m_watcher.cancel();
    m_watcher.waitForFinished();
}

void FolderReviewDialog::review(const QStringList &paths, const FamilyList &families, const LogOptions &options)
{
    m_progress->setRange(0, int(paths.size()));
    showCounts();
    m_watcher.setFuture(
        QtConcurrent::mapped(&m_pool, paths, [families, options, stop = m_stop.get_token()](const QString &path) {
            return ReviewRow::of(path, LogReview::ofFile(path, families, options, {stop}));
        }));
}

void FolderReviewDialog::showCounts()
{
    const auto countOf = [this](ReviewRow::Status status) {
        return std::ranges::count(m_model->rows(), status, &ReviewRow::status);
    };
    m_progress->setValue(m_model->rowCount());
    m_status->setText(tr("Logs: %1. With a fault: %2. With a warning: %3. Double-click one to open it.")
                          .arg(m_model->rowCount())
                          .arg(countOf(ReviewRow::Status::Fault))
                          .arg(countOf(ReviewRow::Status::Warning)));
}

} // namespace binnacle
