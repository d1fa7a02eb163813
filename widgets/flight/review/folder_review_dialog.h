#pragma once

#include "core/base/background_job.h"
#include "core/flight/models/review_row_model.h"

#include <QDialog>
#include <QFutureWatcher>
#include <QThreadPool>

class QLabel;
class QProgressBar;

namespace binnacle {

/// Reviews every log in a folder, and lists the results as they come. It deletes itself when it is closed.
class FolderReviewDialog final : public QDialog {
    Q_OBJECT

public:
    FolderReviewDialog(const QString &folder, const FamilyList &families, const LogOptions &options, QWidget *parent);
    ~FolderReviewDialog() override;

signals:
    void logChosen(const QString &path);

private:
    void review(const QStringList &paths, const FamilyList &families, const LogOptions &options);
    void showCounts();

    ReviewRowModel *m_model;
    QLabel *m_status;
    QProgressBar *m_progress;
    std::stop_source m_stop;
    /// A pool of its own keeps a large folder from holding up the window's other work.
    QThreadPool m_pool;
    QFutureWatcher<ReviewRow> m_watcher;
    BackgroundJob m_searchJob;
};

} // namespace binnacle
