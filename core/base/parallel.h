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

} // namespace binnacle
