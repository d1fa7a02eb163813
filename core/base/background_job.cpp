#include "core/base/background_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace binnacle {

namespace {

// The global pool has one thread for each core, so on two cores an export and a report would hold up all other work.
class JobPool final : public QThreadPool {
public:
    JobPool() { setMaxThreadCount(32); }
};

} // namespace

BackgroundJob::~BackgroundJob()
{
    cancel();
    for (QFutureWatcherBase *watcher : findChildren<QFutureWatcherBase *>())
        watcher->waitForFinished();
}

void BackgroundJob::run(const std::function<Completion(const JobControl &)> &work)
{
    Q_ASSERT(QThread::currentThread() == thread());
    static JobPool pool;
    cancel();
    m_stop = {};
    auto *watcher = new QFutureWatcher<Completion>(this);
    m_watcher = watcher;
    connect(watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressChanged);
    connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher] {
        watcher->deleteLater();
        if (watcher != m_watcher)
            return;
        m_watcher = nullptr;
        watcher->result()();
    });
    watcher->setFuture(QtConcurrent::run(
        static_cast<QThreadPool *>(&pool), [work, stop = m_stop.get_token()](QPromise<Completion> &promise) {
            promise.setProgressRange(0, 100);
            promise.addResult(work({stop, [&promise](double share) { promise.setProgressValue(int(100 * share)); }}));
        }));
}

} // namespace binnacle
