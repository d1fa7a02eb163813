#pragma once

#include "core/base/time.h"
#include "core/log/source/log_file.h"

namespace binnacle {

/// Represents a user's mark in a log, with or without a note.
struct Bookmark {
    static constexpr qsizetype textLimit = 2000;

    bool operator==(const Bookmark &) const = default;

    /// The time counts from the log's start.
    Duration time{};
    QString text;
};

/// Adds a bookmark, removes one, or does both to edit it. Making the same change twice is the same as making it once.
struct BookmarkChange {
    std::optional<Bookmark> removed;
    std::optional<Bookmark> added;
};

/// Each log's bookmarks have a file in this folder, named by the log's content. So they follow a log that is moved or
/// renamed, and a log on a read-only card can have them.
QString defaultBookmarkFolder();

/// Returns the log's bookmarks in time order. It is an error if their file is damaged, or from a later release.
Result<std::vector<Bookmark>> readBookmarks(const LogFile &log, const QString &folder = defaultBookmarkFolder());

/// Changes the file as it is now, which another window may have written, and returns its new content. A file that
/// cannot be read is left alone.
Result<std::vector<Bookmark>> changeBookmarks(const LogFile &log, const BookmarkChange &change,
                                              const QString &folder = defaultBookmarkFolder());

} // namespace binnacle
