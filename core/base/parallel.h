#pragma once

#include <QtConcurrentMap>

namespace binnacle {

/// Calls `work` with each item, on all cores, and waits. It has threads of its own, because the caller may be holding
/// one of the global pool's.
template <typename Items, typename Work>
void forEachInParallel(Items &items, const Work &work)
{
    QThreadPool pool;
    QtConcurrent::blockingMap(&pool, items, work);
}

/// Runs the first on this thread and the second on one of its own, so that they may wait for each other.
template <typename First, typename Second>
void runTogether(const First &first, const Second &second)
{
    QThreadPool pool;
    pool.start(second);
    first();
}

} // namespace binnacle
