#pragma once

#include "core/base/background_job.h"
#include "core/log/bookmarks/bookmark_file.h"

#include <deque>

namespace binnacle {

class Log;

/// Holds an open log's bookmarks. It reads and writes their file in the background, and shows only what is saved.
class BookmarkStore final : public QObject {
    Q_OBJECT

public:
    explicit BookmarkStore(std::shared_ptr<const Log> log);
    /// Saves the changes that are still waiting.
    ~BookmarkStore() override;

    [[nodiscard]] const std::vector<Bookmark> &bookmarks() const { return m_bookmarks; }
    void change(const BookmarkChange &change);

signals:
    void changed();
    void errorOccurred(const QString &text);

private:
    void saveNext();
    void finish(const Result<std::vector<Bookmark>> &saved);

    std::shared_ptr<const Log> m_log;
    std::vector<Bookmark> m_bookmarks;
    /// The first is being saved, once the file has been read.
    std::deque<BookmarkChange> m_changes;
    std::unique_ptr<BackgroundJob> m_job = std::make_unique<BackgroundJob>();
};

} // namespace binnacle
