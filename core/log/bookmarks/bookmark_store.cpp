#include "core/log/bookmarks/bookmark_store.h"

#include "core/base/logging.h"
#include "core/log/source/log.h"

namespace binnacle {

BookmarkStore::BookmarkStore(std::shared_ptr<const Log> log)
    : m_log(std::move(log))
{
    m_job->start([this](const JobControl & /*control*/) { return readBookmarks(m_log->file()); },
                 [this](const Result<std::vector<Bookmark>> &read) { finish(read); });
}

BookmarkStore::~BookmarkStore()
{
    m_job.reset();
    for (const BookmarkChange &change : m_changes) {
        if (const Result<std::vector<Bookmark>> saved = changeBookmarks(m_log->file(), change); !saved)
            qCWarning(lcLog) << saved.error().message;
    }
}

void BookmarkStore::change(const BookmarkChange &change)
{
    m_changes.push_back(change);
    saveNext();
}

void BookmarkStore::saveNext()
{
    if (m_changes.empty() || m_job->isRunning())
        return;
    const BookmarkChange change = m_changes.front();
    m_job->start([this, change](const JobControl & /*control*/) { return changeBookmarks(m_log->file(), change); },
                 [this, change](Result<std::vector<Bookmark>> saved) {
                     m_changes.pop_front();
                     // The notice is all that is left of what the user typed.
                     if (!saved && change.added)
                         saved.error().message =
                             tr("“%1” was not saved. %2").arg(change.added->text, saved.error().message);
                     finish(saved);
                 });
}

void BookmarkStore::finish(const Result<std::vector<Bookmark>> &saved)
{
    saveNext();
    if (!saved)
        emit errorOccurred(saved.error().message);
    else if (std::exchange(m_bookmarks, *saved) != *saved)
        emit changed();
}

} // namespace binnacle
